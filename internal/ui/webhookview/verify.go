package webhookview

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Verification is a report with what is needed to show it.
type Verification struct {
	explain.Report
	Subject    ui.Subject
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
	Receiver      explain.Diagnosis  `json:"receiver,omitempty"`
	ui.Subject
	Format  capture.Format      `json:"format,omitempty"`
	Payload *payloadview.Record `json:"payload,omitempty"`
}

// VerificationRows are the columns of a report on deliveries.
func VerificationRows() ui.Columns { return ui.ColumnsOf(verificationRecord{}, ui.FileFailure{}) }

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
		r.Payload = new(payloadview.RecordOf(v.Payload))
	}
	return r
}

// Verification prints whether a delivery is authentic, and if not, why.
func (p Printer) Verification(v Verification) {
	switch {
	case p.ForScripts():
		p.Record(v.record())
	case v.Brief:
		p.verificationLine(v)
	default:
		cards := []ui.Card{p.checksCard(v)}
		if why, ok := p.explanationCard(v); ok {
			cards = append(cards, why)
		}
		if v.Payload.Raw != nil {
			cards = append(cards, p.payloads().VouchedCard(v.Payload, v.Authentic()))
		}
		p.Show(cards...)
	}
}

func headline(v Verification) (ui.Tone, msg.Message) {
	switch {
	case v.Has(delivery.SignatureMissing):
		return ui.Bad, msg.VerifyTitleUnsigned()
	case v.Signature == delivery.Invalid:
		return ui.Bad, msg.VerifyTitleBadSignature()
	case v.Token == delivery.Invalid:
		return ui.Bad, msg.VerifyTitleBadToken()
	case v.Age == delivery.InvalidAge:
		return ui.Bad, msg.VerifyTitleBadTimestamp()
	case !v.OK():
		return ui.Caution, msg.VerifyTitleOutOfTime()
	case v.Reconstructed:
		return ui.Good, msg.VerifyTitleReconstructed()
	}
	return ui.Good, msg.VerifyTitleAuthentic()
}

func (p Printer) checksCard(v Verification) ui.Card {
	t, title := headline(v)
	c := ui.Card{Tone: t, Title: p.T(title)}
	if v.Format != "" {
		c.Add(p.T(msg.VerifyLabelCapture()), p.Place(v.Subject.File, v.Subject.Index)+" ("+string(v.Format)+")")
	}

	signature := p.T(signatureState(v))
	c.AddToned(p.T(msg.VerifyLabelSignature()), ui.Failing(v.Signature == delivery.Invalid, ui.Bad), signature)
	c.AddToned(p.T(msg.VerifyLabelAge()), ui.Failing(v.Age != delivery.Fresh && v.Age != delivery.Ignored, ui.Caution), p.age(v))
	c.AddToned(p.T(msg.VerifyLabelToken()), ui.Failing(v.Token == delivery.Invalid, ui.Bad), p.T(msg.VerifyToken(v.Token)))
	if v.Payload.Event == "" {
		c.Add(p.T(msg.LabelEvent()), v.Event)
	}

	for _, warning := range v.Warnings {
		c.Note(ui.Caution, p.T(msg.Warning(warning, string(v.OtherScheme))))
	}
	switch {
	case v.Has(delivery.SignatureMissing) && !v.Has(delivery.OtherScheme):
		c.Note(ui.Neutral, p.T(msg.VerifyNextUnsigned(delivery.SchemeOf(v.Scheme).SignatureHeader)))
	case v.Reread:
		c.Note(ui.Neutral, p.T(msg.VerifyNextReread()))
	case v.Reconstructed:
		c.Note(ui.Neutral, p.T(msg.VerifyNextReconstructed()))
	case v.Token == delivery.Invalid && !v.Has(delivery.TokenMissing):
		c.Note(ui.Neutral, p.T(msg.VerifyNextBadToken()))
	}
	switch {
	case !v.Authentic():
	case v.Age == delivery.Stale:
		c.Note(ui.Neutral, p.T(msg.VerifyNextStale()))
	case v.Age == delivery.Future:
		c.Note(ui.Neutral, p.T(msg.VerifyNextFuture()))
	}
	return c
}

func signatureState(v Verification) msg.Message {
	switch {
	case v.Has(delivery.SignatureMissing):
		return msg.VerifySignatureAbsent()
	case v.Signature == delivery.Invalid:
		return msg.VerifySignatureInvalid()
	case len(v.Secrets) > 1:
		return msg.VerifySignatureWithSecret(v.Secrets[v.Secret])
	}
	return msg.VerifySignatureValid()
}

func (p Printer) age(v Verification) string {
	return p.T(msg.VerifyAge(v.Age, v.SignedAt, v.Arrived.Truncate(time.Second).Sub(v.SignedAt)))
}
