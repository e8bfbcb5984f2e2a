package inbox

import (
	"cmp"
	"context"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// CanDrop fails unless a record is still to be forwarded, or has been dropped already.
func (s *Store) CanDrop(r Record) error {
	switch r.State {
	case Pending, Dropped:
		return nil
	case Refused:
		return fault.Invalid.New(msg.InboxLeftRefused(s.Flags))
	}
	return fault.Invalid.New(msg.InboxNotPending(s.Flags))
}

// CanRetry fails for a refused delivery: forwarding it would sign a forgery.
func (s *Store) CanRetry(r Record) error {
	if r.State == Refused {
		return fault.Invalid.New(msg.InboxLeftRefused(s.Flags))
	}
	return nil
}

// Drop stops the forwarding of pending events, and keeps them. It reports each as it then stands.
func (s *Store) Drop(ctx context.Context, ids []int64, report func(Record)) error {
	return s.changeEach(ctx, ids, report, func(w *writer, r Record) error {
		if _, err := w.exec(`UPDATE events SET state = 'dropped', hold = '' WHERE id = ? AND state = 'pending'`, r.ID); err != nil {
			return err
		}
		return w.wakeNext(r.ID)
	})
}

// Retry makes the events that a plan sends pending and due now, and reports each as it
// then stands. Those that it leaves out are dropped, unless the application has them.
func (s *Store) Retry(ctx context.Context, plan Plan, report func(Record)) error {
	reportSent := func(r Record) {
		if plan.Sends(r.ID) {
			report(r)
		}
	}
	return s.changeEach(ctx, plan.order, reportSent, func(w *writer, r Record) error {
		step := plan.steps[r.ID]
		if !step.goes {
			r.Hold = step.hold
			return w.holdBack(r)
		}
		_, err := w.exec(`UPDATE events SET state = 'pending', subject = ?, hold = ?, adoption = ?, next_attempt = `+dueNow+`
			WHERE id = ? AND state IN (`+settled+`, 'pending')`, r.readSubject(), string(step.hold), cmp.Or(step.adoption, r.adoption), r.ID)
		return err
	})
}

// changeEach commits a few records at a time, so that a running listener gets its turn at the file.
func (s *Store) changeEach(ctx context.Context, ids []int64, report func(Record), edit func(*writer, Record) error) error {
	return s.write(func(w *writer) error {
		for some := range slices.Chunk(ids, 100) {
			records, err := s.byID(ctx, some, true)
			if err != nil {
				return err
			}
			err = w.commit(func(w *writer) error {
				return forEach(records, func(r Record) error { return edit(w, r) })
			})
			if err == nil {
				records, err = s.byID(ctx, some, false)
			}
			if err != nil {
				return err
			}
			for _, r := range records {
				report(r)
			}
		}
		return nil
	})
}
