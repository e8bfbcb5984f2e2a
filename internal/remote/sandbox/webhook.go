package sandbox

import (
	"net/http"
	"net/url"
	"time"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// mostDeliveries at once keeps a large batch from opening a connection for each of its events.
const mostDeliveries = 64

// A webhook is the application's one callback address.
type webhook struct {
	target   *url.URL
	token    sign.Secret
	failures int // in a row
}

func (w webhook) tripped() bool { return w.failures >= delivery.BreakerLimit }

// A Fate is what follows an attempt to deliver an event.
type Fate string

// The fates.
const (
	Delivered  Fate = "delivered"
	Retrying   Fate = "retrying"
	DeadLetter Fate = "dead_letter"
	Dropped    Fate = "dropped" // the breaker was open, so it was not sent
)

// An Attempt is one try at delivering an event.
type Attempt struct {
	Event   delivery.Event
	Number  int
	Answer  delivery.Answer
	Fate    Fate
	Wait    time.Duration // until the retry
	Tripped bool          // this failure opened the breaker
}

// register replaces the address and the token, and resets the breaker.
func (s *Sandbox) register(q request) reply {
	if refusal, ok := q.require("uri"); !ok {
		return refusal
	}
	target, err := delivery.ParseTarget(q.field("uri"), s.AllowRemote)
	if err != nil || utf8.RuneCountInString(q.field("uri")) > delivery.MaxCallback {
		return q.listError(http.StatusBadRequest, ownCode, msg.SandboxAPIBadAddress())
	}
	s.webhook = webhook{target: target, token: sign.NewSecret(q.field("token"))}
	return success(struct {
		ID string `json:"webHookId"`
	}{delivery.NewID()})
}

// publish queues an event, unless there is no webhook or its breaker is open.
func (s *Sandbox) publish(event delivery.Event) {
	switch {
	case s.webhook.target == nil:
	case s.webhook.tripped():
		go s.OnAttempt(Attempt{Event: event, Fate: Dropped})
	default:
		go s.deliver(event)
	}
}

// deliver makes the first attempt and up to five more, on the documented schedule.
func (s *Sandbox) deliver(event delivery.Event) {
	waits := []time.Duration{time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour, 0}
	for i, wait := range waits {
		s.sending <- struct{}{}
		a := s.attempt(event)
		<-s.sending
		a.Number = i + 1
		switch {
		case a.Fate != "":
		case wait == 0:
			a.Fate = DeadLetter
		default:
			a.Fate = Retrying
			a.Wait = s.scaled(wait)
		}
		if s.ctx.Err() != nil {
			return
		}
		s.OnAttempt(a)
		if a.Fate != Retrying {
			return
		}
		select {
		case <-time.After(a.Wait):
		case <-s.ctx.Done():
			return
		}
	}
}

// attempt reads the address and the token afresh, so that a new registration takes effect on the next retry.
func (s *Sandbox) attempt(event delivery.Event) Attempt {
	s.mu.Lock()
	hook := s.webhook
	s.mu.Unlock()
	if hook.tripped() {
		return Attempt{Event: event, Fate: Dropped}
	}
	sender := delivery.Sender{
		Scheme: sign.TFFiscal, Secret: s.Secret, Token: hook.token, Transport: s.Transport, Now: s.Now,
	}
	a := Attempt{Event: event, Answer: sender.Send(s.ctx, hook.target, event)}

	s.mu.Lock()
	defer s.mu.Unlock()
	if a.Answer.Accepted() {
		a.Fate = Delivered
	}
	switch {
	case s.webhook.target != hook.target || s.webhook.tripped(): // it has been replaced or stopped meanwhile
	case a.Answer.Accepted():
		s.webhook.failures = 0
	default:
		s.webhook.failures++
		a.Tripped = s.webhook.tripped()
	}
	return a
}
