package fiscalview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An xmlContentRecord has a payload's keys wherever they mean the same.
type xmlContentRecord struct {
	Kind        string              `json:"kind"`
	Verified    bool                `json:"verified"` // its signature was checked, and holds
	Document    string              `json:"document"`
	Environment payload.Environment `json:"environment,omitempty"`
	Chave       string              `json:"chave,omitempty"`
	EventType   string              `json:"event_type,omitempty"`
	Number      string              `json:"number,omitempty"`
	LastNumber  string              `json:"last_number,omitempty"`
	Series      string              `json:"series,omitempty"`
	IssuedAt    string              `json:"issued_at,omitempty"`
	Operation   string              `json:"operation,omitempty"`
	CFOP        string              `json:"cfop,omitempty"`
	Text        string              `json:"text,omitempty"`
	Issuer      partyRecord         `json:"issuer,omitzero"`
	Sender      partyRecord         `json:"sender,omitzero"`
	Recipient   partyRecord         `json:"recipient,omitzero"`
	Taker       partyRecord         `json:"taker,omitzero"`
	Totals      amountsRecord       `json:"totals,omitzero"`
	Instalments []instalmentRecord  `json:"instalments,omitempty"`
	Protocol    string              `json:"protocol,omitempty"`
	CStat       string              `json:"cstat,omitempty"`
	Reason      string              `json:"reason,omitempty"`
	Alerts      []alertRecord       `json:"alerts,omitempty"`
	Cancelled   bool                `json:"cancelled,omitempty"`
	File        string              `json:"file"`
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
	taxesRecord[string]
	Cargo      string `json:"cargo,omitempty"`
	Net        string `json:"net,omitempty"`
	GrandTotal string `json:"grand_total,omitempty"`
}

type taxesRecord[T any] struct {
	ICMS   T `json:"icms,omitzero"`
	ICMSST T `json:"icms_st,omitzero"`
	DIFAL  T `json:"difal,omitzero"`
	IPI    T `json:"ipi,omitzero"`
	PIS    T `json:"pis,omitzero"`
	COFINS T `json:"cofins,omitzero"`
	ISS    T `json:"iss,omitzero"`
	IBS    T `json:"ibs,omitzero"`
	CBS    T `json:"cbs,omitzero"`
	IS     T `json:"is,omitzero"`
}

func taxesRecordOf[T any](of func(fiscalxml.Tax) T) taxesRecord[T] {
	return taxesRecord[T]{
		ICMS: of(fiscalxml.ICMS), ICMSST: of(fiscalxml.ICMSST), DIFAL: of(fiscalxml.DIFAL), IPI: of(fiscalxml.IPI),
		PIS: of(fiscalxml.PIS), COFINS: of(fiscalxml.COFINS), ISS: of(fiscalxml.ISS),
		IBS: of(fiscalxml.IBS), CBS: of(fiscalxml.CBS), IS: of(fiscalxml.IS),
	}
}

type instalmentRecord struct {
	Number string `json:"number,omitempty"`
	Due    string `json:"due,omitempty"`
	Amount string `json:"amount,omitempty"`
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

func itemRecordOf(item *fiscalxml.Item) itemRecord {
	return itemRecord{
		Code: item.Code, Description: item.Description, NCM: item.NCM, CFOP: item.CFOP,
		Quantity: item.Quantity, Unit: item.Unit, UnitPrice: item.UnitPrice, Total: item.Total,
	}
}

// xmlContentRecordOf passes each amount through spell.
func xmlContentRecordOf(file string, v *fiscalxml.Content, spell func(string) string) xmlContentRecord {
	a := &v.Amounts
	r := xmlContentRecord{
		Kind: "xml", Document: v.Document, Environment: v.Environment, Chave: v.Chave, EventType: v.EventType,
		Number: v.Number, LastNumber: v.LastNumber, Series: v.Series,
		IssuedAt: v.IssuedAt, Operation: v.Operation, CFOP: v.CFOP, Text: v.Text,
		Issuer: partyRecord(v.Issuer), Sender: partyRecord(v.Sender), Recipient: partyRecord(v.Recipient), Taker: partyRecord(v.Taker),
		Totals: amountsRecord{
			Total: spell(a.Total), Products: spell(a.Products), Freight: spell(a.Freight), Discount: spell(a.Discount),
			taxesRecord: taxesRecordOf(func(tax fiscalxml.Tax) string { return spell(a.Taxes[tax]) }),
			Cargo:       spell(a.Cargo), Net: spell(a.Net), GrandTotal: spell(a.GrandTotal),
		},
		Protocol: v.Reply.Protocol, CStat: v.Reply.CStat, Reason: v.Reply.Reason, Alerts: alertRecords(v.Reply.Alerts), File: file,
	}
	for _, due := range v.Instalments {
		r.Instalments = append(r.Instalments, instalmentRecord{due.Number, due.Due, spell(due.Amount)})
	}
	return r
}
