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
	j := Judgement{Stamp: p.Scheme.Stamp(d.Header)}
	p.judgeSignature(&j, d)
	p.judgeAge(&j, d)
	p.judgeToken(&j, d)
	p.readPayload(&j, d)
	return j
}

func (p Policy) judgeSignature(j *Judgement, d Delivery) {
	var err error
	for i, secret := range p.Secrets {
		if err = j.Stamp.CheckSignature(secret, d.Body); err == nil {
			j.Signature, j.Secret = Valid, i
			return
		}
	}
	j.Signature = Invalid
	j.warnIf(errors.Is(err, sign.ErrNoSignature), SignatureMissing)
	j.warnIf(errors.Is(err, sign.ErrMalformed), SignatureMalformed)
	j.OtherScheme = d.SchemeOtherThan(p.Scheme)
	j.warnIf(!errors.Is(err, sign.ErrMismatch) && j.OtherScheme != "", OtherScheme)
}

func (p Policy) judgeAge(j *Judgement, d Delivery) {
	j.SignedAt, _ = j.Stamp.Time()
	switch err := j.Stamp.CheckAge(d.Arrived, p.Tolerance); {
	case errors.Is(err, sign.ErrTimestamp):
		j.Age = InvalidAge
	case p.IgnoreAge:
		j.Age = Ignored
	case errors.Is(err, sign.ErrStale):
		j.Age = Stale
	case errors.Is(err, sign.ErrFuture):
		j.Age = Future
		j.warnIf(len(j.Stamp.Timestamp) == len("1700000000000"), Milliseconds)
	default:
		j.Age = Fresh
	}
}

func (p Policy) judgeToken(j *Judgement, d Delivery) {
	switch {
	case p.Token.IsZero() || !SchemeOf(p.Scheme).HasToken():
		j.Token = Unchecked
	case slices.ContainsFunc(d.Header[TokenHeader], p.Token.Matches), slices.ContainsFunc(d.Header[AltTokenHeader], p.Token.Matches):
		j.Token = Valid
	default:
		j.Token = Invalid
		j.warnIf(!d.HasToken(), TokenMissing)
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
