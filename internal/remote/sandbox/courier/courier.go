// Package courier delivers a sandbox's events to the webhooks that were
// registered: it signs, retries, and holds or repeats them as rules say.
package courier

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/clock"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/journal"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// Config is how a courier is set up.
type Config struct {
	Transport   http.RoundTripper
	Now         func() time.Time // the real clock, for signatures
	AllowRemote bool             // deliver beyond loopback
	AtOnce      int              // how many deliveries may be under way
	OnAttempt   func(Attempt)
}

// A Courier is safe for concurrent use. Its lock also guards its hooks.
type Courier struct {
	config Config
	ctx    context.Context
	clock  *clock.Clock
	rules  *rule.Book
	sent   journal.Journal[Sent]

	mu      sync.Mutex
	queue   [][]parcel // each round's parcels go one after another
	rounds  int        // how many were ever queued
	workers int
	idle    chan struct{} // closed when the last worker leaves
	held    []parcel
}

// A parcel is an event on its way.
type parcel struct {
	hook     *Hook
	event    delivery.Event
	attempts int // made so far
	failures int // of those
	again    bool
	fate     Fate // set beforehand if it is only to be reported
	at       clock.Moment
}

// New returns a courier that works until ctx is done.
func New(ctx context.Context, config Config, platformTime *clock.Clock, rules *rule.Book) *Courier {
	return &Courier{config: config, ctx: ctx, clock: platformTime, rules: rules}
}

// Publish queues an event about a document, which may be the zero Subject. It does not wait.
func (c *Courier) Publish(hook *Hook, event delivery.Event, about rule.Subject) {
	about.Event = event.Name
	p := parcel{hook: hook, event: event, at: c.clock.Now()}
	c.mu.Lock()
	defer c.mu.Unlock()
	if hook.tripped() {
		p.fate = Dropped
		c.enqueue(p)
		return
	}
	switch c.rules.Take(rule.Sending, about).Deliver {
	case rule.Twice:
		p.again = true
	case rule.Hold:
		c.held = append(c.held, p)
		p.fate = Held
	case rule.Never:
		p.fate = Withheld
	}
	c.enqueue(p)
}

// Release queues the held deliveries, to go one after another, and counts them.
func (c *Courier) Release(reverse bool) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	round := c.held
	c.held = nil
	for i := range round {
		round[i].at = c.clock.Now()
	}
	if reverse {
		slices.Reverse(round)
	}
	c.enqueue(round...)
	return len(round)
}

// enqueue is called under the lock.
func (c *Courier) enqueue(round ...parcel) {
	c.queue = append(c.queue, round)
	c.rounds++
	if c.workers == 0 {
		c.idle = make(chan struct{})
	}
	if c.workers < c.config.AtOnce {
		c.workers++
		go c.work()
	}
}

func (c *Courier) work() {
	for round, more := c.next(); more; round, more = c.next() {
		for _, p := range round {
			c.deliver(p)
		}
	}
}

// next takes a round, or lets the worker leave.
func (c *Courier) next() (round []parcel, more bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.queue) == 0 || c.ctx.Err() != nil {
		if c.workers--; c.workers == 0 {
			close(c.idle)
		}
		return nil, false
	}
	round, c.queue[0], c.queue = c.queue[0], nil, c.queue[1:]
	return round, true
}

// Drain returns true once nothing is queued or under way and calling stir brings
// nothing more, or false when ctx is done.
func (c *Courier) Drain(ctx context.Context, stir func()) bool {
	for seen := -1; ctx.Err() == nil; {
		stir()
		c.mu.Lock()
		rounds, busy, idle := c.rounds, c.workers > 0, c.idle
		c.mu.Unlock()
		switch {
		case busy:
			select {
			case <-idle:
			case <-ctx.Done():
			}
		case rounds == seen:
			return true
		default:
			seen = rounds // the last attempt may have set a retry that is due already
		}
	}
	return false
}
