package batch

import (
	"context"
	"iter"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Progress is how far a run has come.
type Progress struct {
	start time.Time
	done  int
	total atomic.Int64 // 0 until the end of the inputs has been seen
}

// Track reads up to lookAhead inputs before they are needed. A list can only be
// read once, and this finds its length, for all but the longest, without holding it whole.
func Track[In any](ctx context.Context, inputs iter.Seq2[In, error], lookAhead int, start time.Time) (iter.Seq2[In, error], *Progress) {
	type item struct {
		input In
		err   error
	}
	p := &Progress{start: start}
	return func(yield func(In, error) bool) {
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		read := make(chan item, lookAhead)
		go func() {
			defer close(read)
			var count int64
			for input, err := range inputs {
				select {
				case read <- item{input, err}:
					count++
				case <-ctx.Done():
					return
				}
			}
			p.total.Store(count)
		}()
		for next := range read {
			if !yield(next.input, next.err) {
				return
			}
		}
	}, p
}

// Advance counts one more result, and says where the run stands.
func (p *Progress) Advance(now time.Time) msg.Message {
	p.done++
	total := int(p.total.Load())
	if total == 0 {
		return msg.BatchProgressCount(p.done)
	}
	each := now.Sub(p.start) / time.Duration(p.done)
	left := each * time.Duration(total-p.done)
	return msg.BatchProgress(p.done, total, left.Round(time.Second))
}
