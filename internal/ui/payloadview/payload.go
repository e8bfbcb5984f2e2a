package payloadview

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Record is a payload as JSON has it.
type Record struct {
	Kind        payload.Kind        `json:"kind"`
	OK          *bool               `json:"ok,omitempty"`
	Event       string              `json:"event,omitempty"`
	EventID     string              `json:"event_id,omitempty"`
	Document    payload.Document    `json:"document,omitempty"`
	ID          string              `json:"id,omitempty"`
	Empresa     string              `json:"empresa_id,omitempty"`
	Status      payload.Status      `json:"status,omitempty"`
	Verdict     payload.Verdict     `json:"verdict,omitempty"`
	Environment payload.Environment `json:"environment,omitempty"`
	Chave       string              `json:"chave,omitempty"`
	Number      string              `json:"number,omitempty"`
	Series      string              `json:"series,omitempty"`
	Protocol    string              `json:"protocol,omitempty"`
	CStat       string              `json:"cstat,omitempty"`
	Reason      string              `json:"reason,omitempty"`
	PDF         string              `json:"pdf_url,omitempty"`
	XML         string              `json:"xml_url,omitempty"`
	File        string              `json:"file,omitempty"`
	Sandbox     bool                `json:"sandbox,omitempty"`
	Errors      []payload.Error     `json:"errors,omitempty"`
	Warnings    []delivery.Warning  `json:"warnings,omitempty"`
	Raw         json.RawMessage     `json:"raw,omitempty"`
}

// RecordOf returns the record of a payload.
func RecordOf(v payload.Payload) Record {
	return Record{
		Kind: v.Kind, Event: v.Event, EventID: v.EventID, Document: v.Document, ID: v.ID, Empresa: v.Empresa,
		Status: v.Status, Verdict: v.Verdict, Environment: v.Environment, Chave: v.Chave, Number: v.Number, Series: v.Series,
		Protocol: v.Protocol, CStat: v.CStat, Reason: cmp.Or(v.Finding, v.Reason), Errors: v.Errors,
		PDF: v.PDF, XML: v.XML, Sandbox: meaning.Simulated(v), Warnings: delivery.Oddities(v), Raw: v.Raw,
	}
}

// Payload prints what a payload says.
func (p Printer) Payload(v payload.Payload) {
	if !p.Record(RecordOf(v)) {
		p.Show(p.WarnedCard(v, meaning.Of(v), downloadCommand(v)))
	}
}

// WarnedCard shows a payload and what is odd about it. download is the command that saves its files, or "".
func (p Printer) WarnedCard(v payload.Payload, m meaning.Meaning, download string) ui.Card {
	c := p.payloadCard(v, m, download)
	for _, warning := range delivery.Oddities(v) {
		c.Note(ui.Caution, p.T(msg.Warning(warning, "")))
	}
	return c
}

// VouchedCard shows a delivery's payload, with no advice unless it is authentic.
func (p Printer) VouchedCard(v payload.Payload, authentic bool) ui.Card {
	if authentic {
		return p.payloadCard(v, meaning.Of(v), downloadCommand(v))
	}
	c := p.payloadCard(v, meaning.Of(v).Unproven(), "")
	c.Notes = nil
	return c
}

func (p Printer) payloadCard(v payload.Payload, m meaning.Meaning, download string) ui.Card {
	c := ui.Card{Tone: ToneOfStanding(m.Standing), Title: p.T(m.Title)}
	p.addFacts(&c, v, m, download)
	p.addReasons(&c, v)
	p.addExtra(&c, v)
	for _, advice := range slices.Concat(m.Advice, m.Caveats) {
		c.Note(ui.Neutral, p.T(advice))
	}
	return c
}

// ToneOfStanding is the tone of good or bad news.
func ToneOfStanding(standing meaning.Standing) ui.Tone {
	return [...]ui.Tone{meaning.Unstated: ui.Neutral, meaning.Good: ui.Good, meaning.Bad: ui.Bad, meaning.Doubtful: ui.Caution}[standing]
}

// addExtra shows the members of a payload that no other row has.
func (p Printer) addExtra(c *ui.Card, v payload.Payload) {
	t := p.NewTree(c)
	for i, field := range v.Extra {
		if t.IsFull() {
			t.AddRest("", len(v.Extra)-i)
			break
		}
		// The vendor writes a field with no value in three ways, and the card is the same for each.
		empty := string(field.Value) == "null" || string(field.Value) == `""`
		if field.Name == "sandbox" && meaning.Simulated(v) {
			continue // the title and a note say so
		}
		if !empty || v.Kind == payload.KindUnknown {
			label, value := p.documented(v.Kind, field)
			t.Add("", label, value)
		}
	}
	if v.Kind == payload.KindUnknown && len(v.Extra) == 0 {
		p.AddJSON(c, "", v.Raw)
	}
}
