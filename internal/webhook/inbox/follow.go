package inbox

import (
	"cmp"
	"context"
	"encoding/json"
	"iter"
	"slices"
	"time"
)

// Follow yields the newest records that match, oldest first, and then each that arrives or
// passes a recheck, until ctx is done. The store must have been opened by [Read].
func (s *Store) Follow(ctx context.Context, f Filter) iter.Seq2[Record, error] {
	return func(yield func(Record, error) bool) {
		now, err := s.progress(ctx)
		records := s.newest(ctx, f)
		for err == nil {
			for r, err := range records {
				if now.covers(r) && !yield(r, err) {
					return
				}
			}
			seen := now
			now, err = s.awaitMore(ctx, seen)
			f.Limit, f.OldestFirst = 0, true
			f.news = &news{after: seen.last, last: now.last, rechecked: slices.DeleteFunc(seen.refused, now.refuses)}
			records = s.List(ctx, f)
		}
		yield(Record{}, err)
	}
}

// A progress is how far an inbox had come at one moment. A recheck keeps a
// delivery's id, so that shows only as an id that is refused no longer.
type progress struct {
	last    int64
	refused []int64 // sorted
}

func (s *Store) progress(ctx context.Context) (p progress, err error) {
	var refused []byte
	query := clause{text: `SELECT ifnull(max(seq), 0), (SELECT json_group_array(id)` + fromRefused + `)
		FROM sqlite_sequence WHERE name = 'events'`}
	if err := s.scan(ctx, query, &p.last, &refused); err != nil {
		return p, err
	}
	err = json.Unmarshal(refused, &p.refused)
	slices.Sort(p.refused)
	return p, err
}

func (p progress) refuses(id int64) bool {
	_, found := slices.BinarySearch(p.refused, id)
	return found
}

// covers is false of a record that has come or been accepted since, which the next look will find.
func (p progress) covers(r Record) bool {
	return r.ID <= p.last && (r.State == Refused || !p.refuses(r.ID))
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

// awaitMore returns once the inbox has moved on from what was seen.
func (s *Store) awaitMore(ctx context.Context, seen progress) (progress, error) {
	for {
		select {
		case <-ctx.Done():
			return seen, ctx.Err()
		case <-time.After(LookAgain):
		}
		// Connecting afresh finds a listener that has started since, or has replaced its log.
		if err := s.connectToRead(); err != nil {
			return seen, s.failed(err)
		}
		if now, err := s.progress(ctx); err != nil || now.last != seen.last || !slices.Equal(now.refused, seen.refused) {
			return now, cmp.Or(err, s.failed(s.migrateCopy()))
		}
	}
}
