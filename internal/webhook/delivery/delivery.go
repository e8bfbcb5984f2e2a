// Package delivery is one webhook delivery: its headers and body, judging it,
// and posting it. It knows nothing of how one was saved or why one fails.
package delivery

import (
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The headers of a delivery. Only the timestamp is covered by the signature.
const (
	EventHeader      = "X-Tffiscal-Event"
	EventIDHeader    = "X-Tffiscal-Event-Id"
	DeliveryIDHeader = "X-Tffiscal-Delivery-Id"
	TimestampHeader  = "X-Tffiscal-Timestamp"
	SignatureHeader  = "X-Tffiscal-Signature"
	TokenHeader      = "Token"
	AltTokenHeader   = "X-Token"

	EmissaoEventIDHeader   = "Emissao-Event-Id"
	EmissaoSignatureHeader = "Emissao-Signature"
)

// Ping is the event that TF Fiscal sends when an address is saved in its
// console. It is outside the catalogue, and its body is not documented.
const Ping = "webhook.verify"

// BreakerLimit is how many failed deliveries in a row make TF Fiscal disable a webhook.
const BreakerLimit = 10

// TokenHeaders lists the two headers that carry TF Fiscal's token.
func TokenHeaders() []string { return []string{TokenHeader, AltTokenHeader} }

// A Delivery is a request as it arrived, or as it will be sent.
type Delivery struct {
	Header  http.Header
	Body    []byte
	Arrived time.Time // the moment at which its age is judged
}

// Uses reports whether the delivery has any of a scheme's headers.
func (d Delivery) Uses(scheme sign.Scheme) bool {
	for _, name := range SchemeOf(scheme).Headers() {
		if len(d.Header[name]) > 0 {
			return true
		}
	}
	return false
}

// HasToken reports whether the delivery has either token header.
func (d Delivery) HasToken() bool {
	return len(d.Header[TokenHeader])+len(d.Header[AltTokenHeader]) > 0
}

// SchemeOtherThan returns another scheme whose headers the delivery has, or "".
func (d Delivery) SchemeOtherThan(expected sign.Scheme) sign.Scheme {
	for _, name := range SchemeNames() {
		if name != SchemeOf(expected).Name && d.Uses(name) {
			return name
		}
	}
	return ""
}
