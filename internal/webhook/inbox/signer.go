package inbox

import (
	"context"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Listeners of several profiles may take turns at one inbox. A forward is signed afresh, so each
// passes on only what one of its own secrets signed or adopted, and sets the rest aside.

// isOwn reports whether one of some secrets signed or adopted the record. Given
// none, it goes by what the last listener found.
func (r Record) isOwn(secrets []sign.Secret) bool {
	if len(secrets) == 0 {
		return !r.SetAside
	}
	stamp := r.Scheme.Stamp(r.Header)
	return slices.ContainsFunc(secrets, func(secret sign.Secret) bool {
		return stamp.CheckSignature(secret, r.Body) == nil || r.adoption != "" && r.adoption == r.markOf(secret)
	})
}

// markOf is a signature with a word for its timestamp, so that it can sign no delivery.
func (r Record) markOf(secret sign.Secret) string { return sign.Webhook(secret, "adopted", r.Body) }

// setAside leaves an event pending and out of every other's way, unless it has been adopted since it was read.
func (w *writer) setAside(r Record) error {
	_, err := w.exec(`UPDATE events SET hold = '', next_attempt = `+aside+`
		WHERE id = ? AND state = 'pending' AND adoption = ?`, r.ID, r.adoption)
	if err != nil {
		return err
	}
	return w.wakeNext(r.ID)
}

// adoptTwin adopts an event that was set aside, once its body has come again under a secret of our own.
func (w *writer) adoptTwin(r Record, secret sign.Secret) error {
	_, err := w.exec(`UPDATE events INDEXED BY by_due SET adoption = ?, next_attempt = `+dueNow+`
		WHERE state = 'pending' AND next_attempt = `+aside+` AND scheme = ? AND digest = ?`, r.markOf(secret), string(r.Scheme), r.digest)
	return err
}

// SetAsideOthers sets aside the pending events that another secret signed. [Intake.Due] would
// too, but a few at a time, with the listener's own events waiting behind them.
func (in *Intake) SetAsideOthers(ctx context.Context) error {
	policy := in.terms.Policy
	var others []Record
	for r, err := range in.store.List(ctx, Filter{State: Pending, Scheme: policy.Scheme, WithBodies: true}) {
		if err != nil {
			return err
		}
		if !r.isOwn(policy.Secrets) {
			others = append(others, Record{ID: r.ID, adoption: r.adoption})
		}
	}
	for some := range slices.Chunk(others, mostPerCommit) {
		if err := in.queue.do(func(w *writer) error { return forEach(some, w.setAside) }); err != nil {
			return in.store.failed(err)
		}
	}
	return nil
}

// CountSetAside returns how many pending events this listener has found to be another's.
func (in *Intake) CountSetAside(ctx context.Context) (count int, err error) {
	var query clause
	query.add(`SELECT count(*) FROM events INDEXED BY by_due
		WHERE state = 'pending' AND next_attempt = `+aside+` AND scheme = ?`, string(in.terms.Policy.Scheme))
	err = in.store.scan(ctx, query, &count)
	return count, err
}

func forEach[T any](values []T, do func(T) error) error {
	for _, value := range values {
		if err := do(value); err != nil {
			return err
		}
	}
	return nil
}
