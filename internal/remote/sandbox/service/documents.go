package service

import (
	"cmp"
	"net/http"
	"reflect"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/registry"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The names of the states in between are inferred from a related API.
const (
	authorizing payload.Status = "AguardandoAutorizacao"
	cancelling  payload.Status = "EmProcessoDeCancelamento"
)

type documentKey struct {
	empresa  string
	document payload.Document
	id       string
}

type record struct {
	event.Facts
	kind        *doctype.Type
	company     *registry.Company
	request     packed
	environment string
	origin      string // of the links in its events
	letters     int
	events      map[string]int // how many it has of each code

	// As its XML has them. A cancellation may replace those in the facts.
	issued, authorized time.Time
	protocol           string
}

func (r *record) subject() rule.Subject { return rule.Subject{Empresa: r.Empresa, ID: r.ID} }

// outcome returns the rule for how a call's task ends. A document is what a rule's text is looked for in.
func (s *Service) outcome(r *record, route string, document []byte) rule.Rule {
	return s.Rules.Take(rule.Outcome, rule.Subject{Route: route, Empresa: r.Empresa, ID: r.ID, Body: document})
}

func isIssue(route string) bool { return strings.HasSuffix(route, ".issue") }

func (s *Service) issue(t *doctype.Type, c *registry.Company, q gateway.Request) gateway.Reply {
	if refusal, ok := q.Require("id"); !ok {
		return refusal
	}
	key := documentKey{empresa: c.ID, document: t.Document, id: q.Field("id")}
	r := s.documents[key]
	switch {
	case r == nil:
		r = &record{kind: t, company: c, Facts: event.Facts{Document: t.Document, Empresa: c.ID, ID: key.id}}
		s.documents[key] = r
		s.start(r, q)
	case r.mayStartAgain():
		s.start(r, q)
	case !isSame(t, s.requests.open(r.request), q.Body):
		return q.Refuse(http.StatusBadRequest, t.Conflict, msg.SandboxAPIConflict())
	}
	return gateway.Empty()
}

// mayStartAgain lets any type start again after a Falha, though the vendor says so only of some.
func (r *record) mayStartAgain() bool {
	return r.Status == payload.Falha || r.Status == payload.Negada && r.kind.RetriesDenied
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
	r.Status, r.Reason = authorizing, ""
	r.issued = s.Clock.Date()
	r.IssuedAt = event.Date(r.issued)

	ruled, drawn := s.outcome(r, q.Route, q.Body), s.ticket()
	if r.Number == "" && !ruled.Fail {
		r.Series, r.Number = r.company.Number(*r.kind, q.Field("serie"))
	}
	if r.Number != "" { // a second try keeps its number, and may be in another month
		r.Chave = r.company.Key(*r.kind, r.Series, r.Number, r.issued).String()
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
		r.Status, r.Reason = status, reason
		if reason == "" {
			s.authorize(r, drawn.protocol)
		}
		s.announce(r, drawn)
	})
}

func (s *Service) authorize(r *record, protocol string) {
	r.authorized, r.protocol = s.Clock.Date(), protocol
	r.Status, r.AuthorizedAt, r.Protocol = payload.Autorizada, event.Date(r.authorized), protocol
	if r.kind.HasDigest {
		r.Digest = s.Press.Digest(s.paperOf(r))
	}
	s.byChave[r.Chave] = r
}

func (s *Service) paperOf(r *record) paper.Document {
	key, _ := chave.Parse(r.Chave) // it is our own
	return paper.Document{
		Key: key, Request: s.requests.open(r.request), Company: r.company.Request,
		IssuedAt: r.issued, AuthorizedAt: r.authorized, Protocol: r.protocol,
	}
}

// announce sends the event for a document's status, if the vendor has one.
func (s *Service) announce(r *record, drawn ticket) {
	if s.hook == nil {
		return
	}
	switch name := r.kind.Event(r.Status); name {
	case "":
	case r.kind.CancelEnvelope:
		// The platform's own id for an invoice is any number that no other has.
		invoice := strings.TrimLeft(r.protocol[len("13526"):], "0")
		data := event.Cancellation{InvoiceID: event.Nullable(invoice), Chave: r.Chave, Protocol: event.Nullable(drawn.protocol)}
		s.Courier.Publish(s.hook, event.Envelope(name, drawn.eventID, s.Clock.Date(), event.Marshal(data)), r.subject())
	default:
		facts := s.withLinks(r.Facts, r.origin)
		if facts.Status == payload.Falha {
			facts.Status = payload.Negada
		}
		s.Courier.Publish(s.hook, facts.Event(name, drawn.eventID), r.subject())
	}
}

// onDocument finds the document that a route names.
func (s *Service) onDocument(t doctype.Type, handle func(*record, gateway.Request) gateway.Reply) gateway.Handler {
	return s.companies.In(func(c *registry.Company, q gateway.Request) gateway.Reply {
		if r := s.documents[documentKey{empresa: c.ID, document: t.Document, id: q.Params["id"]}]; r != nil {
			return handle(r, q)
		}
		return noDocument(q)
	})
}

func noDocument(q gateway.Request) gateway.Reply {
	return q.Refuse(http.StatusNotFound, gateway.NoDocument, msg.SandboxAPINoDocument())
}
