package courier

import (
	"cmp"
	"fmt"
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/journal"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// A Fate is what follows an attempt to deliver an event.
type Fate string

// The fates. With the last three, nothing was sent.
const (
	Delivered  Fate = "delivered"
	Retrying   Fate = "retrying"
	DeadLetter Fate = "dead_letter"
	Dropped    Fate = "dropped" // the breaker was open
	Held       Fate = "held"
	Withheld   Fate = "withheld"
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

// Sent is an attempt as the journal keeps it.
type Sent struct {
	journal.Exchange
	Webhook string `json:"webhook_id"`
	Event   string `json:"event"`
	EventID string `json:"event_id"`
	Attempt int    `json:"attempt"`
	Outcome Fate   `json:"outcome"`
}

// Journal lists the latest attempts, in the order that they ended.
func (c *Courier) Journal() []Sent { return c.sent.All() }

// deliver makes one attempt, and sees to what follows it.
func (c *Courier) deliver(p parcel) {
	c.mu.Lock()
	hook := *p.hook // read afresh, so that a new registration takes effect on the next retry
	c.mu.Unlock()
	if p.fate != "" || hook.tripped() {
		c.config.OnAttempt(Attempt{Event: p.event, Number: p.attempts, Fate: cmp.Or(p.fate, Dropped)})
		return
	}
	p.attempts++
	a := Attempt{Event: p.event, Number: p.attempts, Answer: c.post(hook, p), Fate: Delivered}
	if c.ctx.Err() != nil {
		return
	}
	a.Tripped = c.count(p.hook, hook, a.Answer)

	var wait time.Duration
	switch schedule := waits(hook.Scheme); {
	case a.Answer.Accepted():
	case p.failures == len(schedule):
		a.Fate = DeadLetter
	default:
		wait = schedule[p.failures]
		a.Fate, a.Wait = Retrying, c.clock.Scaled(wait)
	}
	c.sent.Add(Sent{
		Exchange: journal.Exchange{Method: http.MethodPost, Path: hook.target.RequestURI(), Body: string(p.event.Body), Status: a.Answer.Status},
		Webhook:  hook.ID, Event: p.event.Name, EventID: p.event.ID, Attempt: a.Number, Outcome: a.Fate,
	})
	c.config.OnAttempt(a)
	switch {
	case a.Fate == Retrying:
		c.retry(p, wait)
	case a.Fate == Delivered && p.again:
		p.again = false
		c.deliver(p)
	}
}

func (c *Courier) post(hook Hook, p parcel) delivery.Answer {
	sender := delivery.Sender{Scheme: hook.Scheme, Secret: hook.Secret, Token: hook.Token, Transport: c.config.Transport, Now: c.config.Now}
	signed := sender.Sign(p.event, delivery.Timestamp(c.config.Now()))
	if name := delivery.SchemeOf(hook.Scheme).DeliveryIDHeader; name != "" {
		signed.Header.Set(name, fmt.Sprintf("%s%02d", p.event.ID, p.attempts)) // not by chance, so that a seed decides it
	}
	return sender.Post(c.ctx, hook.target, signed)
}

// count keeps a hook's failures in a row, and reports whether this answer opened its breaker.
func (c *Courier) count(hook *Hook, before Hook, answer delivery.Answer) (tripped bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch {
	case hook.target != before.target || hook.tripped(): // it has been replaced or stopped meanwhile
		return false
	case answer.Accepted():
		hook.failures = 0
	default:
		hook.failures++
	}
	return hook.tripped()
}

func (c *Courier) retry(p parcel, wait time.Duration) {
	p.failures++
	c.clock.After(p.at, wait, func(at clock.Moment) {
		p.at = at
		c.mu.Lock()
		defer c.mu.Unlock()
		c.enqueue(p)
	})
}
