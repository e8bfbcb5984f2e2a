package paper

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// totals are the amounts of an item, or of a whole invoice.
type totals struct {
	products, freight, insurance, discount, other amount
	icmsBase, icms, stBase, st, ipi, pis, cofins  amount
}

func (t *totals) add(u totals) {
	*t = totals{
		t.products.plus(u.products), t.freight.plus(u.freight), t.insurance.plus(u.insurance), t.discount.plus(u.discount), t.other.plus(u.other),
		t.icmsBase.plus(u.icmsBase), t.icms.plus(u.icms), t.stBase.plus(u.stBase), t.st.plus(u.st), t.ipi.plus(u.ipi), t.pis.plus(u.pis), t.cofins.plus(u.cofins),
	}
}

// price is what is charged before the taxes that come on top.
func (t *totals) price() amount {
	return t.products.plus(t.freight, t.insurance, t.other).minus(t.discount)
}

func (t *totals) element() element {
	var none amount
	return group("total", group("ICMSTot",
		money("vBC", t.icmsBase), money("vICMS", t.icms), money("vICMSDeson", none), money("vFCP", none),
		money("vBCST", t.stBase), money("vST", t.st), money("vFCPST", none), money("vFCPSTRet", none),
		money("vProd", t.products), money("vFrete", t.freight), money("vSeg", t.insurance), money("vDesc", t.discount),
		money("vII", none), money("vIPI", t.ipi), money("vIPIDevol", none), money("vPIS", t.pis), money("vCOFINS", t.cofins),
		money("vOutro", t.other), money("vNF", t.price().plus(t.st, t.ipi)),
	))
}

// An item is one line of a request. Its taxes are worked out as they are written.
type item struct {
	gjson.Result
	totals
	quantity, unitPrice amount
}

// items has at least one: a request with none gets a line for its valorTotal.
func (f form) items() []*item {
	var items []*item
	for _, stated := range objects(f.request.Get("itens")) {
		it := &item{Result: stated, quantity: whole(1), unitPrice: amountOf(stated.Get("valorUnitario")).round(10)}
		if quantity := stated.Get("quantidade"); quantity.Exists() {
			it.quantity = amountOf(quantity).round(4)
		}
		it.products = it.quantity.times(it.unitPrice)
		it.freight, it.insurance = moneyOf(stated.Get("frete")), moneyOf(stated.Get("seguro"))
		it.other = moneyOf(stated.Get("outrasDespesas"))
		it.discount = it.price().minus(it.price().minus(moneyOf(stated.Get("descontos")))) // no more than all of it
		items = append(items, it)
	}
	if items == nil {
		total := moneyOf(f.request.Get("valorTotal"))
		items = []*item{{quantity: whole(1), unitPrice: total, totals: totals{products: total}}}
	}
	spread(moneyOf(f.request.Get("transporte.frete.valor")), items)
	return items
}

// spread shares an invoice's freight among its items by their value, unless they have their own.
func spread(freight amount, items []*item) {
	var products amount
	for _, it := range items {
		if !it.freight.isZero() {
			return
		}
		products = products.plus(it.products)
	}
	for _, it := range items {
		it.freight = freight.share(it.products, products)
		freight, products = freight.minus(it.freight), products.minus(it.products)
	}
	items[0].freight = items[0].freight.plus(freight) // what is left if nothing has a value
}

func (it *item) description() string {
	return cmp.Or(text(it.Get("descricao").String(), 1, 120), unstated)
}

func (it *item) ncm() string {
	return cmp.Or(digits(it.Get("ncm"), 8, 8), digits(it.Get("ncm"), 2, 2))
}

func (it *item) cfop() string {
	if cfop := digits(it.Get("cfop"), 4, 4); cfop != "" && strings.ContainsAny(cfop[:1], "123567") {
		return cfop
	}
	return "5949" // any other outflow
}

func (it *item) barcode(name string) string {
	return cmp.Or(digits(it.Get(name), 8, 8), digits(it.Get(name), 12, 14), "SEM GTIN")
}

func numbered(n int, children ...element) element {
	return tagged("det", `nItem="`+strconv.Itoa(n)+`"`, children...)
}

// detail writes an NF-e's item, and leaves its taxes in its totals.
func (it *item) detail(n int) element {
	unit, price := cmp.Or(text(it.Get("unidadeMedida").String(), 1, 6), "UN"), it.unitPrice.format(10)
	return numbered(n,
		group("prod",
			field("cProd", cmp.Or(text(it.Get("codigo").String(), 1, 60), strconv.Itoa(n))), field("cEAN", it.barcode("ean")),
			field("xProd", it.description()), field("NCM", cmp.Or(it.ncm(), "00")), field("CEST", digits(it.Get("cest"), 7, 7)),
			field("CFOP", it.cfop()), field("uCom", unit), precise("qCom", it.quantity), field("vUnCom", price), money("vProd", it.products),
			field("cEANTrib", it.barcode("eanTributavel")), field("uTrib", unit), precise("qTrib", it.quantity), field("vUnTrib", price),
			moneyIfAny("vFrete", it.freight), moneyIfAny("vSeg", it.insurance), moneyIfAny("vDesc", it.discount), moneyIfAny("vOutro", it.other),
			field("indTot", "1"),
		),
		it.taxes(),
		field("infAdProd", text(it.Get("informacoesAdicionais").String(), 1, 500)),
	)
}
