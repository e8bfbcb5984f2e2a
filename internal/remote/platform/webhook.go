package platform

import (
	"bytes"
	"cmp"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Registration gives a vendor the address for its webhooks.
type Registration struct {
	Address string
	Token   sign.Secret // for TF Fiscal to send back; none if zero
	Body    []byte      // the user's own, in place of ours
}

// HoldsAddress reports whether what is sent has the address in it. A body of the user's may not.
func (r Registration) HoldsAddress() bool {
	return r.Body == nil || bytes.Contains(r.Body, encode(r.Address))
}

// RegisterWebhook replaces TF Fiscal's callback address. The body's field names are assumed.
func (c *Client) RegisterWebhook(registration Registration) Call[Receipt] {
	body := registration.Body
	if body == nil {
		body = encode(struct {
			URI         string `json:"uri"`
			ContentType string `json:"contentType"`
			Token       string `json:"token,omitempty"`
		}{registration.Address, "application/json", registration.Token.Reveal()})
	}
	return newCall(c, api.Request{Route: "webhook.register", Body: body}, func(r reply) (Receipt, error) {
		sent := reply{text: body}.value("uri", "url")
		return Receipt{ID: r.value("webHookId", "id"), Raw: r.text}, cmp.Or(
			r.expect("webHookId", "id", "uri", "url"),
			r.about(sent, loosely, "uri", "url"),
		)
	})
}
