package webhookview

import (
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// DeliverySignature prints a delivery's signature alone, or with all its headers.
func (p Printer) DeliverySignature(signature, timestamp string, header http.Header) {
	r := struct {
		Signature string            `json:"signature"`
		Timestamp string            `json:"timestamp"`
		Headers   map[string]string `json:"headers,omitempty"`
	}{signature, timestamp, ui.FlatHeader(header)}
	switch {
	case p.Record(r):
	case header == nil:
		p.Send(p.Stdout, signature+"\n")
	default:
		// As the vendor spells the two token headers.
		for _, name := range delivery.TokenHeaders() {
			if values := header[name]; values != nil {
				delete(header, name)
				header[strings.ToLower(name)] = values
			}
		}
		p.Send(p.Stdout, ui.HeaderLines("", header))
	}
}
