package inbox

import (
	"crypto/sha256"
	"net/http"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A State is where an event stands.
type State string

// The states.
const (
	Stored    State = "stored"    // accepted while nothing was forwarding
	Pending   State = "pending"   // accepted, and still to be forwarded
	Forwarded State = "forwarded" // the application has answered 2xx
	Refused   State = "refused"   // not proven authentic: never forwarded or replayed
)

// States lists the states that can be asked for.
func States() []State { return []State{Stored, Pending, Forwarded, Refused} }

// A Refusal is why a delivery was not accepted.
type Refusal string

// The refusals.
const (
	Unsigned     Refusal = "unsigned"
	BadSignature Refusal = "signature"
	BadToken     Refusal = "token"
	BadTimestamp Refusal = "timestamp"
)

// A Record is one delivery in the inbox.
type Record struct {
	delivery.Delivery // its token headers hold a digest
	ID                int64
	Scheme            sign.Scheme
	State             State
	Event, EventID    string
	DocumentID, Chave string
	Conflict          bool // its event id had been seen with another body
	Refusal           Refusal
	Attempts          int // to forward it
	LastStatus        int // the application's last answer, or 0

	credit   int
	signedAt int64
	digest   []byte
}

// AsEvent returns what is sent when the record is forwarded or replayed.
func (r Record) AsEvent() delivery.Event {
	return delivery.Event{Name: r.Event, ID: r.EventID, Body: r.Body}
}

// PublicHeader returns the headers without the token's digest.
func (r Record) PublicHeader() http.Header {
	header := r.Header.Clone()
	for _, name := range delivery.TokenHeaders() {
		header.Del(name)
	}
	return header
}

// judged returns the record of a delivery.
func judged(scheme sign.Scheme, d delivery.Delivery, j delivery.Judgement) Record {
	digest := sha256.Sum256(d.Body)
	r := Record{
		Delivery: d, Scheme: scheme, Event: j.Event, EventID: j.EventID, DocumentID: j.Payload.ID, Chave: j.Payload.Chave,
		signedAt: j.SignedAt.Unix(), digest: digest[:16],
	}
	switch {
	case j.OK():
		return r
	case j.Has(delivery.SignatureMissing) || j.Has(delivery.SignatureMalformed):
		r.Refusal = Unsigned
	case j.Signature == delivery.Invalid:
		r.Refusal = BadSignature
	case j.Token == delivery.Invalid:
		r.Refusal = BadToken
	default:
		r.Refusal = BadTimestamp
	}
	const longestName = 200
	r.Event, r.EventID = r.Event[:min(len(r.Event), longestName)], r.EventID[:min(len(r.EventID), longestName)]
	if r.State = Refused; r.Refusal != Unsigned {
		r.credit = credit(d, j)
	}
	return r
}

// credit is how likely it is that the vendor sent a refused delivery with a signature after all.
func credit(d delivery.Delivery, j delivery.Judgement) int {
	n := 1
	for _, evidence := range []bool{len(d.Body) <= smallBody, j.Age == delivery.Fresh, j.Token == delivery.Valid, j.Signature == delivery.Valid} {
		if evidence {
			n++
		}
	}
	return n
}
