// Package emissao stands in for the Emissao service's four routes. Its page gives
// their paths, and how deliveries are signed and retried. Every body is assumed.
package emissao

import (
	"archive/zip"
	"bytes"
	"net/http"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// ArchivePath is where the link of every export leads.
const ArchivePath = "/sandbox/exportacao.zip"

// Config is what the service works with.
type Config struct {
	Secret  sign.Secret // the sandbox's, from which each webhook's own is derived
	NewID   func() string
	Clock   *clock.Clock
	Courier *courier.Courier
}

// A Service is safe for concurrent use.
type Service struct {
	Config
	mu    sync.Mutex
	hooks map[string]*courier.Hook
}

// New returns a service with no webhooks.
func New(config Config) *Service { return &Service{Config: config, hooks: map[string]*courier.Hook{}} }

// Handlers returns the handler of each route, by its name.
func (s *Service) Handlers() map[string]gateway.Handler {
	return map[string]gateway.Handler{
		"emissao.register":   s.register,
		"emissao.deliveries": s.onHook(s.deliveries),
		"emissao.ping":       s.onHook(s.ping),
		"emissao.export":     export,
	}
}

// register adds a webhook, and gives its secret this once.
func (s *Service) register(q gateway.Request) gateway.Reply {
	if refusal, ok := q.Require("url"); !ok {
		return refusal
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	id, hook := "wh_"+s.NewID(), &courier.Hook{}
	secret := sign.Webhook(s.Secret, "emissao", []byte(id))
	if !s.Courier.Register(hook, courier.Registration{ID: id, Address: q.Field("url"), Scheme: sign.Emissao, Secret: sign.NewSecret(secret)}) {
		return q.Refuse(http.StatusBadRequest, gateway.OwnCode, msg.SandboxAPIBadAddress())
	}
	s.hooks[id] = hook
	return gateway.JSON(struct {
		ID     string `json:"id"`
		Secret string `json:"segredo"`
	}{id, secret})
}

func (s *Service) onHook(handle func(*courier.Hook) gateway.Reply) gateway.Handler {
	return func(q gateway.Request) gateway.Reply {
		s.mu.Lock()
		defer s.mu.Unlock()
		if hook := s.hooks[q.Params["id"]]; hook != nil {
			return handle(hook)
		}
		return q.Refuse(http.StatusNotFound, gateway.OwnCode, msg.SandboxAPINoWebhook())
	}
}

func (s *Service) ping(hook *courier.Hook) gateway.Reply {
	test, _ := event.Sample("webhook.teste", s.NewID(), s.Clock.Date())
	s.Courier.Publish(hook, test, rule.Subject{ID: hook.ID})
	return gateway.JSON(struct {
		Webhook string `json:"webhook_id"`
		Event   string `json:"evento"`
		EventID string `json:"evento_id"`
	}{hook.ID, test.Name, test.ID})
}

func (s *Service) deliveries(hook *courier.Hook) gateway.Reply {
	type attempt struct {
		Event     string `json:"evento"`
		EventID   string `json:"evento_id"`
		Number    int    `json:"tentativa"`
		Status    int    `json:"http_status"`
		Delivered bool   `json:"entregue"`
	}
	attempts := []attempt{}
	for _, sent := range s.Courier.Journal() {
		if sent.Webhook == hook.ID {
			attempts = append(attempts, attempt{sent.Event, sent.EventID, sent.Attempt, sent.Status, sent.Outcome == courier.Delivered})
		}
	}
	return gateway.JSON(struct {
		Webhook  string    `json:"webhook_id"`
		Attempts []attempt `json:"entregas"`
	}{hook.ID, attempts})
}

// export finds any id, since the page gives no route that would start an export.
func export(q gateway.Request) gateway.Reply {
	return gateway.JSON(struct {
		ID   string `json:"id"`
		Link string `json:"link"`
	}{q.Params["id"], q.Origin() + ArchivePath})
}

// Archive is an export's ZIP. It is empty, as the sandbox issues no NFS-e.
func Archive() gateway.Reply {
	var archive bytes.Buffer
	_ = zip.NewWriter(&archive).Close() // it is in memory
	return gateway.File("application/zip", archive.Bytes())
}
