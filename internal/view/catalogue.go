package view

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Events lists webhook events.
func (p *Printer) Events(events []payload.Event) {
	var rows [][]string
	for _, event := range events {
		when := meaning.Of(payload.Payload{Kind: event.Kind, Event: event.Name, Document: event.Document, Status: event.Status}).Title
		switch {
		case event.Kind == payload.KindVerdict:
			when = msg.EventsVerdict()
		case event.Reserved:
			when = msg.EventsReserved(when)
		}
		record(p, struct {
			Event    string           `json:"event"`
			Scheme   sign.Scheme      `json:"scheme"`
			Kind     payload.Kind     `json:"kind"`
			Document payload.Document `json:"document,omitempty"`
			Sent     bool             `json:"sent"`
			Meaning  string           `json:"meaning"`
		}{event.Name, event.Scheme, event.Kind, event.Document, !event.Reserved, p.t(when)})
		rows = append(rows, []string{event.Name, string(event.Scheme), p.t(when)})
	}
	if !p.ForScripts() {
		p.table(p.labels(msg.EventsColumnEvent(), msg.EventsColumnScheme(), msg.EventsColumnMeaning()), rows)
	}
}

// Code prints one meaning of a code.
func (p *Printer) Code(code codes.Code) {
	text, field, advice := p.t(code.Meaning), p.t(code.Field), p.t(code.Advice)
	if record(p, struct {
		Code     string           `json:"code"`
		Kind     codes.Kind       `json:"kind"`
		Document payload.Document `json:"document,omitempty"`
		Meaning  string           `json:"meaning"`
		Field    string           `json:"field,omitempty"`
		Advice   string           `json:"advice,omitempty"`
	}{code.Code, code.Kind, code.Document, text, field, advice}) {
		return
	}
	c := card{title: p.t(msg.CardCodeWithMeaning(code.Code, code.Meaning))}
	c.add(p.t(msg.CodeKindLabel()), p.t(msg.CodeKind(code.Kind, string(code.Document))))
	c.add(p.t(msg.LabelField()), field)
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
		rows = append(rows, []string{code.Code, source, p.t(code.Meaning)})
	}
	if !p.ForScripts() {
		p.table(p.labels(msg.CodeColumnCode(), msg.CodeColumnSource(), msg.CodeColumnMeaning()), rows)
	}
}
