package sandbox

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
)

const (
	controlPath = "/_sandbox/"

	// patience outlasts the 10 s that a receiver has, and not the 20 s that the server gives an answer.
	patience = 15 * time.Second
)

// control answers the calls that drive the sandbox. They need the token, and no signature.
func (s *Sandbox) control(w *world, name string, q gateway.Request) gateway.Reply {
	if !s.gateway.HasToken(q) {
		return q.Refuse(http.StatusUnauthorized, gateway.OwnCode, msg.SandboxAPINoSecret(s.config.Recipe.TokenHeader))
	}
	method, handle := http.MethodPost, s.reset
	switch name {
	case "reset":
	case "rules":
		handle = s.addRules
	case "settle":
		handle = settle
	case "release":
		handle = release
	case "advance":
		handle = advance
	case "requests":
		method, handle = http.MethodGet, s.requests
	case "deliveries":
		method, handle = http.MethodGet, s.deliveries
	case "authority":
		method, handle = http.MethodGet, s.authority
	default:
		return q.Refuse(http.StatusNotFound, gateway.OwnCode, msg.SandboxAPINoRoute())
	}
	if q.Method != method {
		return q.Refuse(http.StatusMethodNotAllowed, gateway.OwnCode, msg.SandboxAPIWrongMethod(method))
	}
	reply, err := handle(w, q)
	if err == nil {
		return reply
	}
	status := http.StatusBadRequest
	if fault.From(err).Code == fault.Timeout {
		status = http.StatusGatewayTimeout
	}
	return q.Refuse(status, gateway.OwnCode, fault.From(err).Message)
}

// A receipt says what a control call did.
type receipt struct {
	OK       bool   `json:"ok"`
	Added    *int   `json:"added,omitempty"`
	Released *int   `json:"released,omitempty"`
	Now      string `json:"now,omitempty"`
}

func (s *Sandbox) reset(_ *world, q gateway.Request) (gateway.Reply, error) {
	if err := rule.ParseNothing(q.Body); err != nil {
		return gateway.Reply{}, err
	}
	s.world.Swap(s.newWorld()).end()
	return gateway.JSON(receipt{OK: true}), nil
}

func (s *Sandbox) addRules(w *world, q gateway.Request) (gateway.Reply, error) {
	rules, err := rule.Parse(q.Body, s.config.Routes)
	if err != nil {
		return gateway.Reply{}, err
	}
	return gateway.JSON(receipt{OK: true, Added: new(len(rules))}), w.rules.Add(rules)
}

func settle(w *world, q gateway.Request) (gateway.Reply, error) {
	if err := rule.ParseNothing(q.Body); err != nil {
		return gateway.Reply{}, err
	}
	return gateway.JSON(receipt{OK: true}), w.settle(q.Context())
}

// settle does not sit out the time that tasks take: it ends them.
func (w *world) settle(ctx context.Context) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	stir := func() {
		w.service.Finish()
		w.clock.Ring()
	}
	if !w.courier.Drain(ctx, stir) {
		return fault.Timeout.New(msg.SandboxAPIUnsettled(patience))
	}
	return nil
}

// Release and advance end the tasks first, so that what they do does not depend on how soon they are called.

func release(w *world, q gateway.Request) (gateway.Reply, error) {
	reverse, err := rule.ParseRelease(q.Body)
	if err != nil {
		return gateway.Reply{}, err
	}
	w.service.Finish()
	released := w.courier.Release(reverse)
	return gateway.JSON(receipt{OK: true, Released: &released}), w.settle(q.Context())
}

func advance(w *world, q gateway.Request) (gateway.Reply, error) {
	by, err := rule.ParseAdvance(q.Body)
	if err != nil {
		return gateway.Reply{}, err
	}
	if w.clock.Date().Add(by).After(clock.Last()) {
		return gateway.Reply{}, fault.BadInput.New(msg.SandboxBadDate())
	}
	w.service.Finish()
	w.clock.Advance(by)
	return gateway.JSON(receipt{OK: true, Now: event.Date(w.clock.Date())}), nil
}

func (s *Sandbox) mask(text string) string {
	return s.config.Mask(strings.ReplaceAll(text, s.config.Secret.Reveal(), redacted))
}

func (s *Sandbox) requests(w *world, _ gateway.Request) (gateway.Reply, error) {
	calls := w.calls.All()
	for i := range calls {
		calls[i].Exchange = calls[i].Masked(s.mask)
	}
	return gateway.JSON(calls), nil
}

func (s *Sandbox) deliveries(w *world, _ gateway.Request) (gateway.Reply, error) {
	sent := w.courier.Journal()
	for i := range sent {
		sent[i].Exchange = sent[i].Masked(s.mask)
	}
	return gateway.JSON(sent), nil
}

func (s *Sandbox) authority(*world, gateway.Request) (gateway.Reply, error) {
	return gateway.JSON(struct {
		Certificate string `json:"certificate"`
	}{s.press.Authority()}), nil
}
