package inbox

import (
	"context"
	"database/sql"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

const (
	// forwarders is how many events are in flight at once. Events that have failed
	// before may take only half, so that ones which hang cannot hold up new ones.
	forwarders = 16

	firstRetry   = time.Second
	longestRetry = 5 * time.Minute

	// lookAgain is how soon a retry that comes due, or a change by another process, is noticed.
	lookAgain = 250 * time.Millisecond
)

// An Attempt is one try at passing an event to the application.
type Attempt struct {
	Record
	Answer delivery.Answer
	Retry  time.Duration // until the next, if this one failed
	Err    error         // the inbox could not be read, or could not record the answer
}

// forward passes on pending events until ctx is done. An attempt in flight then
// runs to its end, and whatever is left waits in the file for the next start.
func (l *Listener) forward(ctx context.Context) {
	inFlight := map[int64]bool{} // true for a retry
	finished := make(chan int64)
	ticker := time.NewTicker(lookAgain)
	defer ticker.Stop()
	for ctx.Err() == nil {
		due, err := l.due(ctx, inFlight)
		if err != nil && ctx.Err() == nil {
			l.OnForward(Attempt{Err: l.Store.failed(err)})
		}
		for _, r := range due {
			inFlight[r.ID] = r.Attempts > 0
			go func() {
				l.OnForward(l.attempt(context.WithoutCancel(ctx), r))
				finished <- r.ID
			}()
		}
		select {
		case id := <-finished:
			delete(inFlight, id)
		case <-l.arrivals:
		case <-ticker.C:
			l.mendIfMoved()
		case <-ctx.Done():
		}
	}
	for range inFlight {
		<-finished
	}
}

// mendIfMoved does not wait for the next delivery: other processes would be writing to a log that we cannot see.
func (l *Listener) mendIfMoved() {
	l.Store.mu.RLock()
	err := l.Store.watch.checkNames()
	l.Store.mu.RUnlock()
	if err != nil {
		_ = l.queue.do(noChange) // a failure shows at the next delivery
	}
}

// due returns the events to start now, and parks those that have to wait for another.
func (l *Listener) due(ctx context.Context, inFlight map[int64]bool) ([]Record, error) {
	free, retries := forwarders-len(inFlight), 0
	if free == 0 {
		return nil, nil
	}
	var busy, start, waiting []int64
	for id, retry := range inFlight {
		busy = append(busy, id)
		if retry {
			retries++
		}
	}
	var query clause
	query.add(`SELECT id, attempts > 0, `+mustWait+` FROM events INDEXED BY by_due
		WHERE state = 'pending' AND next_attempt <= ? AND scheme = ? AND id NOT IN (SELECT value FROM json_each(?))
		ORDER BY next_attempt, id LIMIT ?`, l.Now().UnixMilli(), string(l.Policy.Scheme), jsonList(busy), forwarders)
	err := l.Store.each(ctx, query, func(rows *sql.Rows) error {
		var id int64
		var retry, waits bool
		err := rows.Scan(&id, &retry, &waits)
		switch {
		case waits:
			waiting = append(waiting, id)
		case len(start) == free, retry && retries >= forwarders/2:
		case retry:
			retries++
			fallthrough
		default:
			start = append(start, id)
		}
		return err
	})
	if err == nil && len(waiting) > 0 {
		err = l.queue.do(func(w *writer) error { return w.park(waiting) })
		if err == nil {
			l.wake() // others may be due behind them
		}
	}
	if err != nil || len(start) == 0 {
		return nil, err
	}
	return l.Store.reader().byID(ctx, start, true)
}

func (l *Listener) wake() {
	select {
	case l.arrivals <- struct{}{}:
	default:
	}
}

func (l *Listener) attempt(ctx context.Context, r Record) Attempt {
	d := l.Sender.Sign(r.AsEvent(), delivery.Timestamp(l.Sender.Now()))
	d.Header.Set("Via", l.via)
	a := Attempt{Record: r, Answer: l.Sender.Post(ctx, l.ForwardTo, d)}
	a.Attempts++
	a.LastStatus = a.Answer.Status
	if a.Answer.Accepted() {
		a.State = Forwarded
		l.counts.forwarded.Add(1)
	} else {
		l.counts.failed.Add(1)
		a.Retry = retryAfter(a.Attempts)
		a.LastError = l.excerpt(a.Answer.Body)
	}
	next := l.Now().Add(a.Retry)
	a.Err = l.Store.failed(l.queue.do(func(w *writer) error { return w.record(a, next) }))
	if a.Err != nil {
		time.Sleep(firstRetry) // it is still due, and would be sent again at once
	}
	return a
}

// record leaves dropped an event that was dropped in flight, unless the application took it.
func (w *writer) record(a Attempt, next time.Time) error {
	if a.State == Forwarded {
		_, err := w.exec(`UPDATE events SET state = 'forwarded', attempts = ?, last_status = ?
			WHERE id = ? AND state IN ('pending', 'dropped')`, a.Attempts, a.LastStatus, a.ID)
		if err != nil {
			return err
		}
		return w.wakeNext(a.ID)
	}
	_, err := w.exec(`UPDATE events SET attempts = ?, last_status = ?, next_attempt = ?, last_error = ifnull(nullif(?, ''), last_error)
		WHERE id = ? AND state IN ('pending', 'dropped')`, a.Attempts, a.LastStatus, next.UnixMilli(), a.LastError, a.ID)
	return err
}

func retryAfter(failures int) time.Duration {
	return min(firstRetry<<min(failures-1, 16), longestRetry)
}
