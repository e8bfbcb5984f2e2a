package document

import "github.com/tffiscal-cli/tffiscal/pkg/payload"

// An Answer is what a result means for the question that was asked.
type Answer int

// The answers.
const (
	Pending Answer = iota
	Yes
	No
	Unknown // the platform has finished, and does not know
)

// A Question reads a result.
type Question func(payload.Payload) Answer

// Authorized asks whether a document has fiscal value. A status that is not documented is pending, never a yes.
func Authorized(p payload.Payload) Answer {
	switch {
	case p.Status.Authorized():
		return Yes
	case p.Status == payload.Desconhecida:
		return Unknown
	case p.Status.Final():
		return No
	}
	return Pending
}

// Cancelled asks whether a cancellation went through. Until it has, the document is still Autorizada.
func Cancelled(p payload.Payload) Answer {
	switch p.Status {
	case payload.Cancelada:
		return Yes
	case payload.CancelamentoNegado, payload.Negada, payload.Falha:
		return No
	}
	return Pending
}

// Validated asks for a verification's verdict, whatever the invoice's status.
func Validated(p payload.Payload) Answer {
	switch p.Verdict {
	case payload.Validated:
		return Yes
	case payload.Rejected:
		return No
	case payload.ValidationError:
		return Unknown
	}
	return Pending
}
