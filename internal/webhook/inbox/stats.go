package inbox

import (
	"context"
	"database/sql"
	"time"
)

// Stats are an inbox's counts, over all its schemes.
type Stats struct {
	Counts        map[State]int64
	OldestPending time.Time // zero if none is
	LastReceived  time.Time // of an accepted event: anyone can send one that is refused
	RefusedInARow int64     // at the listener that has the most
}

// Stats counts the records in each state.
func (s *Store) Stats(ctx context.Context) (Stats, error) { return s.stats(ctx, `TRUE`) }

// Backlog is Stats of the pending events alone, which takes no longer as the inbox grows.
func (s *Store) Backlog(ctx context.Context) (Stats, error) { return s.stats(ctx, `state = 'pending'`) }

func (s *Store) stats(ctx context.Context, condition string) (Stats, error) {
	stats := Stats{Counts: map[State]int64{}}
	byState := clause{text: `SELECT state, count(*), min(received_at), max(received_at)
		FROM events INDEXED BY by_state WHERE ` + condition + ` GROUP BY state`}
	err := s.each(ctx, byState, func(rows *sql.Rows) error {
		var state State
		var count, first, last int64
		err := rows.Scan(&state, &count, &first, &last)
		stats.Counts[state] = count
		if state == Pending {
			stats.OldestPending = time.UnixMilli(first).UTC()
		}
		if state != Refused && last > stats.LastReceived.UnixMilli() {
			stats.LastReceived = time.UnixMilli(last).UTC()
		}
		return err
	})
	if err != nil {
		return stats, err
	}
	err = s.scan(ctx, clause{text: `SELECT max(refused_in_a_row) FROM listeners`}, &stats.RefusedInARow)
	return stats, err
}

// PendingAge is how long the oldest pending event has waited.
func (s Stats) PendingAge(now time.Time) time.Duration {
	if s.OldestPending.IsZero() {
		return 0
	}
	return max(now.Sub(s.OldestPending), 0)
}

// Silence is how long ago the last event was accepted. With none, it is longer than any limit.
func (s Stats) Silence(now time.Time) time.Duration { return now.Sub(s.LastReceived) }
