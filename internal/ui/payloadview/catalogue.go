package payloadview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type eventRecord struct {
	Event    string           `json:"event"`
	Scheme   sign.Scheme      `json:"scheme"`
	Kind     payload.Kind     `json:"kind"`
	Document payload.Document `json:"document,omitempty"`
	Sent     bool             `json:"sent"`
	Meaning  string           `json:"meaning"`
}

// EventRows are the columns of a list of webhook events.
func EventRows() ui.Columns { return ui.ColumnsOf(eventRecord{}) }

// Events lists webhook events.
func (p Printer) Events(events []payload.Event) {
	var rows [][]string
	for _, event := range events {
		typical := payload.Payload{Kind: event.Kind, Event: event.Name, Document: event.Document, Status: event.Status}
		when := meaning.Of(typical).Title
		switch {
		case event.Kind == payload.KindVerdict:
			when = msg.EventsVerdict()
		case event.Reserved:
			when = msg.EventsReserved(when)
		}
		p.Record(eventRecord{
			Event: event.Name, Scheme: event.Scheme, Kind: event.Kind, Document: event.Document,
			Sent: !event.Reserved, Meaning: p.T(when),
		})
		rows = append(rows, []string{event.Name, string(event.Scheme), p.T(when)})
	}
	if !p.ForScripts() {
		p.Table(p.Labels(msg.EventsColumnEvent(), msg.EventsColumnScheme(), msg.EventsColumnMeaning()), rows)
	}
}
