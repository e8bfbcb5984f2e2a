package view

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/codes"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Events lists webhook events.
func (p *Printer) Events(events []payload.Event) {
	var rows [][]string
	for _, event := range events {
		_, topic := meaning(payload.Payload{Kind: event.Kind, Event: event.Name, Status: event.Status})
		when := p.t("card."+topic+".title", "document", event.Document)
		switch {
		case event.Kind == payload.KindVerdict:
			when = p.t("events.verdict")
		case event.Reserved:
			when = p.t("events.reserved", "meaning", when)
		}
		record(p, struct {
			Event    string           `json:"event"`
			Scheme   sign.Scheme      `json:"scheme"`
			Kind     payload.Kind     `json:"kind"`
			Document payload.Document `json:"document,omitempty"`
			Sent     bool             `json:"sent"`
			Meaning  string           `json:"meaning"`
		}{event.Name, event.Scheme, event.Kind, event.Document, !event.Reserved, when})
		rows = append(rows, []string{event.Name, string(event.Scheme), when})
	}
	if !p.ForScripts() {
		p.table(p.labels("events.column.", "event", "scheme", "meaning"), rows)
	}
}

// Code prints one meaning of a code.
func (p *Printer) Code(code codes.Code) {
	meaning, field, advice := p.words.Text(code.Meaning), p.words.Text(code.Field), p.words.Text(code.Advice)
	if record(p, struct {
		Code     string           `json:"code"`
		Kind     codes.Kind       `json:"kind"`
		Document payload.Document `json:"document,omitempty"`
		Meaning  string           `json:"meaning"`
		Field    string           `json:"field,omitempty"`
		Advice   string           `json:"advice,omitempty"`
	}{code.Code, code.Kind, code.Document, meaning, field, advice}) {
		return
	}
	c := card{title: p.t("card.code_with_meaning", "code", code.Code, "meaning", meaning)}
	c.add(p.t("code.kind_label"), p.t("code.kind."+string(code.Kind), "document", code.Document))
	c.add(p.t("card.label.field"), field)
	c.note(neutral, advice)
	p.show(c)
}

// Codes lists many codes, a line each.
func (p *Printer) Codes(all []codes.Code) {
	var rows [][]string
	for _, code := range all {
		if p.ForScripts() {
			p.Code(code)
		}
		source := cmp.Or(string(code.Document), "SEFAZ")
		if code.Kind == codes.Platform {
			source = "TF Fiscal"
		}
		rows = append(rows, []string{code.Code, source, p.words.Text(code.Meaning)})
	}
	if !p.ForScripts() {
		p.table(p.labels("code.column.", "code", "source", "meaning"), rows)
	}
}
