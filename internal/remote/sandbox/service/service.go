// Package service stands in for TF Fiscal behind its gateway: it issues, cancels
// and verifies documents, serves their files and announces what becomes of them.
package service

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"strings"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/registry"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/sefaz"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Config is what the service works with.
type Config struct {
	Secret  sign.Secret
	Empresa string // the company that is there from the start
	Strict  bool
	NewID   func() string
	Clock   *clock.Clock
	Rules   *rule.Book
	Courier *courier.Courier
	Press   *paper.Press
}

// A Service is the platform's state. One lock guards it all; no I/O happens under it.
type Service struct {
	Config
	ctx     context.Context
	judge   *sefaz.Judge
	linkKey sign.Secret

	mu            sync.Mutex
	serial        int
	companies     *registry.Registry
	documents     map[documentKey]*record
	byChave       map[string]*record // those that were authorized
	requests      shelf
	verifications map[string]*verification
	hook          *courier.Hook // the application's one webhook, once it has one
	tasks         []func()      // in progress, the oldest first
	tasksDone     int
}

// New returns a service with one company and no documents.
func New(ctx context.Context, config Config) *Service {
	return &Service{
		Config:        config,
		ctx:           ctx,
		judge:         sefaz.New(config.Strict, config.Clock.Date),
		linkKey:       sign.NewSecret(sign.Webhook(config.Secret, "links", []byte(config.NewID()))),
		companies:     registry.New(config.Empresa),
		documents:     map[documentKey]*record{},
		byChave:       map[string]*record{},
		verifications: map[string]*verification{},
	}
}

// Handlers returns the handler of each route, by its name.
func (s *Service) Handlers() map[string]gateway.Handler {
	handlers := s.companies.Handlers()
	handlers["echo"] = s.echo
	handlers["webhook.register"] = s.register
	handlers["nfe.verify_xml"] = s.verifyXML
	handlers["nfe.verify_key"] = s.verifyKey
	for _, t := range doctype.All() {
		handlers[t.Name+".issue"] = s.companies.In(func(c *registry.Company, q gateway.Request) gateway.Reply { return s.issue(&t, c, q) })
		handlers[t.Name+".status"] = s.onDocument(t, s.status)
		handlers[t.Name+".cancel"] = s.onDocument(t, s.cancel)
		handlers[t.Name+".correct"] = s.companies.In(func(c *registry.Company, q gateway.Request) gateway.Reply { return s.correct(t, c, q) })
		for _, kind := range t.EventKinds() {
			handlers[t.Name+"."+kind.Name] = s.onDocument(t, s.registerEvent(kind.Code, ""))
			handlers[t.Name+"."+kind.Undone().Name] = s.onDocument(t, s.registerEvent(kind.Undo, kind.Code))
		}
	}
	for name, handle := range handlers {
		handlers[name] = func(q gateway.Request) gateway.Reply {
			s.mu.Lock()
			defer s.mu.Unlock()
			return handle(q)
		}
	}
	handlers[rule.Download] = s.download // it signs, which is slow, and so takes the lock itself
	return handlers
}

// Subject is what rules know of a call. Its id is the document's, or else the key or the number that is asked about.
func (s *Service) Subject(q gateway.Request) rule.Subject {
	subject := rule.Subject{Route: q.Route, Empresa: q.Params["empresaId"], Body: q.Body}
	subject.ID = cmp.Or(q.Params["id"], q.Params["chave"], q.Params["cnpj"], q.Params["cpf"])
	switch {
	case q.Route == rule.Download:
		_, key := fileOf(q)
		s.mu.Lock()
		defer s.mu.Unlock()
		if r := s.byChave[key]; r != nil {
			subject.Empresa, subject.ID = r.company.ID, r.id
		}
	case q.Route == "nfe.correct":
		s.mu.Lock()
		defer s.mu.Unlock()
		subject.Empresa, subject.ID = s.companies.IDOf(q), s.invoiceID(q)
	case q.Route == "nfe.verify_xml":
		subject.ID, _ = s.keyIn(q)
	case strings.HasSuffix(q.Route, ".issue"):
		subject.Empresa, subject.ID = s.companies.IDOf(q), q.Field("id")
	case q.Params["id"] != "" && !q.IsEmissao():
		subject.Empresa = s.companies.IDOf(q)
	}
	return subject
}

func (s *Service) echo(q gateway.Request) gateway.Reply {
	type data struct {
		ServerTime string          `json:"serverTime"`
		Echo       json.RawMessage `json:"echo,omitempty"`
	}
	if len(q.Body) > 0 && !json.Valid(q.Body) {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPINotJSON())
	}
	return gateway.JSON(struct {
		Success bool   `json:"success"`
		Message string `json:"message"`
		Data    data   `json:"data"`
	}{true, "OK", data{event.Date(s.Clock.Date()), q.Body}})
}

// register replaces the address and the token, and resets the breaker.
func (s *Service) register(q gateway.Request) gateway.Reply {
	if refusal, ok := q.Require("uri"); !ok {
		return refusal
	}
	hook := cmp.Or(s.hook, &courier.Hook{})
	registration := courier.Registration{
		ID: s.NewID(), Address: q.Field("uri"), Scheme: sign.TFFiscal, Secret: s.Secret, Token: sign.NewSecret(q.Field("token")),
	}
	if !s.Courier.Register(hook, registration) {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadAddress())
	}
	s.hook = hook
	return gateway.JSON(struct {
		ID string `json:"webHookId"`
	}{registration.ID})
}
