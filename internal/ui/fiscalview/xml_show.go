package fiscalview

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type shownRecord struct {
	xmlContentRecord
	Items []itemRecord `json:"items,omitempty"`
}

// ShowRows are the columns of show, which reads payloads and XML alike.
func ShowRows() ui.Columns {
	return ui.ColumnsOf(payloadview.Record{}, shownRecord{}, xmlAnswerRecord{}, ui.FileFailure{})
}

// Page prints what show has read.
func (p Printer) Page(page books.Page) {
	switch {
	case page.Content != nil:
		p.xmlContent(page)
	case page.Answer != nil:
		p.XMLAnswer(page.File, *page.Answer)
	case p.ForScripts():
		r := payloadview.RecordOf(*page.Payload)
		r.File = page.File
		p.Record(r)
	default:
		p.payloads().Payload(*page.Payload)
	}
}

func shownRecordOf(page books.Page) shownRecord {
	r := shownRecord{xmlContentRecord: xmlContentRecordOf(page.File, page.Content, asWritten)}
	r.Cancelled = page.Cancelled
	for i := range page.Content.Items {
		r.Items = append(r.Items, itemRecordOf(&page.Content.Items[i]))
	}
	return r
}

// xmlContent has a neutral tone whatever the document says, since nothing was checked.
func (p Printer) xmlContent(page books.Page) {
	if p.ForScripts() {
		p.Record(shownRecordOf(page))
		return
	}
	v := page.Content
	c := ui.Card{Title: p.T(msg.XMLShowTitle(xmlName(v.Identity)))}
	add := func(label msg.Message, value string) { c.Add(p.T(label), value) }
	add(msg.BooksLabelFile(), p.Place(page.File, 0))
	p.addXMLIdentity(&c, v.Identity)
	add(msg.LabelNumber(), numbersOf(v))
	add(msg.LabelSeries(), v.Series)
	add(msg.LabelIssued(), p.VendorTime(v.IssuedAt))
	add(msg.XMLLabelOperation(), ui.Spaced(v.CFOP, v.Operation))
	add(msg.XMLLabelText(), v.Text)
	add(msg.XMLLabelIssuer(), partyText(v.Issuer))
	add(msg.XMLLabelSender(), partyText(v.Sender))
	add(msg.XMLLabelRecipient(), partyText(v.Recipient))
	add(msg.BooksLabelTaker(), partyText(v.Taker))
	p.addAmounts(&c, &v.Amounts)
	for _, due := range v.Instalments {
		add(msg.BooksLabelInstalment(), ui.Spaced(due.Number, due.Due, p.reais(due.Amount)))
	}
	add(msg.LabelProtocol(), ui.Spaced(v.Reply.Protocol, p.VendorTime(v.Reply.At)))
	c.Add("cStat", p.cStatText(v.Reply.CStat, v.Identity))
	c.Add("SEFAZ", v.Reply.Reason)
	for i := range v.Items {
		add(msg.XMLLabelItem(i+1), p.itemText(&v.Items[i]))
	}
	p.addAlerts(&c, v.Reply.Alerts)
	if page.Cancelled {
		c.Note(ui.Bad, p.T(msg.XMLShowCancelled()))
	}
	c.Note(ui.Caution, p.T(msg.XMLShowUnverified()))
	p.Show(c)
}

// addAmounts leaves out the zeros that every invoice must state.
func (p Printer) addAmounts(c *ui.Card, a *fiscalxml.Amounts) {
	add := func(label, amount string) {
		if strings.Trim(amount, "0.") != "" {
			c.Add(label, p.reais(amount))
		}
	}
	add(p.T(msg.XMLLabelProducts()), a.Products)
	add(p.T(msg.XMLLabelFreight()), a.Freight)
	add(p.T(msg.XMLLabelDiscount()), a.Discount)
	for tax := range fiscalxml.TaxCount {
		add(tax.String(), a.Taxes[tax])
	}
	add(p.T(msg.XMLLabelCargo()), a.Cargo)
	c.Add(p.T(msg.XMLLabelTotal()), p.reais(a.Total))
	add(p.T(msg.BooksLabelNet()), a.Net)
	add(p.T(msg.BooksLabelGrandTotal()), a.GrandTotal)
}

func (p Printer) itemText(item *fiscalxml.Item) string {
	var quantity string
	if item.Quantity != "" {
		amount := strings.TrimSpace(p.decimal(shortDecimal(item.Quantity)) + " " + item.Unit)
		quantity = amount + " × " + p.decimal(shortDecimal(item.UnitPrice))
	}
	return ui.Spaced(item.Description, quantity, p.reais(item.Total))
}

func partyText(v fiscalxml.Party) string {
	return ui.Spaced(v.Name, punctuate(v.CNPJ, cnpjPattern), punctuate(v.CPF, cpfPattern), v.UF)
}

func xmlName(id fiscalxml.Identity) msg.Message {
	switch id.Document {
	case fiscalxml.Event:
		return msg.XMLEvent(id.EventType)
	case fiscalxml.Voiding:
		return msg.XMLVoiding()
	}
	return msg.Verbatim(id.Document)
}

func (p Printer) addXMLIdentity(c *ui.Card, id fiscalxml.Identity) {
	c.Add(p.T(msg.LabelChave()), id.Chave)
	switch id.Environment {
	case payload.Homologacao:
		c.AddToned(p.T(msg.LabelEnvironment()), ui.Caution, p.T(msg.CardEnvironmentTest()))
	case payload.Producao:
		c.Add(p.T(msg.LabelEnvironment()), p.T(msg.XMLProduction()))
	}
}
