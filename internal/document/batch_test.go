package document_test

import (
	"context"
	"errors"
	"iter"
	"strconv"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// numbers yields ids from 0 with no end, and counts them.
func numbers(read *atomic.Int64) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for more := true; more; {
			more = yield(strconv.FormatInt(read.Add(1)-1, 10), nil)
		}
	}
}

func TestBatchKeepsOrderAndReadsLittleAhead(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var read, inFlight atomic.Int64
		var full atomic.Bool
		ask := func(ctx context.Context, id string) (payload.Payload, error) {
			switch n := inFlight.Add(1); {
			case n == document.AtOnce:
				full.Store(true)
			case n > document.AtOnce:
				t.Errorf("%d queries at once", n)
			}
			defer inFlight.Add(-1)
			number, _ := strconv.Atoi(id)
			select {
			case <-time.After(time.Duration(7-number%7) * time.Second): // later ids answer sooner
			case <-ctx.Done():
			}
			return payload.Payload{Number: id}, nil
		}
		done := 0
		for r := range document.Batch(t.Context(), numbers(&read), ask) {
			if want := strconv.Itoa(done); r.ID != want || r.Status.Number != want {
				t.Fatalf("result %d is %+v", done, r)
			}
			done++
			if synctest.Wait(); read.Load() > int64(done+document.AtOnce) {
				t.Fatalf("%d ids were read for %d results", read.Load(), done)
			}
			if done == 100 {
				break
			}
		}
		if !full.Load() {
			t.Error("the queries did not overlap")
		}
	})
}

func TestBatchSpendsOneQueryOnWrongCredentials(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, "401")
		for r := range document.Batch(t.Context(), numbers(new(atomic.Int64)), s.Status) {
			if synctest.Wait(); outcome(r.Err) == "unauthorized" {
				break
			}
		}
		if synctest.Wait(); len(p.calls) != 1 {
			t.Errorf("got %q", p.calls)
		}
	})
}

func TestBatchGoesOnPastABadLine(t *testing.T) {
	bad := errors.New("bad line")
	ids := func(yield func(string, error) bool) { _ = yield("", bad) && yield("b", nil) }
	s, p := nfe(t, authorized)
	var got []document.Result
	for r := range document.Batch(t.Context(), ids, s.Status) {
		got = append(got, r)
	}
	if len(got) != 2 || !errors.Is(got[0].Err, bad) || got[1].Status.Status != "Autorizada" || len(p.calls) != 1 {
		t.Errorf("got %+v after %q", got, p.calls)
	}
}
