package lint

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// amount returns a value that can be reckoned with. One that cannot has a finding of its own.
func (v *value) amount() (d money.Decimal, ok bool) {
	d, ok = money.ParseDecimal(v.String())
	return d, ok && !d.IsNegative() && d.Fits(v.field.whole)
}

// A sum is an amount that is added up from a request's values.
type sum struct {
	amount  money.Amount
	unknown bool // some part could not be read
	atLeast bool // the gateway adds a tax to it
}

// add adds the product of values that must all be there.
func (s *sum) add(factors ...*value) {
	amounts := make([]money.Decimal, len(factors))
	for i, factor := range factors {
		amount, ok := factor.amount()
		if !ok {
			s.unknown = true
			return
		}
		amounts[i] = amount
	}
	s.amount = s.amount.Plus(money.Product(amounts...))
}

func (s *sum) addIfGiven(v *value) {
	if v != nil {
		s.add(v)
	}
}

func (s *sum) agreesWith(other *sum) bool {
	difference := other.amount.Compare(s.amount)
	return s.unknown || other.unknown || difference == 0 || s.atLeast && difference > 0
}

func (s *sum) words() msg.Message {
	if s.atLeast {
		return msg.LintBeforeTaxes(s.amount.String())
	}
	return msg.Verbatim(s.amount.String())
}

// total adds up the items, each rounded to cents as it stands in the XML.
func (d *document) total() *sum {
	var total, discounts, freight sum
	items := d.root.get("itens")
	for _, item := range items.list() {
		total.add(item.get("quantidade"), item.get("valorUnitario"))
		total.addIfGiven(item.get("outrasDespesas"))
		total.addIfGiven(item.get("seguro"))
		freight.addIfGiven(item.get("frete"))
		discounts.addIfGiven(item.get("descontos"))
		total.atLeast = total.atLeast || addsTax(item.get("impostos"))
	}
	// The invoice's freight is the items', spread over them if they have none.
	if freight.amount.IsZero() {
		freight.addIfGiven(d.root.get("transporte", "frete", "valor"))
	}
	total.amount = total.amount.Plus(freight.amount).Minus(discounts.amount)
	allRead := items != nil && items.entries == len(items.members)
	total.unknown = total.unknown || freight.unknown || discounts.unknown || !allRead
	return &total
}

// addsTax reports the taxes that are charged on top of an item's price.
func addsTax(taxes *value) bool {
	ipi := taxes.get("ipi")
	return isPositive(ipi.get("porAliquota", "aliquota")) || isPositive(ipi.get("porValor", "valorPorUnidade")) ||
		isPositive(taxes.get("icms", "aliquotaST")) || isPositive(taxes.get("icms", "valorST")) || taxes.get("ii") != nil
}

func isPositive(v *value) bool {
	amount, ok := v.amount()
	return ok && !amount.IsZero()
}

func wrongTotal(v *value) msg.Message {
	var stated sum
	stated.add(v)
	total := v.doc.total()
	if total.agreesWith(&stated) {
		return fine()
	}
	return msg.LintTotal(total.words())
}

func wrongPayments(v *value) msg.Message {
	var paid sum
	for _, payment := range v.list() {
		if payment.get("tipo").is("SemPagamento") {
			return fine()
		}
		paid.add(payment.get("valor"))
	}
	total := v.doc.total()
	if stated := v.top("valorTotal"); total.atLeast && stated != nil {
		total = &sum{}
		total.add(stated)
	}
	if total.agreesWith(&paid) {
		return fine()
	}
	return msg.LintPayments(paid.amount.String(), total.words())
}

func discountTooLarge(v *value) msg.Message {
	var price, discount sum
	price.add(v.sibling("quantidade"), v.sibling("valorUnitario"))
	discount.add(v)
	if price.unknown || discount.unknown || discount.amount.Compare(price.amount) <= 0 {
		return fine()
	}
	return msg.LintDiscount(price.amount.String())
}

func isCard(v *value) bool { return v.sibling("tipo").is("CartaoDeCredito", "CartaoDeDebito") }

// wrongICMS allows a cent either way, for another way of rounding.
func wrongICMS(v *value) msg.Message {
	stated, statedOK := v.amount()
	base, baseOK := v.sibling("baseCalculo").amount()
	percent, rateOK := v.sibling("aliquota").amount()
	if !statedOK || !baseOK || !rateOK {
		return fine()
	}
	due := money.Product(base, percent.Percent())
	if due.Minus(money.Product(stated)).Abs().Compare(money.Cents(1)) <= 0 {
		return fine()
	}
	return msg.LintIcmsValue(due.String())
}
