package view

import (
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// DeliverySignature prints a delivery's signature alone, or with all its headers.
func (p *Printer) DeliverySignature(signature, timestamp string, header http.Header) {
	r := struct {
		Signature string            `json:"signature"`
		Timestamp string            `json:"timestamp"`
		Headers   map[string]string `json:"headers,omitempty"`
	}{signature, timestamp, flatHeader(header)}
	switch {
	case record(p, r):
	case header == nil:
		p.send(p.out, signature+"\n")
	default:
		// As the vendor spells the two token headers.
		for _, name := range delivery.TokenHeaders() {
			if values := header[name]; values != nil {
				delete(header, name)
				header[strings.ToLower(name)] = values
			}
		}
		p.send(p.out, headerLines("", header))
	}
}
