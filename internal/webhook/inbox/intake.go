package inbox

import (
	"cmp"
	"context"
	"errors"
	"math"
	"sync/atomic"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// Terms say what an intake accepts, and what becomes of it.
type Terms struct {
	Policy     delivery.Policy
	Forwarding bool
	OnMend     func(msg.Message) // the log was tampered with, and a new one has been started
}

// An Intake is one listener's hold on an inbox. Many goroutines may use it at once.
type Intake struct {
	store  *Store
	terms  Terms
	unlock func()
	queue  *queue

	// usualToken is the digest of the token that the last accepted delivery had. With none
	// configured, it still tells the vendor's refused deliveries from a stranger's.
	usualToken atomic.Pointer[string]
}

// Intake starts taking a scheme's deliveries. It fails if another listener has that scheme.
func (s *Store) Intake(ctx context.Context, terms Terms) (*Intake, error) {
	unlock, err := s.lock(terms.Policy.Scheme)
	if err != nil {
		return nil, err
	}
	w, err := s.newWriter()
	if err != nil {
		unlock()
		return nil, s.failed(err)
	}
	terms.Policy.Guarded = true
	in := &Intake{store: s, terms: terms, unlock: unlock}
	in.queue = startQueue(w, in.mended)
	if err := cmp.Or(in.queue.do(in.begin), in.recallToken(ctx)); err != nil {
		_ = in.Close()
		return nil, s.failed(err)
	}
	return in, nil
}

// Close lets go of the inbox. Nothing may use the intake after it.
func (in *Intake) Close() error {
	defer in.unlock()
	return in.store.failed(in.queue.stop())
}

// begin records whether events are to be forwarded, for recheck, and makes retries due now.
func (in *Intake) begin(w *writer) error {
	scheme := string(in.terms.Policy.Scheme)
	_, err := w.exec(`INSERT INTO listeners (scheme, forwarding) VALUES (?1, ?2)
		ON CONFLICT DO UPDATE SET forwarding = ?2`, scheme, in.terms.Forwarding)
	if err != nil {
		return err
	}
	_, err = w.exec(`UPDATE events INDEXED BY by_due SET next_attempt = `+dueNow+`
		WHERE state = 'pending' AND next_attempt > 1 AND scheme = ?`, scheme)
	return err
}

// Receive judges a delivery, and returns once what became of it is on disk.
func (in *Intake) Receive(d delivery.Delivery) (Record, Outcome, error) {
	policy := in.terms.Policy
	j := policy.Judge(d)
	arrival := judged(policy.Scheme, d, j)
	arrival.Header = in.store.keep(policy.Scheme, d.Header)
	credit := math.MaxInt
	if arrival.State == Refused {
		if j.Token == delivery.Unchecked && arrival.Refusal != Unsigned && in.hasUsualToken(arrival) {
			arrival.credit += tokenCredit
		}
		credit = arrival.credit
	}

	var r Record
	var outcome Outcome
	err := in.queue.doWithCredit(credit, func(w *writer) (err error) {
		r = arrival
		w.this.run.add(arrival)
		outcome, err = w.admit(&r, acceptedState(in.terms.Forwarding))
		return err
	})
	if err != nil {
		arrival.State = ""
		return arrival, NotStored, in.store.failed(err)
	}
	if outcome == Accepted {
		in.noteToken(arrival)
	}
	return r, outcome, nil
}

// CheckRoom fails unless a delivery could be stored now.
func (in *Intake) CheckRoom() error { return in.store.failed(in.queue.do((*writer).checkRoom)) }

// MendIfMoved does not wait for the next delivery: other processes would be writing to a log that we cannot see.
func (in *Intake) MendIfMoved() {
	in.store.mu.RLock()
	err := in.store.watch.checkNames()
	in.store.mu.RUnlock()
	if err != nil {
		_ = in.queue.do(noChange) // a failure shows at the next delivery
	}
}

func (in *Intake) mended(damage error) {
	if errors.Is(damage, errLogMoved) {
		in.terms.OnMend(msg.ListenLogMoved(in.store.Path))
	} else {
		in.terms.OnMend(msg.ListenLogOverwritten(in.store.Path))
	}
}

func (in *Intake) recallToken(ctx context.Context) error {
	for r, err := range in.store.List(ctx, Filter{Scheme: in.terms.Policy.Scheme, Limit: 1, WithBodies: true}) {
		if err != nil {
			return err
		}
		in.noteToken(r)
	}
	return nil
}

func (in *Intake) noteToken(r Record) {
	if r.HasToken() {
		in.usualToken.Store(new(r.token()))
	}
}

func (in *Intake) hasUsualToken(r Record) bool {
	usual := in.usualToken.Load()
	return usual != nil && *usual == r.token()
}
