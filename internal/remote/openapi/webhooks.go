package openapi

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func webhooks() map[string]pathItem {
	items := map[string]pathItem{}
	for _, e := range append(payload.Events(), payload.Event{Name: delivery.Ping, Scheme: sign.TFFiscal}) {
		shape, notes := payloadOf(e)
		if e.Reserved {
			notes = "It is reserved, and not yet sent."
		}
		items[e.Name] = pathItem{"post": {
			ID: "on." + e.Name, Summary: "The event " + e.Name, Description: described(api.Documented, notes), Grade: api.Documented,
			Tags:        []string{string(e.Scheme) + " events"},
			Security:    []requirement{},
			Parameters:  headersOf(e),
			RequestBody: &body{Required: true, Content: inJSON(shape)},
			Responses: map[string]response{
				"2XX": {Description: "Answer within 10 seconds, or it is sent again. It may arrive twice in any case."},
			},
		}}
	}
	return items
}

func payloadOf(e payload.Event) (shape schema, notes string) {
	switch {
	case e.Name == delivery.Ping:
		return schema{}, "It is sent when the address is saved in the vendor's console. Its body is not known."
	case e.Scheme == sign.Emissao:
		return ref("EmissaoEvent"), "It is the Emissao service's, and its body is not known."
	case e.Kind == payload.KindResult:
		t := doctype.Of(e.Document)
		shape = ref(resultName(t))
		shape.Properties = map[string]schema{t.Name + "Status": {Const: string(e.Status)}}
		return shape, "Its body has no event id: take that from the header."
	}
	data := map[string]string{
		"invoice.canceled": "NFeCancellation", "invoice.cce.registered": "NFeLetter",
		"invoice.verify.completed": "Verification", "cte.event.registered": "CTeEvent",
	}
	return schema{
		Type:     "object",
		Required: []string{"version", "event_id", "event_type", "occurred_at", "data"},
		Properties: map[string]schema{
			"version": text(), "event_id": text(), "event_type": {Type: "string", Const: e.Name}, "occurred_at": text(), "data": ref(data[e.Name]),
		},
	}, ""
}

func resultName(t doctype.Type) string {
	return strings.ReplaceAll(string(t.Document), "-", "") + "Result"
}

func resultOf(t doctype.Type) schema {
	result := schema{
		Description: `Documented. A field with no value may be absent, null or "".`,
		Type:        "object",
		Required:    []string{"tipo", "empresaId", t.Name + "Id", t.Name + "Status"},
		Properties:  map[string]schema{},
	}
	for _, name := range event.ResultFields(t.Document) {
		result.Properties[name] = schema{Type: nullableText}
	}
	for _, name := range result.Required {
		result.Properties[name] = text()
	}
	result.Properties["tipo"] = schema{Type: "string", Const: string(t.Document)}
	return result
}

func headersOf(e payload.Event) []parameter {
	const formula = "the HMAC-SHA256, in lower-case hex, of the timestamp, a dot and the raw body"
	scheme := delivery.SchemeOf(e.Scheme)
	var headers []parameter
	add := func(name, description string, required bool) {
		if name != "" {
			headers = append(headers, parameter{Name: name, In: "header", Required: required, Description: description, Schema: text()})
		}
	}
	add(scheme.EventHeader, "The event's name. It is not signed.", true)
	add(scheme.EventIDHeader, "The same in every attempt: drop repeats by it. It is not signed.", true)
	add(scheme.DeliveryIDHeader, "Do not drop repeats by it.", false)
	add(scheme.TimestampHeader, "Unix seconds. Refuse one that is over 5 minutes away.", true)
	if e.Scheme == sign.Emissao {
		add(scheme.SignatureHeader, "t=TIMESTAMP,v1=SIGNATURE, which is "+formula+", keyed by the webhook's secret.", true)
		return headers
	}
	add(scheme.SignatureHeader, "It is "+formula+", keyed by the app secret.", true)
	for _, name := range delivery.TokenHeaders() {
		add(name, "The token that was registered.", false)
	}
	return headers
}
