package inbox

import (
	"crypto/sha256"
	"net/http"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A State is where an event stands.
type State string

// The states.
const (
	Stored    State = "stored"    // accepted while nothing was forwarding
	Pending   State = "pending"   // accepted, and still to be forwarded
	Forwarded State = "forwarded" // the application has answered 2xx
	Dropped   State = "dropped"   // accepted, and no longer to be forwarded
	Refused   State = "refused"   // not proven authentic: never forwarded or replayed
)

// pruned is the state of what is kept of a removed event, which no listing shows.
const pruned = "pruned"

// States lists the states that can be asked for.
func States() []State { return []State{Stored, Pending, Forwarded, Dropped, Refused} }

// SmallBody is the size of the largest usual body. Real ones are about 1 KB.
const SmallBody = 16 << 10

// A Record is one delivery in the inbox.
type Record struct {
	delivery.Delivery // its token headers hold a digest
	ID                int64
	Scheme            sign.Scheme
	State             State
	Event, EventID    string
	DocumentID, Chave string
	Empresa           string // of an event with nothing but a key, that of the document with the key
	Conflict          bool   // its event id had been seen with another body
	Refusal           Refusal
	Hold              Hold   // why it was dropped, unless a user did that
	SetAside          bool   // it is pending, and none of the listener's secrets signed it
	Attempts          int    // to forward it
	LastStatus        int    // the application's last answer, or 0
	LastError         string // the start of the last body that it answered a failure with

	subject    string
	overruled  Hold // by a retry
	adoption   string
	wrongToken bool
	credit     int
	signedAt   int64
	digest     []byte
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
		Delivery:   d,
		Scheme:     scheme,
		Event:      j.Event,
		EventID:    j.EventID,
		DocumentID: j.Payload.ID,
		Chave:      j.Payload.Chave,
		Empresa:    j.Payload.Empresa,
		subject:    subjectOf(j.Payload),
		signedAt:   j.SignedAt.Unix(),
		digest:     digest[:16],
	}
	if j.OK() {
		return r
	}
	const longestName = 200
	r.Event = r.Event[:min(len(r.Event), longestName)]
	r.EventID = r.EventID[:min(len(r.EventID), longestName)]
	r.State = Refused
	r.Refusal = refusalOf(j)
	r.wrongToken = j.Token == delivery.Invalid
	r.credit = r.signs(j)
	return r
}

// subjectOf names a document. Its id alone would not: an order's NF-e and its
// CT-e may share one, and so may two companies' invoices.
func subjectOf(p payload.Payload) string {
	if p.ID == "" {
		return ""
	}
	return string(p.Document) + " " + p.Empresa + " " + p.ID
}

func (r Record) readSubject() string {
	p, _ := payload.Parse(r.Body) // a body that is not JSON is no document's
	return subjectOf(p)
}
