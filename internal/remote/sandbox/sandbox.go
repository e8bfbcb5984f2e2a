// Package sandbox is a local, in-memory stand-in for the platform. It keeps the
// documented contract, and elsewhere follows this project's own reading, so it
// confirms nothing about the live API.
package sandbox

import (
	"context"
	"crypto/rand"
	"net/http"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/paper"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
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

	Transport http.RoundTripper
	Now       func() time.Time
	OnCall    func(Call)
	OnAttempt func(Attempt)
}

// A Call is a request that the sandbox answered.
type Call struct {
	Method, Path string
	Status       int // 0 for a reply that was dropped on purpose
}

// A Sandbox is the platform's state. One lock guards it all; no I/O happens under it.
type Sandbox struct {
	Config
	ctx      context.Context // ends its schedules
	baseURL  string
	press    *paper.Press
	linkKey  sign.Secret
	catalogs map[locale.Language]*locale.Catalog
	handlers map[string]handler
	checker  func() *lint.Checker
	sending  chan struct{} // a place for each delivery under way

	mu            sync.Mutex
	serial        int
	companies     map[string]*company
	documents     map[documentKey]*record
	byChave       map[string]*record // those that were authorized
	verifications map[string]*verification
	sprung        map[sprungKey]bool
	webhook       webhook
}

// New returns a sandbox that is reached at baseURL, and whose schedules run until ctx is done.
func New(ctx context.Context, config Config, baseURL string) *Sandbox {
	s := &Sandbox{
		Config:        config,
		ctx:           ctx,
		press:         paper.NewPress(),
		baseURL:       baseURL,
		linkKey:       sign.NewSecret(rand.Text()),
		catalogs:      map[locale.Language]*locale.Catalog{},
		checker:       sync.OnceValue(func() *lint.Checker { return lint.New(config.Now) }),
		sending:       make(chan struct{}, mostDeliveries),
		companies:     map[string]*company{},
		documents:     map[documentKey]*record{},
		byChave:       map[string]*record{},
		verifications: map[string]*verification{},
		sprung:        map[sprungKey]bool{},
	}
	s.addCompany(config.Empresa, event.SampleCNPJ, "Empresa de Teste Ltda").body = []byte(`{"razaoSocial":"Empresa de Teste Ltda","endereco":{"cidade":"São Paulo"}}`)
	s.handlers = s.handlersByRoute()
	for _, language := range locale.Languages() {
		s.catalogs[language] = locale.New(language)
	}
	return s
}

// scaled is how long a span of the platform's time lasts here.
func (s *Sandbox) scaled(d time.Duration) time.Duration {
	const longest = 1 << 62 // a tiny speed must not overflow
	return time.Duration(min(float64(d)/s.Speed, longest))
}

// later runs a step under the lock, after the time that the platform takes over a task.
func (s *Sandbox) later(step func()) {
	const taskTime = time.Second
	time.AfterFunc(s.scaled(taskTime), func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		step()
	})
}

func (s *Sandbox) next() int {
	s.serial++
	return s.serial
}
