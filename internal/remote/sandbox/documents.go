package sandbox

import (
	"cmp"
	"fmt"
	"net/http"
	"reflect"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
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
	kind        doctype.Type
	body        []byte
	environment string
	paper       paper.Document
	letters     int
	serial      int // the platform's own id for it
}

func (s *Sandbox) issue(t doctype.Type, c *company, q request) reply {
	if refusal, ok := q.require("id"); !ok {
		return refusal
	}
	key := documentKey{empresa: c.ID, document: t.Document, id: q.field("id")}
	if s.springs(throttle, key, q.body) {
		answer := q.envelopeError(http.StatusTooManyRequests, "10009006", msg.SandboxAPIQuota())
		answer.header = http.Header{"Retry-After": {"1"}}
		return answer
	}
	if s.springs(flood, key, q.body) {
		return q.listError(http.StatusBadRequest, "10004002", msg.SandboxAPIFlood())
	}
	r := s.documents[key]
	switch {
	case r == nil:
		r = &record{kind: t, serial: s.next(), Facts: event.Facts{Document: t.Document, Empresa: c.ID, ID: key.id}}
		s.documents[key] = r
		s.start(r, c, q)
	case r.mayStartAgain():
		s.start(r, c, q)
	case !r.sameAs(q.body):
		return q.listError(http.StatusBadRequest, t.Conflict, msg.SandboxAPIConflict())
	}
	if s.springs(lose, key, q.body) {
		return reply{}
	}
	return reply{status: http.StatusOK}
}

// mayStartAgain lets any type start again after a Falha, though the vendor says so only of some.
func (r *record) mayStartAgain() bool {
	return r.Status == payload.Falha || r.Status == payload.Negada && r.kind.RetriesDenied
}

// sameAs compares by value, so that spelling and order do not count.
func (r *record) sameAs(body []byte) bool {
	compared := "@this"
	if r.kind.Invoice {
		compared = "{cliente,itens}"
	}
	return reflect.DeepEqual(gjson.GetBytes(r.body, compared).Value(), gjson.GetBytes(body, compared).Value())
}

// start numbers a document at once, since the timers that decide may fire in any order.
func (s *Sandbox) start(r *record, c *company, q request) {
	r.body = q.body
	r.environment = cmp.Or(q.field("ambienteEmissao"), string(payload.Homologacao))
	r.Status = authorizing
	r.Reason = ""
	r.paper.IssuedAt = s.Now()
	r.IssuedAt = event.Date(s.Now())
	if r.Number == "" && !fail.in(r.body) {
		c.number(r, seriesOf(q), s.Now())
	}
	if !stall.in(r.body) {
		s.later(func() { s.decide(r, c) })
	}
}

func (s *Sandbox) decide(r *record, c *company) {
	denial := s.denial(r, c)
	switch {
	case fail.in(r.body):
		r.Status = payload.Falha
		r.Reason = "Falha simulada antes da numeração"
	case denial != "":
		r.Status = payload.Negada
		r.Reason = denial
	default:
		r.Status = payload.Autorizada
		r.AuthorizedAt = event.Date(s.Now())
		r.Protocol = s.protocol()
		r.paper.Key, _ = chave.Parse(r.Chave)
		r.paper.Request, r.paper.Company, r.paper.Protocol, r.paper.AuthorizedAt = r.body, c.body, r.Protocol, s.Now()
		r.Digest = s.press.Digest(r.paper)
		s.byChave[r.Chave] = r
	}
	s.announce(r)
}

func (s *Sandbox) protocol() string { return fmt.Sprintf("135%02d%010d", s.Now().Year()%100, s.next()) }

// announce sends the event for a document's status, if the vendor has one.
func (s *Sandbox) announce(r *record) {
	name := r.kind.Event(r.Status)
	if name == "" || s.webhook.target == nil {
		return
	}
	if name == r.kind.CancelEnvelope {
		data := event.Cancellation{InvoiceID: event.Nullable(strconv.Itoa(r.serial)), Chave: r.Chave, Protocol: event.Nullable(s.protocol())}
		s.publish(event.Envelope(name, delivery.NewID(), s.Now(), event.Marshal(data)))
		return
	}
	facts := s.withLinks(r.Facts)
	if facts.Status == payload.Falha {
		facts.Status = payload.Negada
	}
	s.publish(delivery.Event{Name: name, ID: delivery.NewID(), Body: facts.Result()})
}

// onDocument finds the document that a route names.
func (s *Sandbox) onDocument(t doctype.Type, handle func(*record, request) reply) handler {
	return s.inCompany(func(c *company, q request) reply {
		r := s.documents[documentKey{empresa: c.ID, document: t.Document, id: q.params["id"]}]
		if r == nil {
			return q.noDocument()
		}
		return handle(r, q)
	})
}

func (q request) noDocument() reply {
	return q.listError(http.StatusNotFound, "NFe0001", msg.SandboxAPINoDocument())
}
