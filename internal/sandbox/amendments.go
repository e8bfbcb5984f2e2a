package sandbox

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func (s *Sandbox) cancel(r *record, q request) reply {
	switch {
	case r.Status == payload.Cancelada || r.Status == cancelling:
	case !r.Status.Authorized():
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINotAuthorized())
	case r.Document == payload.NFe: // documented as confirmed by the call itself
		s.finishCancelling(r)
	default:
		r.Status, r.Reason = cancelling, ""
		s.later(func() { s.finishCancelling(r) })
	}
	return reply{status: http.StatusOK}
}

func (s *Sandbox) finishCancelling(r *record) {
	if noCancel.in(r.body) {
		r.Status, r.Reason = payload.CancelamentoNegado, sample.Reason(r.Document, payload.CancelamentoNegado)
		s.announce(r.Facts)
		return
	}
	r.Status = payload.Cancelada
	switch r.Document {
	case payload.NFe:
		data := sample.Registration{InvoiceID: r.Number, Chave: r.Chave, Protocol: s.protocol()}
		s.publish(sample.Envelope("invoice.canceled", delivery.NewID(), s.Now(), sample.Marshal(data)))
	case payload.DCe:
		r.AuthorizedAt, r.Protocol = sample.Date(s.Now()), s.protocol()
	}
	s.announce(r.Facts)
}

// correct answers with the protocol, and sends nothing: that event is reserved.
func (s *Sandbox) correct(c *company, q request) reply {
	if refusal, ok := q.require("id", "ambienteEmissao", "numero", "correcao", "nfe.id"); !ok {
		return refusal
	}
	r := s.documents[documentKey{c.ID, payload.NFe, q.field("nfe.id")}]
	letter := document.Letter{Text: q.field("correcao"), Sequence: int(gjson.GetBytes(q.body, "numero").Int())}
	switch {
	case r == nil:
		return q.noDocument()
	case !r.Status.Authorized():
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINotAuthorized())
	case letter.Check() != nil || letter.Sequence != r.letters+1 || q.field("ambienteEmissao") != r.environment:
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadLetter())
	}
	r.letters++
	return success(struct {
		ID       string `json:"id"`
		Sequence int    `json:"numero"`
		Protocol string `json:"protocolo"`
	}{q.field("id"), letter.Sequence, s.protocol()})
}
