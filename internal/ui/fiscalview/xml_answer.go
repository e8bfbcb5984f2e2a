package fiscalview

import (
	"fmt"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An xmlAnswerRecord has a document's keys wherever they mean the same.
type xmlAnswerRecord struct {
	Kind        string              `json:"kind"`
	Verified    bool                `json:"verified"` // always false
	File        string              `json:"file"`
	Element     string              `json:"element"`
	Document    string              `json:"document,omitempty"`
	Environment payload.Environment `json:"environment,omitempty"`
	Chave       string              `json:"chave,omitempty"`
	EventType   string              `json:"event_type,omitempty"`
	Standing    fiscalxml.Standing  `json:"standing,omitempty"`
	Protocol    string              `json:"protocol,omitempty"`
	CStat       string              `json:"cstat,omitempty"`
	Meaning     string              `json:"meaning,omitempty"`
	Reason      string              `json:"reason,omitempty"`
	Alerts      []alertRecord       `json:"alerts,omitempty"`
}

type alertRecord struct {
	Code string `json:"code,omitempty"`
	Text string `json:"text,omitempty"`
}

func alertRecords(alerts []fiscalxml.Alert) (records []alertRecord) {
	for _, alert := range alerts {
		records = append(records, alertRecord(alert))
	}
	return records
}

func (p Printer) addAlerts(c *ui.Card, alerts []fiscalxml.Alert) {
	for _, alert := range alerts {
		c.Note(ui.Caution, p.T(msg.XMLAlert(ui.Spaced(alert.Code, alert.Text))))
	}
}

// XMLAnswer prints one of SEFAZ's answers, and what its code means.
func (p Printer) XMLAnswer(file string, a fiscalxml.Answer) {
	code := codes.Of(payload.Payload{Document: a.Table(), CStat: a.CStat, Reason: a.Reason})
	if p.Record(xmlAnswerRecord{
		Kind: "sefaz_reply", File: file, Element: a.Element, Document: a.Document, Environment: a.Environment,
		Chave: a.Chave, EventType: a.EventType, Standing: a.Standing, Protocol: a.Protocol,
		CStat: a.CStat, Meaning: p.T(code.Meaning), Reason: a.Reason, Alerts: alertRecords(a.Alerts),
	}) {
		return
	}
	c := ui.Card{Title: p.T(msg.XMLAnswerTitle(a.Element))}
	if a.Document != "" {
		c.Add(p.T(msg.XMLAnswerAbout()), p.T(xmlName(a.Identity)))
	}
	p.addXMLIdentity(&c, a.Identity)
	if a.Voided.Last > 0 {
		c.Add(p.T(msg.LabelNumber()), fmt.Sprintf("%d-%d", a.Voided.First, a.Voided.Last))
	}
	if a.Standing != "" {
		c.AddToned(p.T(msg.LabelStatus()), ui.Failing(a.Standing != fiscalxml.Accepted, ui.Bad), p.T(msg.XMLStanding(a.Standing)))
	}
	c.Add("cStat", p.cStatText(a.CStat, a.Identity))
	c.Add("SEFAZ", a.Reason)
	c.Add(p.T(msg.LabelField()), p.T(code.Field))
	c.Add(p.T(msg.LabelProtocol()), ui.Spaced(a.Protocol, p.VendorTime(a.At)))
	p.addAlerts(&c, a.Alerts)
	if code.Reused {
		c.Note(ui.Caution, p.T(msg.CodeReused()))
	}
	p.Show(c)
}

// cStatText follows a code with its meaning.
func (p Printer) cStatText(cStat string, id fiscalxml.Identity) string {
	if !id.HasTable() {
		return cStat
	}
	return p.payloads().WithMeaning(cStat, id.Table(), codes.Result, codes.Rejection)
}
