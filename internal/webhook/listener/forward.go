package listener

import (
	"context"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

const (
	// forwarders is how many events are in flight at once. Events that have failed
	// before may take only half, so that ones which hang cannot hold up new ones.
	forwarders = 16

	firstRetry   = time.Second
	longestRetry = 5 * time.Minute
)

// An Attempt is one try at passing an event to the application.
type Attempt struct {
	inbox.Record
	Answer delivery.Answer
	Retry  time.Duration // until the next, if this one failed
	Err    error         // the inbox could not be read, or could not record the answer
}

// forward passes on pending events until ctx is done. An attempt in flight then
// runs to its end, and whatever is left waits in the file for the next start.
func (l *Listener) forward(ctx context.Context) {
	inFlight := map[int64]inbox.Record{}
	finished := make(chan int64)
	ticker := time.NewTicker(inbox.LookAgain)
	defer ticker.Stop()
	l.complain(ctx, l.intake.SetAsideOthers(ctx))
	for uncounted := true; ctx.Err() == nil; {
		turn, err := l.due(ctx, inFlight)
		l.complain(ctx, err)
		for _, r := range turn.Dropped {
			l.OnDrop(r)
		}
		uncounted = uncounted || len(turn.SetAside) > 0
		if turn.More() {
			l.wake()
		} else if uncounted {
			l.countSetAside(ctx)
			uncounted = false
		}
		for _, r := range turn.Start {
			inFlight[r.ID] = r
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

// due looks at the pending events, if there is a place for one.
func (l *Listener) due(ctx context.Context, inFlight map[int64]inbox.Record) (inbox.Turn, error) {
	room := inbox.Room{Free: forwarders - len(inFlight), Retries: forwarders / 2}
	if room.Free == 0 {
		return inbox.Turn{}, nil
	}
	for _, r := range inFlight {
		room.InFlight = append(room.InFlight, r)
		if r.Attempts > 0 {
			room.Retries--
		}
	}
	return l.intake.Due(ctx, l.Now(), room)
}

func (l *Listener) countSetAside(ctx context.Context) {
	count, err := l.intake.CountSetAside(ctx)
	l.complain(ctx, err)
	if count > 0 {
		l.OnSetAside(count)
	}
}

// complain reports an error of the inbox's, unless stopping was its cause.
func (l *Listener) complain(ctx context.Context, err error) {
	if err != nil && ctx.Err() == nil {
		l.OnForward(Attempt{Err: err})
	}
}

func (l *Listener) wake() {
	select {
	case l.arrivals <- struct{}{}:
	default:
	}
}

func (l *Listener) attempt(ctx context.Context, r inbox.Record) Attempt {
	d := l.Sender.Sign(r.AsEvent(), delivery.Timestamp(l.Sender.Now()))
	d.Header.Set("Via", l.via)
	a := Attempt{Record: r, Answer: l.Sender.Post(ctx, l.ForwardTo, d)}
	a.Attempts++
	a.LastStatus = a.Answer.Status
	if a.Answer.Accepted() {
		a.State = inbox.Forwarded
		l.counts.forwarded.Add(1)
		a.Err = l.intake.Taken(a.Record)
	} else {
		l.counts.failed.Add(1)
		a.Retry = retryAfter(a.Attempts)
		a.LastError = a.Answer.Excerpt(l.ForwardTo, append(slices.Clone(l.Policy.Secrets), l.Sender.Token)...)
		a.Err = l.intake.Postpone(a.Record, l.Now().Add(a.Retry))
	}
	if a.Err != nil {
		time.Sleep(firstRetry) // it is still due, and would be sent again at once
	}
	return a
}

func retryAfter(failures int) time.Duration {
	return min(firstRetry<<min(failures-1, 16), longestRetry)
}
