package view

import (
	"cmp"
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type payloadRecord struct {
	Kind        payload.Kind        `json:"kind"`
	OK          *bool               `json:"ok,omitempty"`
	Event       string              `json:"event,omitempty"`
	EventID     string              `json:"event_id,omitempty"`
	Document    payload.Document    `json:"document,omitempty"`
	ID          string              `json:"id,omitempty"`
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
	Errors      []payload.Error     `json:"errors,omitempty"`
	Warnings    []delivery.Warning  `json:"warnings,omitempty"`
	Raw         json.RawMessage     `json:"raw,omitempty"`
}

func recordOf(v payload.Payload) payloadRecord {
	return payloadRecord{
		Kind: v.Kind, Event: v.Event, EventID: v.EventID, Document: v.Document, ID: v.ID, Status: v.Status,
		Verdict: v.Verdict, Environment: v.Environment, Chave: v.Chave, Number: v.Number, Series: v.Series,
		Protocol: v.Protocol, CStat: v.CStat, Reason: cmp.Or(v.Finding, v.Reason), Errors: v.Errors,
		PDF: v.PDF, XML: v.XML, Warnings: delivery.Oddities(v), Raw: v.Raw,
	}
}

// Payload prints what a payload says.
func (p *Printer) Payload(v payload.Payload) {
	if !record(p, recordOf(v)) {
		p.show(p.warnedCard(v, meaning.Of(v)))
	}
}

func (p *Printer) warnedCard(v payload.Payload, m meaning.Meaning) card {
	c := p.payloadCard(v, m)
	for _, warning := range delivery.Oddities(v) {
		c.note(caution, p.t(msg.Warning(warning, "")))
	}
	return c
}

// vouchedCard shows a delivery's payload, with no advice unless it is authentic.
func (p *Printer) vouchedCard(v payload.Payload, authentic bool) card {
	if authentic {
		return p.payloadCard(v, meaning.Of(v))
	}
	c := p.payloadCard(v, meaning.Of(v).Unproven())
	c.notes = nil
	return c
}

func (p *Printer) payloadCard(v payload.Payload, m meaning.Meaning) card {
	c := card{tone: toneOfStanding(m.Standing), title: p.t(m.Title)}
	p.addFacts(&c, v, m)
	p.addReasons(&c, v)
	p.addExtra(&c, v)
	for _, advice := range m.Advice {
		c.note(neutral, p.t(advice))
	}
	return c
}

func toneOfStanding(standing meaning.Standing) tone {
	return [...]tone{meaning.Unstated: neutral, meaning.Good: good, meaning.Bad: bad, meaning.Doubtful: caution}[standing]
}

// addExtra shows the members of a payload that no other row has.
func (p *Printer) addExtra(c *card, v payload.Payload) {
	t := p.newTree(c)
	for i, field := range v.Extra {
		if t.isFull() {
			t.addRest("", len(v.Extra)-i)
			break
		}
		// The vendor writes a field with no value in three ways, and the card is the same for each.
		empty := string(field.Value) == "null" || string(field.Value) == `""`
		if !empty || v.Kind == payload.KindUnknown {
			label, value := p.documented(v.Kind, field)
			t.add("", label, value)
		}
	}
	if v.Kind == payload.KindUnknown && len(v.Extra) == 0 {
		p.addJSON(c, "", v.Raw)
	}
}
