package delivery

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Check is the result of checking a signature or a token.
type Check string

// The results of a check.
const (
	Valid     Check = "valid"
	Invalid   Check = "invalid"
	Unchecked Check = "unchecked"
)

// An Age is how a delivery's timestamp stands to its arrival.
type Age string

// The ages.
const (
	Fresh      Age = "fresh"
	Stale      Age = "stale"
	Future     Age = "future"
	Ignored    Age = "ignored"
	InvalidAge Age = "invalid" // the timestamp is missing or is not a count of seconds
)

// A Policy is what a delivery has to satisfy.
type Policy struct {
	Scheme    sign.Scheme
	Secrets   []sign.Secret // any one may have signed it
	Token     sign.Secret   // unchecked if zero
	Tolerance time.Duration
	IgnoreAge bool
	Guarded   bool // leave a body unparsed unless it is signed: anyone can send one
}

// A Judgement is everything found about a delivery.
type Judgement struct {
	Signature Check
	Secret    int // the index of the secret that matched
	Age       Age
	Token     Check
	Stamp     sign.Stamp
	SignedAt  time.Time // zero with InvalidAge

	OtherScheme sign.Scheme // whose headers it has, if its signature is invalid

	Event    string // the body's, or else the header's
	EventID  string // the header's, or else the body's
	Payload  payload.Payload
	Warnings []Warning
}

// Authentic reports whether the vendor sent the delivery, at whatever time.
func (j Judgement) Authentic() bool {
	return j.Signature == Valid && j.Token != Invalid && j.Age != InvalidAge
}

// OK reports whether the delivery is authentic and in time.
func (j Judgement) OK() bool { return j.Authentic() && (j.Age == Fresh || j.Age == Ignored) }

// Has reports whether a warning was raised.
func (j Judgement) Has(warning Warning) bool { return slices.Contains(j.Warnings, warning) }

// Judge checks a delivery's signature, age and token, each on its own, and reads its payload.
func (p Policy) Judge(d Delivery) Judgement {
	verifier := sign.Verifier{
		Scheme:    p.Scheme,
		Secrets:   p.Secrets,
		Token:     p.Token,
		Tolerance: max(p.Tolerance, time.Nanosecond), // here zero allows no difference, and there it is the default
	}
	report := verifier.Check(d.Header, d.Body, d.Arrived)

	j := Judgement{Stamp: p.Scheme.Stamp(d.Header), Secret: report.Secret}
	p.noteSignature(&j, d, report.Signature)
	p.noteAge(&j, report.Age)
	p.noteToken(&j, d, report.Token)
	p.readPayload(&j, d)
	return j
}

func (p Policy) noteSignature(j *Judgement, d Delivery, err error) {
	if err == nil {
		j.Signature = Valid
		return
	}
	j.Signature = Invalid
	j.OtherScheme = d.SchemeOtherThan(p.Scheme)
	j.warnIf(errors.Is(err, sign.ErrNoSignature), SignatureMissing)
	j.warnIf(errors.Is(err, sign.ErrMalformed), SignatureMalformed)
	j.warnIf(!errors.Is(err, sign.ErrMismatch) && j.OtherScheme != "", OtherScheme)
}

func (p Policy) noteAge(j *Judgement, err error) {
	j.SignedAt, _ = j.Stamp.Time()
	stale := errors.Is(err, sign.ErrStale)
	future := errors.Is(err, sign.ErrFuture)
	switch {
	case err != nil && !stale && !future:
		j.Age = InvalidAge
	case p.IgnoreAge:
		j.Age = Ignored
	case stale:
		j.Age = Stale
	case future:
		j.Age = Future
		j.warnIf(len(j.Stamp.Timestamp) == len("1700000000000"), Milliseconds)
	default:
		j.Age = Fresh
	}
}

func (p Policy) noteToken(j *Judgement, d Delivery, err error) {
	switch {
	case err != nil:
		j.Token = Invalid
		j.warnIf(!d.HasToken(), TokenMissing)
	case p.Token.IsZero() || !SchemeOf(p.Scheme).HasToken():
		j.Token = Unchecked
	default:
		j.Token = Valid
	}
}

// readPayload takes the event from the body, which is signed, and only warns of what is odd.
func (p Policy) readPayload(j *Judgement, d Delivery) {
	var err error
	if j.Signature == Valid || !p.Guarded {
		j.Payload, err = payload.Parse(d.Body)
	}
	event, id := d.Header.Get(EventHeader), d.Header.Get(SchemeOf(p.Scheme).EventIDHeader)
	j.Event, j.EventID = cmp.Or(j.Payload.Event, event), cmp.Or(id, j.Payload.EventID)

	j.warnIf(err != nil && j.Event != Ping, NotJSON)
	j.warnIf(event != "" && event != j.Event, EventMismatch)
	j.warnIf(j.Payload.EventID != "" && j.Payload.EventID != j.EventID, EventIDMismatch)
	j.Warnings = append(j.Warnings, Oddities(j.Payload)...)
}

func (j *Judgement) warnIf(found bool, warning Warning) {
	if found {
		j.Warnings = append(j.Warnings, warning)
	}
}
