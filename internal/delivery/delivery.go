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

// Headers lists the headers that mark a request as a delivery in a scheme.
func Headers(scheme sign.Scheme) []string {
	if scheme == sign.Emissao {
		return []string{EmissaoEventIDHeader, EmissaoSignatureHeader}
	}
	return []string{EventHeader, EventIDHeader, DeliveryIDHeader, TimestampHeader, SignatureHeader}
}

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
	for _, name := range Headers(scheme) {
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

// Other returns the scheme that is not this one.
func Other(scheme sign.Scheme) sign.Scheme {
	if scheme == sign.Emissao {
		return sign.TFFiscal
	}
	return sign.Emissao
}

func eventIDHeader(scheme sign.Scheme) string {
	if scheme == sign.Emissao {
		return EmissaoEventIDHeader
	}
	return EventIDHeader
}
