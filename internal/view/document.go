package view

import (
	"cmp"
	"encoding/json"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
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
		reason = strings.TrimSpace("(" + p.t("card.environment.test") + ") " + reason)
	}
	p.line(statusTone(v.Status), locale.Printable(spaced(v.ID, string(v.Status), reason)))
}

// StatusSummary closes a batch of status queries.
func (p *Printer) StatusSummary(answers map[document.Answer]int, failed int) {
	total := failed
	for _, n := range answers {
		total += n
	}
	p.summary(toneOf(answers[document.Yes] == total), locale.Msg("document.summary.total", "count", total), []count{
		{"document.summary.authorized", answers[document.Yes]}, {"document.summary.not_authorized", answers[document.No]},
		{"document.summary.pending", answers[document.Pending]}, {"document.summary.failed", failed + answers[document.Unknown]},
	})
}

// A Done is a call that the API accepted, whose reply has no shape that we can rely on.
type Done struct {
	Kind     string // what was done, as JSON names it
	Title    locale.Message
	Document payload.Document
	ID       string
	IDField  string // where the reply has the ID, if it is not known
	File     string // where something was saved
	Reply    []byte
	Next     []locale.Message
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
	c := card{tone: good, title: p.words.Text(d.Title)}
	if err == nil {
		p.addJSON(&c, "", reply.Raw)
	}
	for _, next := range d.Next {
		c.note(neutral, p.words.Text(next))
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
		p.line(good, p.t("document.saved", "file", file.Path, "size", file.Size))
	}
}

// Certificate prints whose a certificate is and when it ends, and whether it was uploaded.
func (p *Printer) Certificate(c cert.Certificate, uploaded bool, now time.Time) {
	const soon = 30 * 24 * time.Hour
	if record(p, struct {
		Kind      string    `json:"kind"`
		OK        bool      `json:"ok"`
		Uploaded  bool      `json:"uploaded"`
		Holder    string    `json:"holder,omitempty"`
		CNPJ      string    `json:"cnpj,omitempty"`
		ExpiresAt time.Time `json:"expires_at,omitzero"`
	}{"certificate", true, uploaded, c.Holder, c.CNPJ, c.NotAfter}) {
		return
	}
	shown := card{tone: good, title: p.t("certificate.opened")}
	if uploaded {
		shown.title = p.t("certificate.uploaded")
	}
	shown.add(p.t("certificate.holder"), c.Holder)
	shown.add("CNPJ", punctuate(c.CNPJ, cnpjPattern))
	if left := c.NotAfter.Sub(now); !c.NotAfter.IsZero() {
		shown.addToned(p.t("certificate.expires"), failing(left < soon, caution), p.t("certificate.time_left", "time", c.NotAfter, "left", left))
	}
	p.show(shown)
}
