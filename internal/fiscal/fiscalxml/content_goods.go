package fiscalxml

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// readGoods reads an NF-e or an NFC-e.
func (c *Content) readGoods(d *Document) {
	c.Entry, c.Itemized = field(d.heading(), "tpNF") == "0", true
	c.readTotals(d.signed.Child("total"))
	c.readInstalments(d.signed.Child("cobr"))
	var reliefs []relief
	for det := range d.signed.Children() {
		prod := det.Child("prod")
		if det.Name() != "det" || !prod.Exists() {
			continue
		}
		item, taxes := c.product(det, prod), det.Child("imposto")
		icms := regime(taxes.Child("ICMS"))
		c.readLevies(&item, taxes, icms)
		c.reckon(&item, det, icms)
		c.Items = append(c.Items, item)
		reliefs = append(reliefs, relief{c.amount(icms, "vICMSDeson"), field(icms, "indDeduzDeson") == "1"})
	}
	c.deduct(reliefs)
}

func (c *Content) readTotals(total xmldoc.Element) {
	goods, services, reform := total.Child("ICMSTot"), total.Child("ISSQNtot"), total.Child("IBSCBSTot")
	c.Amounts = Amounts{
		Total: c.stated(goods, "vNF"), Products: c.stated(goods, "vProd"),
		Freight: c.stated(goods, "vFrete"), Discount: c.stated(goods, "vDesc"), GrandTotal: c.stated(total, "vNFTot"),
		Taxes: [TaxCount]string{
			ICMS: c.stated(goods, "vICMS"), ICMSST: c.stated(goods, "vST"), DIFAL: c.stated(goods, "vICMSUFDest"),
			IPI: c.stated(goods, "vIPI"), ISS: c.stated(services, "vISS"),
			PIS:    c.sum(field(goods, "vPIS"), field(services, "vPIS")),
			COFINS: c.sum(field(goods, "vCOFINS"), field(services, "vCOFINS")),
			IBS:    c.stated(reform.Child("gIBS"), "vIBS"), CBS: c.stated(reform.Child("gCBS"), "vCBS"),
			IS: c.stated(total.Child("ISTot"), "vIS"),
		},
	}
}

func (c *Content) product(det, prod xmldoc.Element) Item {
	return Item{
		Number: det.Attr("nItem"), Code: field(prod, "cProd"), Description: field(prod, "xProd"),
		NCM: field(prod, "NCM"), CFOP: field(prod, "CFOP"),
		Quantity: field(prod, "qCom"), Unit: field(prod, "uCom"), UnitPrice: field(prod, "vUnCom"),
		Total: c.stated(prod, "vProd"), Discount: c.stated(prod, "vDesc"),
	}
}

func (c *Content) readLevies(item *Item, taxes, icms xmldoc.Element) {
	usual := func(tax Tax, e xmldoc.Element, amount string) {
		item.charge(tax, field(e, "CST", "CSOSN", "cListServ", "CSTIS"), c.stated(e, "vBC", "vBCIS", "vBCUFDest"), c.stated(e, amount))
	}
	item.Levies = make([]Levy, 0, 4)
	for group := range taxes.Children() {
		switch group.Name() {
		case "ICMS":
			usual(ICMS, icms, "vICMS")
			item.charge(ICMSST, "", c.stated(icms, "vBCST"), c.stated(icms, "vICMSST"))
		case "ICMSUFDest":
			usual(DIFAL, group, "vICMSUFDest")
		case "IPI":
			usual(IPI, regime(group), "vIPI")
		case "PIS":
			usual(PIS, regime(group), "vPIS")
		case "COFINS":
			usual(COFINS, regime(group), "vCOFINS")
		case "ISSQN":
			usual(ISS, group, "vISSQN")
		case "IS":
			usual(IS, group, "vIS")
		case "IBSCBS":
			base, ibs, cbs := c.reformTaxes(group)
			item.charge(IBS, field(group, "CST"), base, ibs)
			item.charge(CBS, field(group, "CST"), base, cbs)
		}
	}
}

// reckon follows SEFAZ's rule for vNF (W16-10), one item at a time. [Content.deduct] completes it.
func (c *Content) reckon(item *Item, det, icms xmldoc.Element) {
	prod, taxes := det.Child("prod"), det.Child("imposto")
	add := func(e xmldoc.Element, names ...string) {
		for _, name := range names {
			item.Share = item.Share.Plus(c.amount(e, name))
		}
	}
	if field(prod, "indTot") != "0" {
		item.Share = c.value(item.Total)
	}
	if !taxes.Child("ISSQN").Exists() {
		item.Goods = item.Share
	}
	item.Share = item.Share.Minus(c.value(item.Discount)).Plus(c.value(item.Levy(IPI).Amount))
	add(prod, "vFrete", "vSeg", "vOutro")
	add(taxes.Child("II"), "vII")
	if pis := taxes.Child("PISST"); field(pis, "indSomaPISST") == "1" {
		add(pis, "vPIS")
	}
	if cofins := taxes.Child("COFINSST"); field(cofins, "indSomaCOFINSST") == "1" {
		add(cofins, "vCOFINS")
	}
	const soldByTheMaker = "2" // a new vehicle, billed straight to its buyer
	if field(prod.Child("veicProd"), "tpOp") != soldByTheMaker {
		add(icms, "vICMSST", "vFCPST", "vICMSMonoReten")
		add(det.Child("impostoDevol").Child("IPI"), "vIPIDevol")
	}
}

// A relief is ICMS that an item is spared.
type relief struct {
	amount   money.Amount
	deducted bool // the item says that it comes off the price
}

// deduct takes the reliefs off the items' shares. SEFAZ accepts a total with or without
// them, so the items' own word holds unless the total shows that all or none came off.
func (c *Content) deduct(reliefs []relief) {
	var gross, all money.Amount
	for i, r := range reliefs {
		gross, all = gross.Plus(c.Items[i].Share), all.Plus(r.amount)
	}
	total := c.value(c.Amounts.Total)
	for i, r := range reliefs {
		if total == gross.Minus(all) || r.deducted && total != gross {
			c.Items[i].Share = c.Items[i].Share.Minus(r.amount)
		}
	}
}
