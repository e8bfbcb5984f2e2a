package document

import (
	"context"
	"iter"
	"sync"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// AtOnce is how many queries of a batch are in flight.
const AtOnce = 4

// A Result is one id's answer. One with no ID is a failure to read the ids.
type Result struct {
	ID     string
	Status payload.Payload
	Err    error
}

// Batch asks about ids a few at a time and yields the results in input order.
// It reads no further ahead than that, so memory does not grow with the list.
func Batch(ctx context.Context, ids iter.Seq2[string, error], ask func(context.Context, string) (payload.Payload, error)) iter.Seq[Result] {
	return func(yield func(Result) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		started, goAhead := make(chan chan Result, AtOnce-1), make(chan struct{})
		go func() {
			defer close(started)
			for id, err := range ids {
				result := make(chan Result, 1)
				select {
				case started <- result:
				case <-ctx.Done():
					return
				}
				go func() {
					r := Result{ID: id, Err: err}
					if err == nil {
						r.Status, r.Err = ask(ctx, id)
					}
					result <- r
				}()
				// The first goes alone: with wrong credentials, the others would only use up quota.
				select {
				case <-goAhead:
				case <-ctx.Done():
					return
				}
			}
		}()
		openUp := sync.OnceFunc(func() { close(goAhead) })
		for result := range started {
			if !yield(<-result) {
				return
			}
			openUp()
		}
	}
}
