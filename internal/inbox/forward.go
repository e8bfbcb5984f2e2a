package inbox

import (
	"context"
	"encoding/json"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
)

const (
	// forwarders is how many events are in flight at once. Events that have failed
	// before may take only half, so that ones which hang cannot hold up new ones.
	forwarders = 16

	firstRetry   = time.Second
	longestRetry = 5 * time.Minute

	// lookAgain is how soon a retry that comes due, or an event that recheck accepts, is noticed.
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
		for _, r := range l.due(ctx, inFlight) {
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
		case <-ctx.Done():
		}
	}
	for range inFlight {
		<-finished
	}
}

// due returns the events to start now. A new one's next attempt is at 0, so it goes before any retry.
func (l *Listener) due(ctx context.Context, inFlight map[int64]bool) []Record {
	free, retries := forwarders-len(inFlight), 0
	if free == 0 {
		return nil
	}
	busy := make([]int64, 0, len(inFlight))
	for id, retry := range inFlight {
		if busy = append(busy, id); retry {
			retries++
		}
	}
	busyList, _ := json.Marshal(busy)
	waiting, err := l.Store.query(ctx, selectRecords(true)+`INDEXED BY by_due WHERE state = 'pending' AND next_attempt <= ? AND scheme = ?
		AND id NOT IN (SELECT value FROM json_each(?)) ORDER BY next_attempt, id LIMIT ?`,
		l.Now().UnixMilli(), string(l.Policy.Scheme), string(busyList), free)
	if err != nil && ctx.Err() == nil {
		l.OnForward(Attempt{Err: err})
	}
	var start []Record
	for _, r := range waiting {
		if r.Attempts > 0 {
			if retries++; retries > forwarders/2 {
				continue
			}
		}
		start = append(start, r)
	}
	return start
}

func (l *Listener) attempt(ctx context.Context, r Record) Attempt {
	a := Attempt{Answer: l.Sender.Send(ctx, l.ForwardTo, r.AsEvent())}
	if a.Answer.Accepted() {
		r.State = Forwarded
	} else {
		a.Retry = retryAfter(r.Attempts + 1)
	}
	r.Attempts, r.LastStatus = r.Attempts+1, a.Answer.Status
	a.Record, a.Err = r, l.Store.failed(l.queue.do(func(w *writer) error {
		_, err := w.exec(`UPDATE events SET state = ?, attempts = ?, last_status = ?, next_attempt = ? WHERE id = ? AND state = 'pending'`,
			string(r.State), r.Attempts, r.LastStatus, l.Now().Add(a.Retry).UnixMilli(), r.ID)
		return err
	}))
	if a.Err != nil {
		time.Sleep(firstRetry) // it is still due, and would be sent again at once
	}
	return a
}

func retryAfter(failures int) time.Duration {
	return min(firstRetry<<min(failures-1, 16), longestRetry)
}
