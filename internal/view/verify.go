package view

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/capture"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/explain"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/verify"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Verification is a report with what is needed to show it.
type Verification struct {
	verify.Report
	Subject    Subject
	Format     capture.Format
	Scheme     sign.Scheme
	Secrets    []string // where each secret came from
	Recovering bool     // the signed bytes are being written to a file
	Brief      bool     // one of many: a line, not a card
}

type verificationRecord struct {
	OK            bool               `json:"ok"`
	Signature     delivery.Check     `json:"signature"`
	Age           delivery.Age       `json:"age"`
	Token         delivery.Check     `json:"token"`
	Event         string             `json:"event"`
	EventID       string             `json:"event_id,omitempty"`
	Causes        []explain.Cause    `json:"causes"`
	Warnings      []delivery.Warning `json:"warnings"`
	Secret        string             `json:"secret,omitempty"`
	SignedAt      time.Time          `json:"signed_at,omitzero"`
	Reconstructed bool               `json:"reconstructed,omitempty"`
	Difference    *differenceRecord  `json:"difference,omitempty"`
	Receiver      verify.Diagnosis   `json:"receiver,omitempty"`
	Subject
	Format  capture.Format `json:"format,omitempty"`
	Payload *payloadRecord `json:"payload,omitempty"`
}

type differenceRecord struct {
	Offset int `json:"offset"`
	Line   int `json:"line"`
	Column int `json:"column"`
}

func (v Verification) record() verificationRecord {
	r := verificationRecord{
		OK: v.OK(), Signature: v.Signature, Age: v.Age, Token: v.Token, Event: v.Event, EventID: v.EventID,
		Causes: append([]explain.Cause{}, v.Search.Causes...), Warnings: append([]delivery.Warning{}, v.Warnings...),
		Reconstructed: v.Reconstructed, Receiver: v.Receiver, Subject: v.Subject, Format: v.Format,
	}
	if v.SignedAt.Year() <= 9999 { // as far as RFC 3339 goes
		r.SignedAt = v.SignedAt
	}
	if v.Signature == delivery.Valid {
		r.Secret = v.Secrets[v.Secret]
	}
	if at, differs := v.Difference(); differs {
		r.Difference = &differenceRecord{at.Offset, at.Line, at.Column}
	}
	if v.Payload.Raw != nil {
		r.Payload = new(recordOf(v.Payload))
	}
	return r
}

// Verification prints whether a delivery is authentic, and if not, why.
func (p *Printer) Verification(v Verification) {
	switch {
	case p.ForScripts():
		record(p, v.record())
	case v.Brief:
		p.verificationLine(v)
	default:
		cards := []card{p.checksCard(v)}
		if why, ok := p.explanationCard(v); ok {
			cards = append(cards, why)
		}
		if v.Payload.Raw != nil {
			cards = append(cards, p.vouchedCard(v.Payload, v.Authentic()))
		}
		p.show(cards...)
	}
}

func headline(v Verification) (tone, locale.Message) {
	switch {
	case v.Signature == delivery.Invalid:
		return bad, locale.Msg("verify.title.bad_signature")
	case v.Token == delivery.Invalid:
		return bad, locale.Msg("verify.title.bad_token")
	case v.Age == delivery.InvalidAge:
		return bad, locale.Msg("verify.title.bad_timestamp")
	case !v.OK():
		return caution, locale.Msg("verify.title.out_of_time")
	case v.Reconstructed:
		return good, locale.Msg("verify.title.reconstructed")
	}
	return good, locale.Msg("verify.title.authentic")
}

func (p *Printer) checksCard(v Verification) card {
	t, title := headline(v)
	c := card{tone: t, title: p.words.Text(title)}
	if v.Format != "" {
		c.add(p.t("verify.label.capture"), p.place(v.Subject.File, v.Subject.Index)+" ("+string(v.Format)+")")
	}

	signature := p.t("verify.signature." + string(v.Signature))
	if v.Signature == delivery.Valid && len(v.Secrets) > 1 {
		signature = p.t("verify.signature.with_secret", "secret", v.Secrets[v.Secret])
	}
	c.addToned(p.t("verify.label.signature"), failing(v.Signature == delivery.Invalid, bad), signature)
	c.addToned(p.t("verify.label.age"), failing(v.Age != delivery.Fresh && v.Age != delivery.Ignored, caution), p.age(v))
	c.addToned(p.t("verify.label.token"), failing(v.Token == delivery.Invalid, bad), p.t("verify.token."+string(v.Token)))
	if v.Payload.Event == "" {
		c.add(p.t("card.label.event"), v.Event)
	}

	for _, warning := range v.Warnings {
		c.note(caution, p.t("warning."+string(warning), "scheme", delivery.Other(v.Scheme)))
	}
	switch {
	case v.Reconstructed:
		c.note(neutral, p.t("verify.next.reconstructed"))
	case v.Token == delivery.Invalid && !v.Has(delivery.TokenMissing):
		c.note(neutral, p.t("verify.next.bad_token"))
	}
	if v.Authentic() && !v.OK() {
		c.note(neutral, p.t("verify.next."+string(v.Age)))
	}
	return c
}

func failing(failed bool, t tone) tone {
	if failed {
		return t
	}
	return neutral
}

func (p *Printer) age(v Verification) string {
	return p.t("verify.age."+string(v.Age), "time", v.SignedAt, "offset", v.Arrived.Truncate(time.Second).Sub(v.SignedAt))
}

func (p *Printer) verificationLine(v Verification) {
	t, title := headline(v)
	parts := []string{p.place(v.Subject.File, v.Subject.Index), locale.Printable(v.Event), p.words.Text(title)}
	var details []string
	for _, cause := range v.Search.Causes {
		details = append(details, p.t("explain.cause."+string(cause)))
	}
	if v.Authentic() && !v.OK() {
		details = append(details, p.age(v))
	}
	for _, warning := range v.Warnings {
		details = append(details, p.t("warning."+string(warning), "scheme", delivery.Other(v.Scheme)))
	}
	c := card{}
	for _, detail := range details {
		c.note(faint, detail)
	}
	p.line(t, spaced(parts...))
	p.print(p.out, p.render(p.out, c))
}

// A VerificationTally counts what a run over many inputs found.
type VerificationTally struct{ Authentic, OutOfTime, Failed, Unreadable, Unrelated int }

// VerificationSummary closes a run over many inputs.
func (p *Printer) VerificationSummary(t VerificationTally) {
	total := t.Authentic + t.OutOfTime + t.Failed
	p.summary(toneOf(total == t.Authentic && t.Unreadable == 0), locale.Msg("verify.summary.total", "count", total), []count{
		{"verify.summary.authentic", t.Authentic}, {"verify.summary.out_of_time", t.OutOfTime}, {"verify.summary.failed", t.Failed},
		{"verify.summary.unreadable", t.Unreadable}, {"verify.summary.unrelated", t.Unrelated},
	})
}

// A count is a message that takes a number, and is left out when that is zero.
type count struct {
	key string
	n   int
}

// summary is a run's last line. Under --json it is left out, and under --field it goes to standard error.
func (p *Printer) summary(t tone, total locale.Message, counts []count) {
	var parts []locale.Message
	for _, c := range counts {
		if c.n > 0 {
			parts = append(parts, locale.Msg(c.key, "count", c.n))
		}
	}
	if len(parts) > 0 {
		total = locale.Msg("unit.summary", "total", total, "parts", parts)
	}
	if p.ForScripts() {
		p.Note(total)
		return
	}
	p.print(p.out, "\n"+p.render(p.out, card{tone: t, title: p.words.Text(total)}))
}
