// Package doctype has the tables of fiscal documents: the layouts of their XML, and the
// types that the platform issues. All that tells an NF-e from a CT-e is in its rows.
package doctype

import (
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Type is one kind of document. Its behaviour is as the vendor's pages give it.
type Type struct {
	Name     string // its command, and the start of its routes' names and of its result's fields
	Document payload.Document
	Model    string // in its access key
	Emitter  string // the tpEmit of a company's own document, if its key has one
	PDF      string // what its PDF is called, in the name of the link
	Conflict string // the error for an id that is in use with other content

	// RetriesDenied: a denied document may be corrected and sent again under its id.
	RetriesDenied bool
	// RetriesFailed: so may one that ended as Falha.
	RetriesFailed bool
	// FailureIsDenial: a Falha is reported by webhook as Negada, maybe before it had a number.
	FailureIsDenial bool

	// CancelsAtOnce: the call itself confirms a cancellation.
	CancelsAtOnce bool
	// CancelEnvelope is the event of a cancellation, if that is an envelope and not a result.
	CancelEnvelope string
	// CancelReplacesProtocol: a cancelled result has the cancellation's date and protocol.
	CancelReplacesProtocol bool

	HasDigest bool // its result carries the signature's digest
	Invoice   bool // it takes correction letters, and another company's can be verified

	// Refusals in the style of SEFAZ's, for samples.
	SampleDenial, SampleCancelDenial string
}

// All lists the types.
func All() []Type {
	return []Type{
		{
			Name: "nfe", Document: payload.NFe, Model: "55", PDF: "Danfe",
			Conflict:      "10004032",
			RetriesDenied: true, CancelsAtOnce: true, CancelEnvelope: "invoice.canceled", Invoice: true,
			SampleDenial:       "778 - Rejeição: o NCM informado não existe",
			SampleCancelDenial: "501 - Rejeição: o prazo de cancelamento terminou",
		},
		{
			Name: "cte", Document: payload.CTe, Model: "57", PDF: "Dacte",
			Conflict:      "10017030",
			RetriesFailed: true, HasDigest: true,
			SampleDenial:       "519 - Rejeição: CFOP inválido para a operação",
			SampleCancelDenial: "220 - Rejeição: autorizado há mais de 168 horas",
		},
		{
			Name: "dce", Document: payload.DCe, Model: "99", Emitter: "2", PDF: "Dace",
			Conflict:      "10019030",
			RetriesFailed: true, FailureIsDenial: true, CancelReplacesProtocol: true, HasDigest: true,
			SampleDenial:       "225 - Rejeição: o XML não segue o esquema",
			SampleCancelDenial: "594 - Rejeição: sequência do evento acima da permitida",
		},
	}
}

// Of returns a document's row, or the zero Type if the platform does not issue it.
func Of(document payload.Document) Type {
	for _, t := range All() {
		if t.Document == document {
			return t
		}
	}
	return Type{}
}

// Documents lists the types by their names on paper.
func Documents() []payload.Document {
	var documents []payload.Document
	for _, t := range All() {
		documents = append(documents, t.Document)
	}
	return documents
}

// IDColumns lists the headers under which a table may hold documents' ids.
func IDColumns() []string {
	headers := []string{"id", "ids"}
	for _, t := range All() {
		headers = append(headers, t.Name+"id")
	}
	return headers
}

// CouldHaveKey is false for the key of another type's model. What is no key at all says nothing.
func (t Type) CouldHaveKey(key string) bool {
	model := chave.Check([]byte(key), 0).Key.Fields().Model
	return model == "" || t.Layout().HasModel(model)
}

// Event names the webhook event that the vendor sends when a document reaches
// a status. It is "" if the vendor sends none.
func (t Type) Event(status payload.Status) string {
	if status == payload.Cancelada && t.CancelEnvelope != "" {
		return t.CancelEnvelope
	}
	if status == payload.Falha && t.FailureIsDenial {
		status = payload.Negada
	}
	for _, event := range payload.Events() {
		if event.Kind == payload.KindResult && event.Document == t.Document && event.Status == status {
			return event.Name
		}
	}
	return ""
}

// TellsOfCancellation reports a status or an event that says that its document is cancelled.
func TellsOfCancellation(p payload.Payload) bool {
	return p.Status == payload.Cancelada || p.Event != "" && p.Event == Of(p.Document).CancelEnvelope
}
