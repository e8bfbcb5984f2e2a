package view

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// StatusLine prints one of many statuses.
func (p *Printer) StatusLine(v payload.Payload, ok bool) {
	if p.ForScripts() {
		p.Answer(v, ok)
		return
	}
	reason := v.Reason
	if v.CStat != "" {
		reason = v.CStat + " - " + reason
	}
	if v.Environment == payload.Homologacao {
		reason = strings.TrimSpace("(" + p.t(msg.CardEnvironmentTest()) + ") " + reason)
	}
	p.line(toneOfStanding(meaning.Of(v).Standing), locale.Printable(spaced(v.ID, string(v.Status), reason)))
}

// StatusSummary closes a batch of status queries.
func (p *Printer) StatusSummary(answers map[document.Answer]int, failed int) {
	total := failed
	for _, n := range answers {
		total += n
	}
	p.summary(toneOf(answers[document.Yes] == total), msg.DocumentSummaryTotal(total), []count{
		{msg.DocumentSummaryAuthorized, answers[document.Yes]}, {msg.DocumentSummaryNotAuthorized, answers[document.No]},
		{msg.DocumentSummaryPending, answers[document.Pending]}, {msg.DocumentSummaryFailed, failed + answers[document.Unknown]},
	})
}

// A Done is a call that the API accepted, whose reply has no shape that we can rely on.
type Done struct {
	Kind     string // what was done, as JSON names it
	Title    msg.Message
	Document payload.Document
	ID       string
	IDField  string // where the reply has the ID, if it is not known
	File     string // where something was saved
	Reply    []byte
	Next     []msg.Message
}

// Done prints an accepted call, with all of its reply.
func (p *Printer) Done(d Done) {
	reply, err := payload.Parse(maskCredentials(input.Decode(d.Reply)))
	if d.IDField != "" {
		d.ID = cmp.Or(gjson.GetBytes(reply.Raw, d.IDField).String(), gjson.GetBytes(reply.Raw, "data."+d.IDField).String())
	}
	if record(p, struct {
		Kind     string           `json:"kind"`
		OK       bool             `json:"ok"`
		Document payload.Document `json:"document,omitempty"`
		ID       string           `json:"id,omitempty"`
		File     string           `json:"file,omitempty"`
		Raw      json.RawMessage  `json:"raw,omitempty"`
	}{d.Kind, true, d.Document, d.ID, d.File, reply.Raw}) {
		return
	}
	c := card{tone: good, title: p.t(d.Title)}
	if err == nil {
		p.addJSON(&c, "", reply.Raw)
	}
	for _, next := range d.Next {
		c.note(neutral, p.t(next))
	}
	p.show(c)
}

// Downloaded prints a file that was saved.
func (p *Printer) Downloaded(of payload.Document, id string, file document.File) {
	if !record(p, struct {
		Kind     string           `json:"kind"`
		OK       bool             `json:"ok"`
		Document payload.Document `json:"document"`
		ID       string           `json:"id"`
		Format   document.Format  `json:"format"`
		File     string           `json:"file"`
		Bytes    int64            `json:"bytes"`
	}{"download", true, of, id, file.Format, file.Path, file.Size}) {
		p.line(good, p.t(msg.DocumentSaved(file.Path, int(file.Size))))
	}
}
