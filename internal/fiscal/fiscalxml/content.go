package fiscalxml

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A Content is what a document says, with nothing checked. Its values are as they are written.
type Content struct {
	Identity
	Number, LastNumber string // a voiding has a range
	Series             string
	IssuedAt           string
	Operation          string // natOp, or an event's description
	Text               string // a justification, or a correction
	Issuer             Party  // or an event's author
	Sender, Recipient  Party
	Amounts            Amounts
	Items              []Item
	Reply              Reply
	Cancelled          bool // its own file says so
}

// A Party is a company or a person in a document.
type Party struct{ Name, CNPJ, CPF, UF string }

// Amounts are a document's totals, in reais.
type Amounts struct{ Total, Products, Freight, Discount, ICMS, IPI, Cargo string }

// An Item is a line of an invoice, or a component of a freight's price.
type Item struct{ Code, Description, NCM, CFOP, Quantity, Unit, UnitPrice, Total string }

// A Reply is SEFAZ's protocol.
type Reply struct{ Protocol, CStat, Reason, At string }

// Read returns what each document in the named file says. The error is nil only for
// well-formed XML that holds a document; with it come those that could be read.
func Read(name string, data []byte) ([]Content, error) {
	var contents []Content
	cancelled := map[string]bool{}
	err := read(name, data, func(p *part) {
		for _, d := range p.documents {
			contents = append(contents, d.content())
			cancelled[d.cancelled()] = true
		}
		for _, e := range p.answers {
			if a := answerOf(e); a.Cancels() {
				cancelled[a.Chave] = true
			}
		}
	})
	for i, c := range contents {
		contents[i].Cancelled = cancelled[c.Chave] && c.Chave != "" && c.Document != Event
	}
	if err == nil && len(contents) == 0 {
		err = noDocument(name)
	}
	return contents, err
}

func (d *Document) content() Content {
	c := Content{Identity: d.identity()}
	switch d.family {
	case invoices:
		c.readInvoice(d)
	case events:
		c.readEvent(d.signed)
	case voidings:
		c.Issuer, c.Series, c.Text = party(d.signed), field(d.signed, "serie"), field(d.signed, "xJust")
		c.Number, c.LastNumber = field(d.signed, "nNFIni", "nCTIni"), field(d.signed, "nNFFin", "nCTFin")
	}
	if len(d.replies) > 0 {
		reply := d.replies[0]
		c.Reply = Reply{
			Protocol: field(reply, "nProt"), CStat: field(reply, "cStat"),
			Reason: field(reply, "xMotivo"), At: field(reply, "dhRecbto", "dhRegEvento"),
		}
	}
	return c
}

func (c *Content) readInvoice(d *Document) {
	ide := d.signed.Child("ide")
	c.Number, c.Series = field(ide, d.layout.Number), field(ide, "serie")
	c.IssuedAt, c.Operation = field(ide, "dhEmi", "dEmi"), field(ide, "natOp")
	c.Issuer = party(d.signed.Child("emit"))
	c.Sender = party(d.signed.Child("rem"))
	c.Recipient = party(d.signed.Child("dest"))
	c.Amounts = amounts(d.signed)
	for det := range d.signed.Children() {
		if prod := det.Child("prod"); det.Name() == "det" && prod.Exists() {
			c.Items = append(c.Items, Item{
				Code: field(prod, "cProd"), Description: field(prod, "xProd"),
				NCM: field(prod, "NCM"), CFOP: field(prod, "CFOP"),
				Quantity: field(prod, "qCom"), Unit: field(prod, "uCom"),
				UnitPrice: field(prod, "vUnCom"), Total: field(prod, "vProd"),
			})
		}
	}
	for component := range d.signed.Child("vPrest").Children() {
		if component.Name() == "Comp" {
			c.Items = append(c.Items, Item{Description: field(component, "xNome"), Total: field(component, "vComp")})
		}
	}
}

func amounts(signed xmldoc.Element) Amounts {
	total := signed.Child("total")
	goods, freight := total.Child("ICMSTot"), signed.Child("vPrest")
	load := signed.Child("infCTeNorm").Child("infCarga")
	return Amounts{
		Total:    cmp.Or(field(goods, "vNF"), field(freight, "vTPrest"), field(total, "vTPrest", "vDC")),
		Products: field(goods, "vProd"), Freight: field(goods, "vFrete"), Discount: field(goods, "vDesc"),
		ICMS:  cmp.Or(field(goods, "vICMS"), firstField(signed.Child("imp"), "vICMS")),
		IPI:   field(goods, "vIPI"),
		Cargo: cmp.Or(field(load, "vCarga"), field(signed.Child("tot"), "vCarga")),
	}
}

func (c *Content) readEvent(signed xmldoc.Element) {
	detail := signed.Child("detEvento")
	c.Issuer, c.IssuedAt = party(signed), field(signed, "dhEvento")
	c.Operation = firstField(detail, "descEvento")
	c.Text = cmp.Or(firstField(detail, "xJust"), firstField(detail, "xCorrecao"))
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
