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

// The calls that only an NF-e has.

// A Correction is the body of a correction letter. Its field names are inferred.
type Correction struct {
	ID          string              `json:"id"`
	Environment payload.Environment `json:"ambienteEmissao"`
	Sequence    int                 `json:"numero"`
	Text        string              `json:"correcao"`
	Invoice     Invoice             `json:"nfe"`
}

// An Invoice names the NF-e that a letter corrects.
type Invoice struct {
	ID    string `json:"id"`
	Chave string `json:"chaveAcesso,omitempty"`
}

// Body writes the letter's request.
func (letter Correction) Body() []byte { return encode(letter) }

// Correct sends a correction letter's body. The API registers it before it answers.
func (c *Client) Correct(t doctype.Type, invoice string, body []byte) Call[Acceptance] {
	letterID := gjson.GetBytes(body, "id").String()
	key := gjson.GetBytes(body, "nfe.chaveAcesso").String()
	letterOrInvoice := func(got, want string) bool { return got == want || got == letterID }
	notAnotherType := func(got, want string) bool { return loosely(got, want) || !isDocumentType(got) }

	return newCall(c, documentRequest(t, "correct", invoice, body), func(r reply) (Acceptance, error) {
		err := cmp.Or(
			r.about(invoice, letterOrInvoice, "id", "nfeId"),
			r.aboutKey(key),
			r.about(string(t.Document), notAnotherType, "tipo"), // a letter may have a type of its own
			r.about(c.Empresa, exactly, "empresaId"),
			r.part("nfe").about(invoice, exactly, "id"),
			r.part("nfe").aboutKey(key),
		)
		status := r.anyStatus(t, invoice)
		if status.CStat == "" {
			status.CStat = r.value("cStat")
			status.Reason = cmp.Or(status.Reason, r.value("xMotivo"))
		}
		if err == nil && !r.saysNothing() && !status.Status.Final() && status.CStat == "" {
			err = r.expect("protocolo", "numeroProtocolo", "protocoloAutorizacao", "nProt", "id", "status", "success")
		}
		return Acceptance{Raw: r.text, Status: status}, err
	})
}

// aboutKey refuses a reply that names another invoice, under the vendor's names for a key or SEFAZ's.
func (r reply) aboutKey(key string) error {
	return r.about(key, loosely, "chaveAcesso", "chave", "nfeChaveAcesso", "chNFe")
}

func isDocumentType(name string) bool {
	for _, document := range append(doctype.Documents(), payload.NFSe) {
		if loosely(name, string(document)) {
			return true
		}
	}
	return false
}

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

// contradiction refuses a VALIDATED beside a status for which the vendor's pages give REJECTED.
func contradiction(verdict payload.Payload) error {
	worthless := []payload.Status{payload.Cancelada, payload.Denegada, payload.Inutilizada, payload.NaoEncontrada}
	if verdict.Verdict == payload.Validated && slices.Contains(worthless, verdict.Status) {
		return wrongReply{field: "status", got: string(verdict.Status)}
	}
	return nil
}
