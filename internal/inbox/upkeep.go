package inbox

import (
	"context"
	"errors"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// retryWindow is the longest that either vendor goes on retrying: Emissao's three days.
const retryWindow = 72 * time.Hour

// Recheck judges each refused delivery of the policy's scheme again, as of its
// arrival, and accepts those that now pass. They keep their ids.
func (s *Store) Recheck(ctx context.Context, policy delivery.Policy, report func(Record, Outcome)) (err error) {
	if policy.Guarded = true; !policy.Token.IsZero() {
		policy.Token = sign.NewSecret(s.tokenDigest(policy.Token.Reveal()))
	}
	w, err := s.newWriter()
	if err != nil {
		return s.failed(err)
	}
	defer func() { err = s.failed(errors.Join(err, w.close())) }()

	for old, err := range s.List(ctx, Filter{State: Refused, Scheme: policy.Scheme, OldestFirst: true, WithBodies: true}) {
		if err != nil {
			return err
		}
		r, outcome := judged(policy.Scheme, old.Delivery, policy.Judge(old.Delivery)), NotProven
		if r.ID = old.ID; r.State != Refused {
			err = w.commit(func(w *writer) (err error) {
				outcome, err = w.readmit(&r)
				return err
			})
		}
		if err != nil {
			return err
		}
		report(r, outcome)
	}
	return nil
}

func (w *writer) readmit(r *Record) (Outcome, error) {
	var forwarding bool
	if err := w.scan(`SELECT forwarding FROM inbox`, nil, &forwarding); err != nil {
		return NotStored, err
	}
	if _, err := w.exec(`DELETE FROM events WHERE id = ? AND state = 'refused'`, r.ID); err != nil {
		return NotStored, err
	}
	return w.admit(r, acceptedState(forwarding))
}

// Pruned counts what a prune did.
type Pruned struct {
	Removed int64
	Pending int64 // old enough, but kept because they are still to be forwarded
}

// Prune removes what was received before a time, except events still to be
// forwarded. An accepted event's id is kept for as long as a vendor may retry it.
func (s *Store) Prune(ctx context.Context, before, now time.Time, dryRun bool) (p Pruned, err error) {
	err = s.db.QueryRowContext(ctx, `SELECT count(*) FILTER (WHERE state <> 'pending'), count(*) FILTER (WHERE state = 'pending')
		FROM events INDEXED BY by_state WHERE state IN ('stored', 'pending', 'forwarded', 'refused') AND received_at < ?`,
		before.UnixMilli()).Scan(&p.Removed, &p.Pending)
	if err != nil || dryRun {
		return p, s.failed(err)
	}

	const batch = ` (SELECT id FROM events INDEXED BY by_state WHERE received_at < ? AND state IN `
	forgotten := min(before.UnixMilli(), now.Add(-retryWindow).UnixMilli())
	for _, step := range []struct {
		statement string
		before    int64
	}{
		{`DELETE FROM events WHERE id IN` + batch + `('stored', 'forwarded') LIMIT 2000)`, forgotten},
		{`DELETE FROM events WHERE id IN` + batch + `('pruned') LIMIT 2000)`, now.Add(-retryWindow).UnixMilli()},
		{`DELETE FROM events WHERE id IN` + batch + `('refused') LIMIT 2000)`, before.UnixMilli()},
		{`UPDATE events SET state = 'pruned', event = '', document_id = '', chave = '', headers = '', body = x''
			WHERE id IN` + batch + `('stored', 'forwarded') LIMIT 2000)`, before.UnixMilli()},
		{`DELETE FROM signed WHERE (timestamp, digest) IN (SELECT * FROM signed WHERE timestamp < ? LIMIT 2000)`, forgotten / 1000},
	} {
		if err := s.repeat(ctx, step.statement, step.before); err != nil {
			return p, s.failed(err)
		}
	}
	return p, nil
}

// repeat runs a statement until it changes nothing. After each run it rests for
// as long again, so that a running listener gets its turn at the file.
func (s *Store) repeat(ctx context.Context, statement string, before int64) error {
	for {
		start := time.Now()
		result, err := s.db.ExecContext(ctx, statement, before)
		if err != nil {
			return err
		}
		if changed, err := result.RowsAffected(); err != nil || changed == 0 {
			return err
		}
		time.Sleep(time.Since(start))
	}
}
