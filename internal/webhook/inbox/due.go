package inbox

import (
	"context"
	"database/sql"
	"time"
)

// LookAgain is how often a process that stays running looks for what another has changed.
const LookAgain = 250 * time.Millisecond

// Room is what a forwarder can take on.
type Room struct {
	InFlight []Record
	Free     int // places
	Retries  int // how many of those may go to events that have failed before
}

// A Turn is what a look at the pending events found.
type Turn struct {
	Start []Record
	More  bool // others may be due behind those that were looked at
}

// Due returns the events to forward now, and parks those that have to wait for another.
func (in *Intake) Due(ctx context.Context, now time.Time, room Room) (Turn, error) {
	const lookedAt = 16
	var busy, start, waiting []int64
	for _, r := range room.InFlight {
		busy = append(busy, r.ID)
	}
	var query clause
	query.add(`SELECT id, attempts > 0, `+mustWait+` FROM events INDEXED BY by_due
		WHERE state = 'pending' AND next_attempt <= ? AND scheme = ? AND id NOT IN (SELECT value FROM json_each(?))
		ORDER BY next_attempt, id LIMIT ?`, now.UnixMilli(), string(in.terms.Policy.Scheme), jsonList(busy), lookedAt)
	err := in.store.each(ctx, query, func(rows *sql.Rows) error {
		var id int64
		var retry, waits bool
		err := rows.Scan(&id, &retry, &waits)
		switch {
		case waits:
			waiting = append(waiting, id)
		case len(start) == room.Free, retry && room.Retries == 0:
		case retry:
			room.Retries--
			fallthrough
		default:
			start = append(start, id)
		}
		return err
	})
	var turn Turn
	if err == nil && len(waiting) > 0 {
		err = in.queue.do(func(w *writer) error { return w.park(waiting) })
		turn.More = err == nil
	}
	if err == nil && len(start) > 0 {
		turn.Start, err = in.store.byID(ctx, start, true)
	}
	return turn, in.store.failed(err)
}

// Taken records that the application has an event, even one that was dropped in flight.
func (in *Intake) Taken(r Record) error {
	return in.store.failed(in.queue.do(func(w *writer) error {
		_, err := w.exec(`UPDATE events SET state = 'forwarded', attempts = ?, last_status = ?
			WHERE id = ? AND state IN ('pending', 'dropped')`, r.Attempts, r.LastStatus, r.ID)
		if err != nil {
			return err
		}
		return w.wakeNext(r.ID)
	}))
}

// Postpone records an attempt that failed, and when the next is due.
func (in *Intake) Postpone(r Record, next time.Time) error {
	return in.store.failed(in.queue.do(func(w *writer) error {
		_, err := w.exec(`UPDATE events SET attempts = ?, last_status = ?, next_attempt = ?, last_error = ifnull(nullif(?, ''), last_error)
			WHERE id = ? AND state IN ('pending', 'dropped')`, r.Attempts, r.LastStatus, next.UnixMilli(), r.LastError, r.ID)
		return err
	}))
}
