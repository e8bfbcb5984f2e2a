package sandbox

import (
	"net/http"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func (s *Sandbox) cancel(r *record, q request) reply {
	switch {
	case r.Status == payload.Cancelada || r.Status == cancelling:
	case !r.Status.Authorized():
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPINotAuthorized())
	case r.kind.CancelsAtOnce:
		s.finishCancelling(r)
	default:
		r.Status = cancelling
		r.Reason = ""
		s.later(func() { s.finishCancelling(r) })
	}
	return reply{status: http.StatusOK}
}

func (s *Sandbox) finishCancelling(r *record) {
	if noCancel.in(r.body) {
		r.Status = payload.CancelamentoNegado
		r.Reason = r.kind.SampleCancelDenial
		s.announce(r)
		return
	}
	r.Status = payload.Cancelada
	if r.kind.CancelReplacesProtocol {
		r.AuthorizedAt = event.Date(s.Now())
		r.Protocol = s.protocol()
	}
	s.announce(r)
}

// correct answers with the protocol, and sends nothing: that event is reserved.
func (s *Sandbox) correct(t doctype.Type, c *company, q request) reply {
	invoice := "nfe.chaveAcesso"
	if q.field("nfe.id") != "" {
		invoice = "nfe.id"
	}
	if refusal, ok := q.require("id", "ambienteEmissao", "numero", "correcao", invoice); !ok {
		return refusal
	}
	r := s.corrected(t, c, q)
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

// corrected finds the company's invoice that a letter names by its key, its id or both.
func (s *Sandbox) corrected(t doctype.Type, c *company, q request) *record {
	key := q.field("nfe.chaveAcesso")
	id := q.field("nfe.id")
	if keyed := s.byChave[key]; id == "" && keyed != nil {
		id = keyed.ID
	}
	r := s.documents[documentKey{empresa: c.ID, document: t.Document, id: id}]
	if r == nil || key != "" && key != r.Chave {
		return nil
	}
	return r
}
