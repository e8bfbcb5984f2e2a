package inbox

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"net/http"
	"slices"
	"strings"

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
	digest   [sha256.Size]byte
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
	r := Record{
		Delivery: d, Scheme: scheme, Event: j.Event, EventID: j.EventID, DocumentID: j.Payload.ID, Chave: j.Payload.Chave,
		signedAt: j.SignedAt.Unix(), digest: sha256.Sum256(d.Body),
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
	// Credit is how likely it is that the vendor sent it after all.
	for _, evidence := range []bool{true, j.Age == delivery.Fresh, j.Token == delivery.Valid, j.Signature == delivery.Valid} {
		if evidence && r.Refusal != Unsigned {
			r.credit++
		}
	}
	const longestName = 200
	r.State, r.Event, r.EventID = Refused, r.Event[:min(len(r.Event), longestName)], r.EventID[:min(len(r.EventID), longestName)]
	return r
}

// keep returns the headers that are stored: the vendor's, with a digest for the
// token. Any other could be a proxy's credential.
func (s *Store) keep(scheme sign.Scheme, header http.Header) http.Header {
	kept := http.Header{}
	for _, name := range append(delivery.Headers(scheme), "Content-Type") {
		if values := header[name]; values != nil {
			kept[name] = values
		}
	}
	for _, name := range delivery.TokenHeaders() {
		// A header that repeats would otherwise be a cheap way to fill the file.
		if tokens := header[name]; len(tokens) > 0 {
			kept[name] = []string{s.tokenDigest(tokens[0])}
		}
	}
	return kept
}

func (s *Store) tokenDigest(token string) string {
	mac := hmac.New(sha256.New, s.salt)
	mac.Write([]byte(token))
	return hex.EncodeToString(mac.Sum(nil))
}

func encodeHeader(header http.Header) string {
	lines := make([]string, 0, len(header))
	for name, values := range header {
		for _, value := range values {
			lines = append(lines, name+": "+value+"\n")
		}
	}
	slices.SortStableFunc(lines, func(a, b string) int {
		return strings.Compare(a[:strings.IndexByte(a, ':')], b[:strings.IndexByte(b, ':')])
	})
	return strings.Join(lines, "")
}

func decodeHeader(text string) http.Header {
	header := http.Header{}
	for line := range strings.Lines(text) {
		name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), ": ")
		header.Add(name, value)
	}
	return header
}
