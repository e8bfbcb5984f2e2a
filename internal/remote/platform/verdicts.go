package platform

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// VerifyKey asks for the verdict on another company's invoice.
func (c *Client) VerifyKey(key string) Call[payload.Payload] {
	return newCall(c, api.Request{Route: "nfe.verify_key", Params: api.Params{"chave": key}}, verdictOn(key))
}

// VerifyXML submits an invoice, untouched, since it carries its own signature.
// With force, a verdict from the last 24 hours is not reused.
func (c *Client) VerifyXML(key string, xml []byte, force bool) Call[payload.Payload] {
	header := http.Header{"Content-Type": {"application/xml"}}
	if force {
		header.Set(forceHeader, "true")
	}
	request := api.Request{Route: verifyXMLRoute, Params: api.Params{"chave": key}, Body: xml, Header: header}
	return newCall(c, request, verdictOn(key))
}

// verdictOn takes a reply about the invoice that has no validationStatus for a verdict still to come.
func verdictOn(key string) func(reply) (payload.Payload, error) {
	return func(r reply) (payload.Payload, error) {
		var verdict payload.Payload
		if len(r.text) > 0 {
			verdict, _ = payload.NFe.ParseStatus(r.text)
			understood := verdict.Kind == payload.KindVerdict || verdict.Kind == payload.KindStatus
			if !understood && !gjson.GetBytes(r.text, "chaveAcesso").Exists() {
				return payload.Payload{}, wrongReply{field: "validationStatus"}
			}
		}
		verdict.Kind = payload.KindVerdict
		verdict.Document = payload.NFe
		verdict.Chave = key

		isInvoice := func(got, want string) bool { return loosely(got, want) || loosely(got, "NFC-e") }
		return verdict, cmp.Or(
			r.aboutKey(key),
			contradiction(verdict),
			r.about(string(payload.NFe), isInvoice, "tipo"),
		)
	}
}

// contradiction refuses a VALIDATED beside a status or a code for which the vendor's pages give REJECTED.
func contradiction(verdict payload.Payload) error {
	worthless := []payload.Status{payload.Cancelada, payload.Denegada, payload.Inutilizada, payload.NaoEncontrada}
	switch {
	case verdict.Verdict != payload.Validated:
	case slices.Contains(worthless, verdict.Status):
		return wrongReply{field: "status", got: string(verdict.Status)}
	case verdict.CStat != "" && !doctype.Authorizes(verdict.CStat):
		return wrongReply{field: "cStat", got: verdict.CStat}
	}
	return nil
}
