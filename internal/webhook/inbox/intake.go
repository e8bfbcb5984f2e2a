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
	store *Store
	terms Terms
	lock  lock
	queue *queue

	// usualToken is the digest of the token that the last accepted delivery had. With none
	// configured, it still tells the vendor's refused deliveries from a stranger's.
	usualToken atomic.Pointer[string]
}

// Intake starts taking a scheme's deliveries. It fails if another listener has that scheme.
func (s *Store) Intake(ctx context.Context, terms Terms) (*Intake, error) {
	held, err := s.takeLock(terms.Policy.Scheme)
	if err != nil {
		return nil, err
	}
	w, err := s.newWriter()
	if err != nil {
		held.release()
		return nil, s.failed(err)
	}
	terms.Policy.Guarded = true
	in := &Intake{store: s, terms: terms, lock: held}
	in.queue = startQueue(w, in.mended)
	if err := cmp.Or(in.queue.do(in.begin), in.recallToken(ctx)); err != nil {
		_ = in.Close()
		return nil, s.failed(err)
	}
	return in, nil
}

// Close lets go of the inbox. Nothing may use the intake after it.
func (in *Intake) Close() error {
	defer in.lock.release()
	return in.store.failed(in.queue.stop())
}

// begin records whether events are to be forwarded, for recheck, and makes every pending one due now.
func (in *Intake) begin(w *writer) error {
	scheme := string(in.terms.Policy.Scheme)
	_, err := w.exec(`INSERT INTO listeners (scheme, forwarding) VALUES (?1, ?2)
		ON CONFLICT DO UPDATE SET forwarding = ?2`, scheme, in.terms.Forwarding)
	if err != nil || !in.terms.Forwarding {
		return err
	}
	_, err = w.exec(`UPDATE events INDEXED BY by_due SET next_attempt = `+dueNow+`
		WHERE state = 'pending' AND next_attempt > 1 AND scheme = ?`, scheme)
	return err
}

// Receive judges a delivery, and returns once what became of it is on disk.
func (in *Intake) Receive(d delivery.Delivery) (Record, Outcome, error) {
	a := &arrival{terms: &in.terms, judged: in.judge(d)}
	j := job{change: a.store, credit: a.judged.credit}
	if a.judged.State != Refused {
		j.credit, j.again, j.size = math.MaxInt, a.storeAgain, len(d.Body)
	}
	if err := in.queue.run(j); err != nil {
		a.judged.State = ""
		return a.judged, NotStored, in.store.failed(err)
	}
	if a.outcome == Accepted {
		in.noteToken(a.judged)
	}
	return a.stored, a.outcome, nil
}

func (in *Intake) judge(d delivery.Delivery) Record {
	policy := in.terms.Policy
	j := policy.Judge(d)
	r := judged(policy.Scheme, d, j)
	r.Header = in.store.keep(policy.Scheme, d.Header)
	if r.State == Refused && j.Token == delivery.Unchecked && r.Refusal != Unsigned && in.hasUsualToken(r) {
		r.credit += tokenCredit
	}
	return r
}

// CheckRoom fails unless a delivery could be stored now.
func (in *Intake) CheckRoom() error { return in.store.failed(in.queue.do((*writer).checkRoom)) }

// Tend puts back side files that were removed, which other processes wait for: call it every
// [LookAgain], from one goroutine. It fails if another listener has taken the inbox meanwhile.
func (in *Intake) Tend() error {
	if !in.lock.keep() {
		return in.store.taken(in.terms.Policy.Scheme)
	}
	in.store.mu.RLock()
	err := in.store.watch.checkNames()
	in.store.mu.RUnlock()
	if err != nil {
		_ = in.queue.do(noChange) // a failure shows at the next delivery
	}
	return nil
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
