package document

import (
	"context"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	firstPause   = 250 * time.Millisecond
	longestPause = 5 * time.Second

	// shortestTry is what a first call gets however short the wait, so that there is something to report.
	shortestTry = 2 * time.Second
)

// A wait asks again and again, until a result answers its question.
type wait struct {
	question Question
	ask      func(context.Context) (payload.Payload, error)
	deadline time.Time

	// accepted is set when the platform has just taken a request. It works in the
	// background, so it gets a moment first, and silence from then on is "pending".
	accepted *payload.Payload
}

// poll returns the latest result, which is still pending if the time ran out.
func (s Service) poll(ctx context.Context, w wait) (Outcome, error) {
	latest := w.accepted
	var pause time.Duration
	if latest != nil {
		pause = firstPause
	}
	pauses := backoff.ExponentialBackOff{
		InitialInterval: firstPause, MaxInterval: longestPause, Multiplier: 1.5, RandomizationFactor: 0.1,
	}

	deadline := s.atLeastOneTry(w.deadline)
	for {
		result, timedOut, err := w.askAfter(ctx, pause, deadline.Sub(s.Now()))
		if timedOut && latest != nil {
			return w.question.outcome(*latest), nil
		}
		if err != nil || w.question(result) != Pending {
			return w.question.outcome(result), err
		}
		latest = &result
		if s.OnWait != nil {
			s.OnWait(result)
		}
		deadline = w.deadline
		pause = pauses.NextBackOff()
	}
}

// askAfter pauses and asks. The time left bounds both, and the client's retries too.
func (w wait) askAfter(ctx context.Context, pause, left time.Duration) (result payload.Payload, timedOut bool, err error) {
	bounded, cancel := context.WithTimeout(ctx, left)
	defer cancel()
	select {
	case <-time.After(pause):
	case <-bounded.Done():
	}
	result, err = w.ask(bounded)
	timedOut = err != nil && bounded.Err() != nil && fault.From(err).Code.NoAnswer()
	return result, timedOut, err
}

// atLeastOneTry puts off a deadline that leaves no time for a call to get its turn and its answer.
func (s Service) atLeastOneTry(deadline time.Time) time.Time {
	earliest := s.Now().Add(shortestTry + s.Client.Queue())
	if deadline.Before(earliest) {
		return earliest
	}
	return deadline
}
