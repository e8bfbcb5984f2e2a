// Package sandbox is a local, in-memory stand-in for the platform, which tests
// can drive over HTTP. It keeps the documented contract, and elsewhere follows
// this project's own reading, so it confirms nothing about the live API.
package sandbox

import (
	"context"
	"maps"
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/emissao"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/journal"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/service"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// DemoSecret is public, and is the one that the files in examples/ are signed with.
const DemoSecret = "example-secret"

// Config is how a sandbox is set up.
type Config struct {
	Secret      sign.Secret
	Empresa     string // the company that is there from the start
	Routes      api.Routes
	Recipe      sign.Recipe
	Speed       float64 // how many times faster than life its schedules run
	AllowRemote bool    // deliver webhooks beyond loopback
	Strict      bool    // reject an invoice in which `nfe check` finds an error
	Rules       []*rule.Rule
	Seed        int       // decides what would be left to chance, if Seeded
	Seeded      bool      // deliveries then also go one at a time, and so in one order
	Date        time.Time // unless it is zero, the date until the clock is advanced

	Language  locale.Language // of the control calls' errors
	Transport http.RoundTripper
	Now       func() time.Time
	Mask      func(string) string // hides the credentials in a journal's path or body
	OnCall    func(Call)
	OnAttempt func(courier.Attempt)
}

// A Call is a request that the sandbox answered.
type Call struct {
	journal.Exchange
	Route  string          `json:"route,omitempty"`
	Causes []explain.Cause `json:"causes,omitempty"` // of a bad signature
}

// A Sandbox is an [http.Handler].
type Sandbox struct {
	config  Config
	ctx     context.Context
	gateway *gateway.Gateway
	press   *paper.Press
	world   atomic.Pointer[world]
}

// A world is all that a reset replaces.
type world struct {
	ctx      context.Context
	end      context.CancelFunc
	clock    *clock.Clock
	rules    *rule.Book
	courier  *courier.Courier
	service  *service.Service
	handlers map[string]gateway.Handler
	calls    journal.Journal[Call]
}

// New returns a sandbox whose schedules run until ctx is done.
func New(ctx context.Context, config Config) *Sandbox {
	s := &Sandbox{config: config, ctx: ctx, gateway: gateway.New(config.Secret, config.Recipe, config.Routes, config.Now), press: paper.NewPress()}
	s.world.Store(s.newWorld())
	return s
}

// mostDeliveries at once keeps a large batch from opening a connection for each of its events.
const mostDeliveries = 64

func (s *Sandbox) newWorld() *world {
	c := s.config
	seed, atOnce := rand.Uint64(), mostDeliveries
	if c.Seeded {
		seed, atOnce = uint64(c.Seed), 1
	}
	w := &world{rules: rule.NewBook(c.Rules)}
	w.ctx, w.end = context.WithCancel(s.ctx)
	w.clock = clock.New(w.ctx, c.Now, c.Date, c.Speed)
	w.courier = courier.New(w.ctx, courier.Config{
		Transport: c.Transport, Now: c.Now, AllowRemote: c.AllowRemote, AtOnce: atOnce, OnAttempt: c.OnAttempt,
	}, w.clock, w.rules)
	w.service = service.New(w.ctx, service.Config{
		Secret: c.Secret, Empresa: c.Empresa, Strict: c.Strict, NewID: event.IDs(seed, sign.TFFiscal),
		Clock: w.clock, Rules: w.rules, Courier: w.courier, Press: s.press,
	})
	w.handlers = w.service.Handlers()
	other := emissao.New(emissao.Config{Secret: c.Secret, NewID: event.IDs(seed, sign.Emissao), Clock: w.clock, Courier: w.courier})
	maps.Copy(w.handlers, other.Handlers())
	return w
}
