package inbox

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

func TestStats(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		stats := func() Stats { return must(r.Store.Stats(t.Context())) }
		equal(t, "silence with no event", stats().Silence(time.Now()) > 100*365*day, true)
		r.accept("stored")
		r.stop()
		r = start(t, r.Store.Path, forwarding)
		r.accept("dropped", "forwarded")
		r.forward("dropped")
		must(0, r.Store.Drop(t.Context(), []int64{2}, func(Record) {}))
		for _, id := range []string{"old", "new"} {
			r.post(forged("before", "{}"))
			r.accept(id)
			time.Sleep(5 * time.Second)
		}
		r.post(forged("after", "{}"))
		r.stop()
		r = start(t, r.Store.Path)
		r.post(unsigned("after a restart", "{}"))

		got := stats()
		equal(t, "counts", fmt.Sprint(got.Counts), "map[dropped:1 forwarded:1 pending:2 refused:4 stored:1]")
		equal(t, "pending age", got.PendingAge(time.Now()), 10*time.Second)
		equal(t, "silence", got.Silence(time.Now()), 5*time.Second)
		equal(t, "in a row", got.RefusedInARow, 2)
		r.expect(signed("stored", authorized("stored")), Duplicate)
		equal(t, "in a row, after a duplicate", stats().RefusedInARow, 0)
	})
}

func TestFollow(t *testing.T) {
	for limit, want := range map[int]string{0: "a b c d rechecked e rechecked unseen", 2: "b c d rechecked e rechecked unseen"} {
		synctest.Test(t, func(t *testing.T) {
			r := start(t, tempPath(t))
			r.accept("a", "b", "c")
			r.stop()
			s := must(Read(r.Store.Path))
			defer s.Close()
			ctx, stop := context.WithCancel(t.Context())
			seen := make(chan string)
			go func() {
				var ids []string
				for r, err := range s.Follow(ctx, Filter{Limit: limit, Event: "invoice.authorized"}) {
					if !errors.Is(err, context.Canceled) {
						ids = append(ids, must(r.EventID, err))
					}
				}
				seen <- strings.Join(ids, " ")
			}()

			time.Sleep(time.Second + time.Millisecond)
			r = start(t, r.Store.Path)
			r.accept("d")
			r.post(forged("rechecked", authorized("x")))
			r.post(unsigned("unsigned", authorized("z")))
			r.post(signed("another event", canceled("d")))
			time.Sleep(time.Second)
			r.accept("e")
			r.post(forged("rechecked unseen", authorized("y")))
			recheck(t, r.Store, policy("another secret", token))
			time.Sleep(time.Second)
			stop()
			equal(t, "followed", <-seen, want)
		})
	}
}
