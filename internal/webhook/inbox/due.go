package inbox

import (
	"context"
	"database/sql"
	"slices"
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
	Start    []Record
	Dropped  []Record // each for its Hold
	SetAside []Record
	waiting  []int64
}

// More reports whether others may be due behind the events that were put out of the way.
func (t Turn) More() bool { return len(t.Dropped)+len(t.SetAside)+len(t.waiting) > 0 }

// Due returns the events to forward now. It parks those that have to wait
// for another, and deals with those that must not go at all.
func (in *Intake) Due(ctx context.Context, now time.Time, room Room) (Turn, error) {
	turn, err := in.look(ctx, now, room)
	if err == nil && turn.More() {
		err = in.queue.do(func(w *writer) error {
			if err := forEach(turn.SetAside, w.setAside); err != nil {
				return err
			}
			if err := forEach(turn.Dropped, w.holdBack); err != nil {
				return err
			}
			return w.park(turn.waiting)
		})
	}
	if err != nil {
		return Turn{}, in.store.failed(err)
	}
	return turn, nil
}

func (in *Intake) look(ctx context.Context, now time.Time, room Room) (turn Turn, err error) {
	next, waiting, err := in.nextInLine(ctx, now, room)
	if err != nil || len(next) == 0 {
		return Turn{waiting: waiting}, err
	}
	turn.waiting = waiting
	records, err := in.store.byID(ctx, next, true)
	if err != nil {
		return turn, err
	}
	secrets := in.terms.Policy.Secrets
	for _, r := range records {
		if r.Hold, err = holdOf(ctx, in.store, r, secrets); err != nil {
			return turn, err
		}
		switch {
		case r.State != Pending: // a user has just dropped it
		case !r.isOwn(secrets):
			turn.SetAside = append(turn.SetAside, r)
		case r.Hold != "":
			r.State = Dropped
			turn.Dropped = append(turn.Dropped, r)
		default:
			turn.Start = append(turn.Start, r)
		}
	}
	return turn, nil
}

// nextInLine returns the due events that there is room for, and those that have to wait. It passes
// over one whose key is in flight: a retry or a recheck may have put it ahead of a later event.
func (in *Intake) nextInLine(ctx context.Context, now time.Time, room Room) (next, waiting []int64, err error) {
	const lookedAt = 16
	var busy []int64
	for _, r := range room.InFlight {
		busy = append(busy, r.ID)
	}
	var query clause
	query.add(`SELECT id, chave, attempts > 0, `+mustWait+` FROM events INDEXED BY by_due
		WHERE state = 'pending' AND next_attempt <= ? AND scheme = ? AND id NOT IN (SELECT value FROM json_each(?))
		ORDER BY next_attempt, id LIMIT ?`, now.UnixMilli(), string(in.terms.Policy.Scheme), jsonList(busy), lookedAt)
	err = in.store.each(ctx, query, func(rows *sql.Rows) error {
		var id int64
		var chave string
		var retry, waits bool
		err := rows.Scan(&id, &chave, &retry, &waits)
		switch {
		case waits:
			waiting = append(waiting, id)
		case len(next) == room.Free, retry && room.Retries <= 0:
		case slices.ContainsFunc(room.InFlight, func(r Record) bool { return same(r.Chave, chave) }):
		case retry:
			room.Retries--
			fallthrough
		default:
			next = append(next, id)
		}
		return err
	})
	return next, waiting, err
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
