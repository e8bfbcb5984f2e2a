package inbox

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"
)

// Follow yields the newest records that match, oldest first, and then each that
// arrives, until ctx is done. The store must have been opened by [Read].
func (s *Store) Follow(ctx context.Context, f Filter) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		last, err := s.lastID(ctx)
		records := s.newest(ctx, f)
		for err == nil {
			for r, err := range records {
				if r.ID <= last && !yield(r, err) {
					return
				}
			}
			seen := last
			last, err = s.awaitMore(ctx, seen)
			f.Limit, f.OldestFirst = 0, true
			f.ids = &idRange{after: seen, last: last}
			records = s.List(ctx, f)
		}
		yield(Record{}, err)
	}
}

// newest yields what List would, in the other order.
func (s *Store) newest(ctx context.Context, f Filter) iter.Seq2[Record, error] {
	if f.Limit == 0 {
		f.OldestFirst = true
		return s.List(ctx, f)
	}
	return func(yield func(Record, error) bool) {
		var records []Record
		for r, err := range s.List(ctx, f) {
			if err != nil {
				yield(r, err)
				return
			}
			records = append(records, r)
		}
		for _, r := range slices.Backward(records) {
			if !yield(r, nil) {
				return
			}
		}
	}
}

// awaitMore returns the last id, once it is past one that has been seen.
func (s *Store) awaitMore(ctx context.Context, seen int64) (int64, error) {
	for {
		select {
		case <-ctx.Done():
			return 0, ctx.Err()
		case <-time.After(LookAgain):
		}
		// Connecting afresh finds a listener that has started since, or has replaced its log.
		if err := s.connectToRead(); err != nil {
			return 0, s.failed(err)
		}
		if last, err := s.lastID(ctx); err != nil || last != seen {
			return last, cmp.Or(err, s.failed(s.migrateCopy()))
		}
	}
}

func (s *Store) lastID(ctx context.Context) (id int64, err error) {
	err = s.scan(ctx, clause{text: `SELECT ifnull(max(seq), 0) FROM sqlite_sequence WHERE name = 'events'`}, &id)
	return id, err
}
