package service

import (
	"cmp"
	"net/http"
	"reflect"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/registry"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// outcome returns the rule for how a call's task ends. A document is what a rule's text is looked for in.
func (s *Service) outcome(r *record, route string, document []byte) rule.Rule {
	return s.Rules.Take(rule.Outcome, rule.Subject{Route: route, Empresa: r.company.ID, ID: r.id, Body: document})
}

func (s *Service) issue(t *doctype.Type, c *registry.Company, q gateway.Request) gateway.Reply {
	if refusal, ok := q.Require("id"); !ok {
		return refusal
	}
	key := documentKey{company: c, model: t.Model, id: q.Field("id")}
	r := s.documents[key]
	switch {
	case r == nil:
		r = &record{kind: t, company: c, id: key.id}
		s.documents[key] = r
		s.start(r, q)
	case r.mayStartAgain():
		s.start(r, q)
	case !isSame(t, s.requests.open(r.request), q.Body):
		return q.Refuse(http.StatusBadRequest, t.Conflict, msg.SandboxAPIConflict())
	}
	return gateway.Empty()
}

// isSame compares by value, so that spelling and order do not count.
func isSame(t *doctype.Type, first, again []byte) bool {
	compared := "@this"
	if t.Invoice {
		compared = "{cliente,itens}"
	}
	return reflect.DeepEqual(gjson.GetBytes(first, compared).Value(), gjson.GetBytes(again, compared).Value())
}

// start settles at once how a document will end, and lets it end later.
func (s *Service) start(r *record, q gateway.Request) {
	r.request, r.origin = s.requests.pack(q.Body), q.Origin()
	r.environment = cmp.Or(q.Field("ambienteEmissao"), string(payload.Homologacao))
	r.status, r.reason = authorizing, ""
	r.issued = s.Clock.Date()

	ruled, drawn := s.outcome(r, q.Route, q.Body), s.ticket()
	if r.number == "" && !ruled.Fail {
		r.series, r.number = r.company.Number(*r.kind, q.Field("serie"))
	}
	if r.number != "" { // a second try keeps its number, and may be in another month
		r.chave = r.company.Key(*r.kind, r.series, r.number, r.issued).String()
	}
	status, reason := payload.Negada, ""
	switch {
	case ruled.Stall:
		return
	case ruled.Fail:
		status, reason = payload.Falha, "Falha simulada antes da numeração"
	case ruled.Reject != "":
		reason = s.judge.Reason(*r.kind, ruled.Reject, r.kind.SampleDenial)
	default:
		reason = s.judge.Denial(*r.kind, q.Body, r.company.Issuer)
	}
	s.later(func() {
		r.status, r.reason = status, reason
		if reason == "" {
			s.authorize(r, drawn.protocol)
		}
		s.announce(r, drawn)
	})
}

func (s *Service) authorize(r *record, protocol string) {
	r.status, r.authorization = payload.Autorizada, receipt{protocol, s.Clock.Date()}
	if r.kind.HasDigest {
		r.digest = s.Press.Digest(s.paperOf(r))
	}
	s.byChave[r.chave] = r
}

// announce sends the event for a document's status, if the vendor has one.
func (s *Service) announce(r *record, drawn ticket) {
	if s.hook == nil {
		return
	}
	switch name := r.kind.Event(r.status); name {
	case "":
	case r.kind.CancelEnvelope:
		// The platform's own id for an invoice is any number that no other has.
		invoice := strings.TrimLeft(r.authorization.protocol[len("13526"):], "0")
		data := event.Cancellation{InvoiceID: event.Nullable(invoice), Chave: r.chave, Protocol: event.Nullable(drawn.protocol)}
		s.Courier.Publish(s.hook, event.Envelope(name, drawn.eventID, s.Clock.Date(), event.Marshal(data)), r.subject())
	default:
		facts := s.withLinks(r.facts(), r.origin)
		if facts.Status == payload.Falha {
			facts.Status = payload.Negada
		}
		s.Courier.Publish(s.hook, facts.Event(name, drawn.eventID), r.subject())
	}
}

// onDocument finds the document that a route names.
func (s *Service) onDocument(t doctype.Type, handle func(*record, gateway.Request) gateway.Reply) gateway.Handler {
	return s.companies.In(func(c *registry.Company, q gateway.Request) gateway.Reply {
		if r := s.documents[documentKey{company: c, model: t.Model, id: q.Params["id"]}]; r != nil {
			return handle(r, q)
		}
		return noDocument(q)
	})
}

func noDocument(q gateway.Request) gateway.Reply {
	return q.Refuse(http.StatusNotFound, gateway.NoDocument, msg.SandboxAPINoDocument())
}
