package view

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Verification is a report with what is needed to show it.
type Verification struct {
	explain.Report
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
	Receiver      explain.Diagnosis  `json:"receiver,omitempty"`
	Subject
	Format  capture.Format `json:"format,omitempty"`
	Payload *payloadRecord `json:"payload,omitempty"`
}

// VerificationRows are the columns of a report on deliveries.
func VerificationRows() Columns { return columnsOf(verificationRecord{}, fileFailure{}) }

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

func headline(v Verification) (tone, msg.Message) {
	switch {
	case v.Has(delivery.SignatureMissing):
		return bad, msg.VerifyTitleUnsigned()
	case v.Signature == delivery.Invalid:
		return bad, msg.VerifyTitleBadSignature()
	case v.Token == delivery.Invalid:
		return bad, msg.VerifyTitleBadToken()
	case v.Age == delivery.InvalidAge:
		return bad, msg.VerifyTitleBadTimestamp()
	case !v.OK():
		return caution, msg.VerifyTitleOutOfTime()
	case v.Reconstructed:
		return good, msg.VerifyTitleReconstructed()
	}
	return good, msg.VerifyTitleAuthentic()
}

func (p *Printer) checksCard(v Verification) card {
	t, title := headline(v)
	c := card{tone: t, title: p.t(title)}
	if v.Format != "" {
		c.add(p.t(msg.VerifyLabelCapture()), p.place(v.Subject.File, v.Subject.Index)+" ("+string(v.Format)+")")
	}

	signature := p.t(signatureState(v))
	c.addToned(p.t(msg.VerifyLabelSignature()), failing(v.Signature == delivery.Invalid, bad), signature)
	c.addToned(p.t(msg.VerifyLabelAge()), failing(v.Age != delivery.Fresh && v.Age != delivery.Ignored, caution), p.age(v))
	c.addToned(p.t(msg.VerifyLabelToken()), failing(v.Token == delivery.Invalid, bad), p.t(msg.VerifyToken(v.Token)))
	if v.Payload.Event == "" {
		c.add(p.t(msg.LabelEvent()), v.Event)
	}

	for _, warning := range v.Warnings {
		c.note(caution, p.t(msg.Warning(warning, string(v.OtherScheme))))
	}
	switch {
	case v.Has(delivery.SignatureMissing) && !v.Has(delivery.OtherScheme):
		c.note(neutral, p.t(msg.VerifyNextUnsigned(delivery.SchemeOf(v.Scheme).SignatureHeader)))
	case v.Reread:
		c.note(neutral, p.t(msg.VerifyNextReread()))
	case v.Reconstructed:
		c.note(neutral, p.t(msg.VerifyNextReconstructed()))
	case v.Token == delivery.Invalid && !v.Has(delivery.TokenMissing):
		c.note(neutral, p.t(msg.VerifyNextBadToken()))
	}
	switch {
	case !v.Authentic():
	case v.Age == delivery.Stale:
		c.note(neutral, p.t(msg.VerifyNextStale()))
	case v.Age == delivery.Future:
		c.note(neutral, p.t(msg.VerifyNextFuture()))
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

func (p *Printer) age(v Verification) string {
	return p.t(msg.VerifyAge(v.Age, v.SignedAt, v.Arrived.Truncate(time.Second).Sub(v.SignedAt)))
}
