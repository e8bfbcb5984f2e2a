package explain

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// A Diagnosis is what became of a receiver's digest.
type Diagnosis string

// The diagnoses.
const (
	SameDigest  Diagnosis = "same"        // it is the signature: the fault is elsewhere
	Mistaken    Diagnosis = "mistaken"    // the causes reproduce it
	Unexplained Diagnosis = "unexplained" // nothing known does
)

// A Report is everything to say about one delivery.
type Report struct {
	delivery.Judgement
	Body          []byte
	Arrived       time.Time
	Reconstructed bool   // Body is not what the capture holds: it was rebuilt from parsed JSON, or reread
	Reread        bool   // Body is another of the capture's readings
	Search        Result // for the signed bytes, or with Receiver, for its mistake
	Receiver      Diagnosis
}

// Difference returns where the body that the search found first departs from the given one.
func (r Report) Difference() (Difference, bool) {
	if !r.Search.Found {
		return Difference{}, false
	}
	return Compare(r.Body, r.Search.Body)
}

// Signed returns the bytes that are proven to have been signed, if any are.
func (r Report) Signed() ([]byte, bool) {
	if r.Signature == delivery.Valid {
		return r.Body, true
	}
	return r.Search.Body, r.Search.Found
}
