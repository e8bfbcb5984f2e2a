package fiscalview

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An xmlContentRecord has a payload's keys wherever they mean the same.
type xmlContentRecord struct {
	Kind        string              `json:"kind"`
	Verified    bool                `json:"verified"` // always false
	Document    string              `json:"document"`
	Environment payload.Environment `json:"environment,omitempty"`
	Chave       string              `json:"chave,omitempty"`
	EventType   string              `json:"event_type,omitempty"`
	Number      string              `json:"number,omitempty"`
	LastNumber  string              `json:"last_number,omitempty"`
	Series      string              `json:"series,omitempty"`
	IssuedAt    string              `json:"issued_at,omitempty"`
	Operation   string              `json:"operation,omitempty"`
	Text        string              `json:"text,omitempty"`
	Issuer      partyRecord         `json:"issuer,omitzero"`
	Sender      partyRecord         `json:"sender,omitzero"`
	Recipient   partyRecord         `json:"recipient,omitzero"`
	Totals      amountsRecord       `json:"totals,omitzero"`
	Items       []itemRecord        `json:"items,omitempty"`
	Protocol    string              `json:"protocol,omitempty"`
	CStat       string              `json:"cstat,omitempty"`
	Reason      string              `json:"reason,omitempty"`
	Cancelled   bool                `json:"cancelled,omitempty"`
}

type partyRecord struct {
	Name string `json:"name,omitempty"`
	CNPJ string `json:"cnpj,omitempty"`
	CPF  string `json:"cpf,omitempty"`
	UF   string `json:"uf,omitempty"`
}

type amountsRecord struct {
	Total    string `json:"total,omitempty"`
	Products string `json:"products,omitempty"`
	Freight  string `json:"freight,omitempty"`
	Discount string `json:"discount,omitempty"`
	ICMS     string `json:"icms,omitempty"`
	IPI      string `json:"ipi,omitempty"`
	Cargo    string `json:"cargo,omitempty"`
}

type itemRecord struct {
	Code        string `json:"code,omitempty"`
	Description string `json:"description,omitempty"`
	NCM         string `json:"ncm,omitempty"`
	CFOP        string `json:"cfop,omitempty"`
	Quantity    string `json:"quantity,omitempty"`
	Unit        string `json:"unit,omitempty"`
	UnitPrice   string `json:"unit_price,omitempty"`
	Total       string `json:"total,omitempty"`
}

func xmlContentRecordOf(v fiscalxml.Content) xmlContentRecord {
	r := xmlContentRecord{
		Kind: "xml", Document: v.Document, Environment: v.Environment, Chave: v.Chave, EventType: v.EventType,
		Number: v.Number, LastNumber: v.LastNumber, Series: v.Series,
		IssuedAt: v.IssuedAt, Operation: v.Operation, Text: v.Text,
		Issuer: partyRecord(v.Issuer), Sender: partyRecord(v.Sender), Recipient: partyRecord(v.Recipient),
		Totals:   amountsRecord(v.Amounts),
		Protocol: v.Reply.Protocol, CStat: v.Reply.CStat, Reason: v.Reply.Reason, Cancelled: v.Cancelled,
	}
	for _, item := range v.Items {
		r.Items = append(r.Items, itemRecord(item))
	}
	return r
}

// ShowRows are the columns of show, which reads payloads and XML alike.
func ShowRows() ui.Columns {
	return ui.ColumnsOf(payloadview.Record{}, xmlContentRecord{}, ui.FileFailure{})
}

// XMLContent prints what a document says. Its tone is neutral whatever that is, since nothing was checked.
func (p Printer) XMLContent(v fiscalxml.Content) {
	if p.Record(xmlContentRecordOf(v)) {
		return
	}
	c := ui.Card{Title: p.T(msg.XMLShowTitle(xmlName(v.Identity)))}
	add := func(label msg.Message, value string) { c.Add(p.T(label), value) }
	p.addXMLIdentity(&c, v.Identity)
	add(msg.LabelNumber(), strings.TrimSuffix(v.Number+"-"+v.LastNumber, "-"))
	add(msg.LabelSeries(), v.Series)
	add(msg.LabelIssued(), p.VendorTime(v.IssuedAt))
	add(msg.XMLLabelOperation(), v.Operation)
	add(msg.XMLLabelText(), v.Text)
	add(msg.XMLLabelIssuer(), partyText(v.Issuer))
	add(msg.XMLLabelSender(), partyText(v.Sender))
	add(msg.XMLLabelRecipient(), partyText(v.Recipient))
	p.addAmounts(&c, v.Amounts)
	add(msg.LabelProtocol(), ui.Spaced(v.Reply.Protocol, p.VendorTime(v.Reply.At)))
	c.Add("cStat", p.xmlCStat(v.Reply.CStat, v.Identity))
	c.Add("SEFAZ", v.Reply.Reason)
	for i, item := range v.Items {
		add(msg.XMLLabelItem(i+1), p.itemText(item))
	}
	if v.Cancelled {
		c.Note(ui.Bad, p.T(msg.XMLShowCancelled()))
	}
	c.Note(ui.Caution, p.T(msg.XMLShowUnverified()))
	p.Show(c)
}

// addAmounts leaves out the zeros that every invoice must state.
func (p Printer) addAmounts(c *ui.Card, a fiscalxml.Amounts) {
	add := func(label, amount string) {
		if strings.Trim(amount, "0.") != "" {
			c.Add(label, p.reais(amount))
		}
	}
	add(p.T(msg.XMLLabelProducts()), a.Products)
	add(p.T(msg.XMLLabelFreight()), a.Freight)
	add(p.T(msg.XMLLabelDiscount()), a.Discount)
	add("ICMS", a.ICMS)
	add("IPI", a.IPI)
	add(p.T(msg.XMLLabelCargo()), a.Cargo)
	c.Add(p.T(msg.XMLLabelTotal()), p.reais(a.Total))
}

func (p Printer) reais(amount string) string {
	if amount == "" {
		return ""
	}
	return "R$ " + p.decimal(amount)
}

func (p Printer) itemText(item fiscalxml.Item) string {
	var quantity string
	if item.Quantity != "" {
		amount := strings.TrimSpace(p.decimal(shortDecimal(item.Quantity)) + " " + item.Unit)
		quantity = amount + " × " + p.decimal(shortDecimal(item.UnitPrice))
	}
	return ui.Spaced(item.Description, quantity, p.reais(item.Total))
}

// decimal uses the language's mark: in Brazil, 1.125 is over a thousand.
func (p Printer) decimal(number string) string {
	return strings.Replace(number, ".", p.T(msg.UnitDecimalMark()), 1)
}

// shortDecimal drops the zeros with which quantities and prices are padded.
func shortDecimal(number string) string {
	if !strings.Contains(number, ".") {
		return number
	}
	return strings.TrimSuffix(strings.TrimRight(number, "0"), ".")
}

func partyText(v fiscalxml.Party) string {
	return ui.Spaced(v.Name, punctuate(v.CNPJ, cnpjPattern), punctuate(v.CPF, "###.###.###-##"), v.UF)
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

func (p Printer) xmlCStat(cStat string, id fiscalxml.Identity) string {
	if id.Document == fiscalxml.Voiding { // of any model, and only the NF-e's table has its result
		return p.payloads().WithMeaning(cStat, payload.NFe, codes.Result)
	}
	return p.payloads().WithMeaning(cStat, payload.Document(id.Document), codes.Result, codes.Rejection)
}
