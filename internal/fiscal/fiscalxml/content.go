package fiscalxml

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A Content is what a document says, with nothing checked. Its values are as they
// are written, but for a total that the document states only in parts.
type Content struct {
	Identity
	Number, LastNumber string // a voiding has a range
	Series             string
	IssuedAt           string
	Operation          string // natOp, or an event's description
	CFOP               string // where one serves the whole document
	Text               string // a justification, or a correction
	Entry              bool   // the goods come in to its issuer
	Issuer             Party  // or an event's author, or a service's provider
	Sender, Recipient  Party
	Taker              Party // who pays for a service
	Amounts            Amounts
	Items              []Item
	Itemized           bool // each item has its own CFOP and taxes
	Instalments        []Instalment
	Reply              Reply
	BadAmount          bool // something that should be an amount is not one
}

// A Party is a company or a person in a document.
type Party struct{ Name, CNPJ, CPF, UF string }

// ID returns the party's CNPJ or CPF. A foreigner has neither.
func (p Party) ID() string { return cmp.Or(p.CNPJ, p.CPF) }

// Amounts are a document's totals, in reais.
type Amounts struct {
	Total, Products, Freight, Discount, Cargo string

	Net        string // a service's, less what is withheld
	GrandTotal string // with the IBS, the CBS and the IS
	Taxes      [TaxCount]string
}

// An Item is a line of an invoice, a service, or a component of a freight's price.
type Item struct {
	Number, Code, Description, NCM, CFOP       string
	Quantity, Unit, UnitPrice, Total, Discount string
	Levies                                     []Levy

	Goods money.Amount // its part of the document's products
	Share money.Amount // its part of the document's total
}

// An Instalment is a payment that falls due.
type Instalment struct{ Number, Due, Amount string }

// A Reply is SEFAZ's protocol.
type Reply struct {
	Protocol, CStat, Reason, At string
	Alerts                      []Alert
}

// Content returns what the document says. Its strings keep the whole file in memory.
func (d *Document) Content() *Content {
	c := &Content{Identity: d.identity()}
	reply := d.decisive()
	c.Reply = Reply{
		Protocol: field(reply, "nProt"), CStat: field(reply, "cStat"), Reason: field(reply, "xMotivo"),
		At: field(reply, "dhRecbto", "dhRegEvento"), Alerts: alertsOf(reply),
	}
	switch {
	case d.family == events:
		c.readEvent(d)
	case d.family == voidings:
		c.Issuer, c.Series, c.Text = party(d.signed), field(d.signed, "serie"), field(d.signed, "xJust")
		c.Number, c.LastNumber = field(d.signed, "nNFIni", "nCTIni"), field(d.signed, "nNFFin", "nCTFin")
	case d.national:
		c.readService(d)
	default:
		c.readInvoice(d)
	}
	return c
}

func (c *Content) readInvoice(d *Document) {
	ide := d.heading()
	c.Number, c.Series = field(ide, d.layout.Number), field(ide, "serie")
	c.IssuedAt, c.Operation = field(ide, "dhEmi", "dEmi"), field(ide, "natOp")
	c.Issuer, c.Sender = party(d.signed.Child("emit")), party(d.signed.Child("rem"))
	c.Recipient = party(d.signed.Child("dest", "comp"))
	switch d.layout.Tag {
	case "NFe":
		c.readGoods(d)
	case "CTe":
		c.readFreight(d)
	default:
		c.readOther(d.signed)
	}
}

// readOther reads the kinds that have little but a total: a declaration, a manifest, a bill or a ticket.
func (c *Content) readOther(signed xmldoc.Element) {
	total := signed.Child("total")
	c.Amounts.Total = cmp.Or(c.stated(total, "vNF", "vDC"), c.stated(signed.Child("infValorBPe"), "vBP"))
	c.Amounts.Cargo = c.stated(signed.Child("tot"), "vCarga")
	c.Amounts.Taxes[ICMS] = cmp.Or(c.stated(total.Child("ICMSTot"), "vICMS"), firstField(signed.Child("imp"), "vICMS"))
	for det := range signed.Children() {
		if prod := det.Child("prod"); det.Name() == "det" && prod.Exists() {
			c.Items = append(c.Items, c.product(det, prod))
		}
	}
}

func (c *Content) readEvent(d *Document) {
	detail := d.signed.Child("detEvento")
	c.Issuer, c.IssuedAt = party(d.signed), field(d.heading(), "dhEvento")
	c.Operation = firstField(detail, "descEvento")
	c.Text = cmp.Or(firstField(detail, "xJust"), firstField(detail, "xCorrecao"))
	if request := d.request(); d.national {
		c.Issuer = Party{CNPJ: field(request, "CNPJAutor"), CPF: field(request, "CPFAutor")}
		c.Operation, c.Text = firstField(request, "xDesc"), firstField(request, "xMotivo")
	}
}

func (c *Content) readInstalments(billing xmldoc.Element) {
	for e := range billing.Children() {
		if e.Name() == "dup" {
			c.Instalments = append(c.Instalments, Instalment{field(e, "nDup"), field(e, "dVenc"), c.stated(e, "vDup")})
		}
	}
}

// stated returns an amount as it is written.
func (c *Content) stated(e xmldoc.Element, names ...string) string {
	text := field(e, names...)
	c.value(text)
	return text
}

// amount returns an amount to reckon with. One that is left out is zero.
func (c *Content) amount(e xmldoc.Element, names ...string) money.Amount {
	return c.value(field(e, names...))
}

func (c *Content) value(text string) money.Amount {
	if text == "" {
		return money.Amount{}
	}
	a, ok := money.Parse(text)
	c.BadAmount = c.BadAmount || !ok
	return a
}

// sum adds up two parts of a total, either of which may be left out.
func (c *Content) sum(first, second string) string {
	total := c.value(first).Plus(c.value(second))
	if first == "" || second == "" {
		return first + second
	}
	return total.String()
}

func party(e xmldoc.Element) Party {
	return Party{Name: field(e, "xNome"), CNPJ: field(e, "CNPJ"), CPF: field(e, "CPF"), UF: firstField(e, "UF")}
}

// firstField finds a field whose group has a different name in each kind of document.
func firstField(e xmldoc.Element, name string) string {
	for inner := range e.All() {
		if inner.Name() == name {
			return field(inner.Parent(), name)
		}
	}
	return ""
}
