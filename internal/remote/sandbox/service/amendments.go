package service

import (
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/registry"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func notAuthorized(q gateway.Request) gateway.Reply {
	return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPINotAuthorized())
}

func (s *Service) cancel(r *record, q gateway.Request) gateway.Reply {
	switch {
	case r.status == payload.Cancelada || r.status == cancelling:
		return gateway.Empty()
	case !r.status.Authorized():
		return notAuthorized(q)
	}
	r.status, r.reason = cancelling, ""
	ruled, drawn := s.outcome(r, q.Route, s.requests.open(r.request)), s.ticket()
	finish := func() {
		switch {
		case ruled.Fail:
			r.status, r.reason = payload.CancelamentoNegado, "Falha simulada no cancelamento"
		case ruled.Reject != "":
			r.status, r.reason = payload.CancelamentoNegado, s.judge.Reason(*r.kind, ruled.Reject, r.kind.SampleCancelDenial)
		case r.kind.CancelReplacesProtocol:
			r.status, r.cancellation = payload.Cancelada, &receipt{drawn.protocol, s.Clock.Date()}
		default:
			r.status = payload.Cancelada
		}
		s.announce(r, drawn)
	}
	switch {
	case ruled.Stall:
	case r.kind.CancelsAtOnce:
		finish()
	default:
		s.later(finish)
	}
	return gateway.Empty()
}

// correct answers with the protocol, and sends nothing: that event is reserved.
func (s *Service) correct(t doctype.Type, c *registry.Company, q gateway.Request) gateway.Reply {
	invoice := "nfe.chaveAcesso"
	if q.Field("nfe.id") != "" {
		invoice = "nfe.id"
	}
	if refusal, ok := q.Require("id", "ambienteEmissao", "numero", "correcao", invoice); !ok {
		return refusal
	}
	r, key := s.documents[documentKey{company: c, model: t.Model, id: s.invoiceID(q)}], q.Field("nfe.chaveAcesso")
	letter := document.Letter{Text: q.Field("correcao"), Sequence: int(gjson.GetBytes(q.Body, "numero").Int())}
	switch {
	case r == nil || key != "" && key != r.chave:
		return noDocument(q)
	case !r.status.Authorized():
		return notAuthorized(q)
	case letter.Check() != nil || letter.Sequence != r.letters+1 || q.Field("ambienteEmissao") != r.environment:
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadLetter())
	}
	r.letters++
	return gateway.JSON(struct {
		ID       string `json:"id"`
		Sequence int    `json:"numero"`
		Protocol string `json:"protocolo"`
		Sandbox  bool   `json:"sandbox"`
	}{q.Field("id"), letter.Sequence, s.ticket().protocol, true})
}

// invoiceID returns the id of the invoice that a letter names by its id or by its key.
func (s *Service) invoiceID(q gateway.Request) string {
	id := q.Field("nfe.id")
	if keyed := s.byChave[q.Field("nfe.chaveAcesso")]; id == "" && keyed != nil {
		return keyed.id
	}
	return id
}

// An eventReply is assumed. It has the names of the event's data, and SEFAZ's own for the result.
type eventReply struct {
	event.Registration
	CStat   string `json:"cStat"`
	Reason  string `json:"xMotivo"`
	Sandbox bool   `json:"sandbox"`
}

// registerEvent handles a CT-e's event, which may be one that takes back another. Its body is any JSON.
func (s *Service) registerEvent(code, undoes string) func(*record, gateway.Request) gateway.Reply {
	return func(r *record, q gateway.Request) gateway.Reply {
		refusal, isJSON := q.Require()
		switch {
		case !isJSON:
			return refusal
		case !r.status.Authorized():
			return notAuthorized(q)
		case undoes != "" && r.events[undoes] == r.events[code]:
			return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPINothingToUndo())
		}
		if ruled := s.outcome(r, q.Route, q.Body); ruled.Reject != "" {
			cStat, reason, _ := strings.Cut(s.judge.Reason(*r.kind, ruled.Reject, ""), " - ")
			return gateway.JSON(eventReply{event.Registration{EventCode: code}, cStat, reason, true})
		}
		if r.events == nil {
			r.events = map[string]int{}
		}
		r.events[code]++
		drawn := s.ticket()
		data := event.Registration{EventCode: code, Sequence: strconv.Itoa(r.events[code]), Protocol: drawn.protocol}
		if s.hook != nil {
			s.Courier.Publish(s.hook, event.Envelope("cte.event.registered", drawn.eventID, s.Clock.Date(), event.Marshal(data)), r.subject())
		}
		return gateway.JSON(eventReply{data, "135", "Registro simulado, sem valor fiscal", true})
	}
}
