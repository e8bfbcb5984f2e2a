// Package event writes the bodies of TF Fiscal's webhook events, in the documented
// shapes. A field that it is given no value for is null: only what is named Sample is
// made up. The Emissao page gives no envelope, so that of its samples is assumed.
package event

import (
	"bytes"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// ResultFields lists a result's fields in the order that the vendor documents.
func ResultFields(document payload.Document) []string {
	t := doctype.Of(document)
	fields := []string{"tipo", "empresaId"}
	for _, name := range []string{
		"Id", "Status", "MotivoStatus", "Link" + t.PDF, "LinkXml", "Numero", "Serie", "ChaveAcesso",
		"DataEmissao", "DataAutorizacao", "NumeroProtocolo", "DigestValue",
	} {
		fields = append(fields, t.Name+name)
	}
	return fields
}

// Facts are what is known of a document, whatever its status.
type Facts struct {
	Document               payload.Document
	Empresa, ID            string
	Status                 payload.Status
	Reason                 string
	PDF, XML               string
	Number, Series, Chave  string
	IssuedAt, AuthorizedAt string
	Protocol, Digest       string
}

// Reported returns the facts that a result with this status carries, as the vendor's tables say.
func (f Facts) Reported() Facts {
	switch f.Status {
	case payload.Autorizada:
		f.Reason = ""
	case payload.Cancelada:
		f.Reason, f.Digest = "", ""
	case payload.CancelamentoNegado:
		f.PDF, f.AuthorizedAt = "", ""
	default:
		f.PDF, f.XML, f.AuthorizedAt, f.Protocol, f.Digest = "", "", "", "", ""
	}
	if !doctype.Of(f.Document).HasDigest {
		f.Digest = ""
	}
	return f
}

// Result writes the bare result object, with null for a field that has no value.
func (f Facts) Result() []byte {
	f = f.Reported()
	values := []string{
		string(f.Document), f.Empresa, f.ID, string(f.Status), f.Reason, f.PDF, f.XML, f.Number, f.Series, f.Chave,
		f.IssuedAt, f.AuthorizedAt, f.Protocol, f.Digest,
	}
	var members [][]byte
	for i, name := range ResultFields(f.Document) {
		members = append(members, slices.Concat(Marshal(name), []byte(":"), Marshal(Nullable(values[i]))))
	}
	return slices.Concat([]byte("{"), bytes.Join(members, []byte(",")), []byte("}"))
}

// Event returns the result as an event.
func (f Facts) Event(name, id string) delivery.Event {
	return delivery.Event{Name: name, ID: id, Body: f.Result()}
}
