package batch_test

import (
	"context"
	"fmt"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
)

type megabyte struct{}

func (megabyte) Weight() int { return 1 << 20 }

type heavyError struct{ megabyte }

func (heavyError) Error() string { return "refused" }

func TestLittleWaitsBehindASlowResult(t *testing.T) {
	for name, failure := range map[string]error{"values": nil, "values and errors": fmt.Errorf("call: %w", heavyError{})} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var started atomic.Int64
				var meanwhile int64
				job := batch.Each(4, func(context.Context, int) (megabyte, error) {
					if started.Add(1) == 2 {
						time.Sleep(time.Minute)
						meanwhile = started.Load()
					}
					return megabyte{}, failure
				})
				results := 0
				for range job.Run(t.Context(), batch.Values(make([]int, 500))) {
					results++
				}
				most := int64(34)
				if failure != nil {
					most = 22
				}
				if results != 500 || meanwhile < 10 || meanwhile > most {
					t.Errorf("%d results, of which %d had started behind the slow one", results, meanwhile)
				}
			})
		})
	}
}
