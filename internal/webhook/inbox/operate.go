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

// A Choice is the events that a drop or a retry is about to change.
type Choice struct {
	IDs       []int64
	Forwarded int // how many the application has already taken
}

// Add chooses a record.
func (c *Choice) Add(r Record) {
	c.IDs = append(c.IDs, r.ID)
	if r.State == Forwarded {
		c.Forwarded++
	}
}

// ToRetry chooses the events that a filter picks, oldest first. It fails if there are none.
func (s *Store) ToRetry(ctx context.Context, f Filter) (Choice, error) {
	var choice Choice
	f.OldestFirst = true
	for r, err := range s.List(ctx, f) {
		if err := cmp.Or(err, s.CanRetry(r)); err != nil {
			return Choice{}, err
		}
		choice.Add(r)
	}
	if len(choice.IDs) == 0 {
		return choice, fault.NoInput.New(msg.InboxNothingToReplay())
	}
	return choice, nil
}

// Drop stops the forwarding of pending events, and keeps them. It reports each as it then stands.
func (s *Store) Drop(ctx context.Context, ids []int64, report func(Record)) error {
	return s.changeEach(ctx, ids, report, func(w *writer, r Record) error {
		if _, err := w.exec(`UPDATE events SET state = 'dropped' WHERE id = ? AND state = 'pending'`, r.ID); err != nil {
			return err
		}
		return w.wakeNext(r.ID)
	})
}

// Retry makes accepted events pending and due now. It reports each as it then stands.
func (s *Store) Retry(ctx context.Context, ids []int64, report func(Record)) error {
	// Lowest first, or a running listener might forward a document's later event before its turn.
	ids = slices.Sorted(slices.Values(ids))
	return s.changeEach(ctx, ids, report, func(w *writer, r Record) error {
		_, err := w.exec(`UPDATE events SET state = 'pending', subject = ?, next_attempt = `+dueNow+`
			WHERE id = ? AND state IN (`+settled+`, 'pending')`, r.readSubject(), r.ID)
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
				for _, r := range records {
					if err := edit(w, r); err != nil {
						return err
					}
				}
				return nil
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
