package sandbox

import (
	"cmp"
	"fmt"
	"net/http"
	"reflect"
	"strconv"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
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
	sample.Facts
	body        []byte
	environment string
	letters     int
}

func (s *Sandbox) issue(t doctype.Type, c *company, q request) reply {
	if refusal, ok := q.require("id"); !ok {
		return refusal
	}
	key := documentKey{c.ID, t.Document, q.field("id")}
	if s.springs(throttle, key, q.body) {
		answer := q.envelopeError(http.StatusTooManyRequests, "10009006", msg.SandboxAPIQuota())
		answer.header = http.Header{"Retry-After": {"1"}}
		return answer
	}
	switch earlier := s.documents[key]; {
	case earlier == nil, earlier.Status == payload.Falha, t.Document == payload.NFe && earlier.Status == payload.Negada:
		s.start(key, c, q)
	case !earlier.sameAs(q.body):
		return q.listError(http.StatusBadRequest, t.Conflict, msg.SandboxAPIConflict())
	}
	if s.springs(lose, key, q.body) {
		return reply{}
	}
	return reply{status: http.StatusOK}
}

// sameAs compares, by value, a whole CT-e or DC-e, but only an NF-e's key fields. The
// vendor names the recipient as one; the items are our guess.
func (r *record) sameAs(body []byte) bool {
	compared := "@this"
	if r.Document == payload.NFe {
		compared = "{cliente,itens}"
	}
	return reflect.DeepEqual(gjson.GetBytes(r.body, compared).Value(), gjson.GetBytes(body, compared).Value())
}

func (s *Sandbox) start(key documentKey, c *company, q request) {
	r := &record{body: q.body, environment: cmp.Or(q.field("ambienteEmissao"), string(payload.Homologacao))}
	r.Facts = sample.Facts{Document: key.document, Empresa: c.ID, ID: key.id, Status: authorizing, IssuedAt: sample.Date(s.Now())}
	s.documents[key] = r
	if !stall.in(r.body) {
		s.later(func() { s.decide(r, c) })
	}
}

func (s *Sandbox) decide(r *record, c *company) {
	if fail.in(r.body) {
		r.Status, r.Reason = payload.Falha, "Falha simulada antes da numeração"
		// Only a DC-e's failure is sent, and as a denial.
		if denial := r.Facts; r.Document == payload.DCe {
			denial.Status = payload.Negada
			s.announce(denial)
		}
		return
	}
	number := s.next()
	r.Number, r.Series, r.Chave = strconv.Itoa(number), "1", sample.Key(r.Document, c.CNPJ, number, s.Now())
	if reject.in(r.body) {
		r.Status, r.Reason = payload.Negada, sample.Reason(r.Document, payload.Negada)
	} else {
		r.Status, r.AuthorizedAt, r.Protocol, r.Digest = payload.Autorizada, sample.Date(s.Now()), s.protocol(), sample.Digest
		s.byChave[r.Chave] = r
	}
	s.announce(r.Facts)
}

func (s *Sandbox) protocol() string { return fmt.Sprintf("135%02d%010d", s.Now().Year()%100, s.next()) }

// announce sends the result event for a status, if the catalogue has one.
func (s *Sandbox) announce(facts sample.Facts) {
	for _, event := range payload.Events() {
		if event.Kind == payload.KindResult && event.Document == facts.Document && event.Status == facts.Status {
			s.publish(delivery.Event{Name: event.Name, ID: delivery.NewID(), Body: s.withLinks(facts).Result()})
		}
	}
}

// onDocument finds the document that a route names.
func (s *Sandbox) onDocument(t doctype.Type, handle func(*record, request) reply) handler {
	return s.inCompany(func(c *company, q request) reply {
		r := s.documents[documentKey{c.ID, t.Document, q.params["id"]}]
		if r == nil {
			return q.noDocument()
		}
		return handle(r, q)
	})
}

func (q request) noDocument() reply {
	return q.listError(http.StatusNotFound, "NFe0001", msg.SandboxAPINoDocument())
}

func (s *Sandbox) status(r *record, _ request) reply {
	f := s.withLinks(r.Facts)
	if f.Status != cancelling && f.Status != payload.CancelamentoNegado {
		f = f.Reported()
	}
	body := struct {
		ID           string           `json:"id"`
		Document     payload.Document `json:"tipo"`
		Status       payload.Status   `json:"status"`
		Reason       string           `json:"motivoStatus,omitempty"`
		Environment  string           `json:"ambienteEmissao"`
		Number       string           `json:"numero,omitempty"`
		Series       string           `json:"serie,omitempty"`
		Chave        string           `json:"chaveAcesso,omitempty"`
		CreatedAt    string           `json:"dataCriacao"`
		AuthorizedAt string           `json:"dataAutorizacao,omitempty"`
		Protocol     sample.Protocol  `json:"protocolo,omitzero"`
		Danfe        string           `json:"linkDanfe,omitempty"`
		Dacte        string           `json:"linkDacte,omitempty"`
		Dace         string           `json:"linkDace,omitempty"`
		XML          string           `json:"linkDownloadXml,omitempty"`
	}{
		ID: f.ID, Document: f.Document, Status: f.Status, Reason: f.Reason, Environment: r.environment, Number: f.Number, Series: f.Series,
		Chave: f.Chave, CreatedAt: f.IssuedAt, AuthorizedAt: f.AuthorizedAt, Protocol: sample.Protocol{Number: f.Protocol, Digest: f.Digest}, XML: f.XML,
	}
	*map[payload.Document]*string{payload.NFe: &body.Danfe, payload.CTe: &body.Dacte, payload.DCe: &body.Dace}[f.Document] = f.PDF
	return success(body)
}
