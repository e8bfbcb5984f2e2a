package inbox

import (
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// scattered returns distinct ids in no order, which is the hard case for an index.
func scattered(i int) string { return strconv.FormatUint(uint64(i+1)*0x9e3779b97f4a7c15, 10) }

// kilobyte is an authorization of the usual size.
func kilobyte(id string) string {
	return strings.Replace(authorized(id), "}", `,"nfeLinkXml":"`+strings.Repeat("x", 880)+`"}`, 1)
}

// This takes minutes to set up, and 2 GB of disk.
func BenchmarkMillionEvents(b *testing.B) {
	const count = 1_000_000
	r, first := start(b, tempPath(b)), time.Now().Add(-count*time.Second)
	arrival := func(i int) time.Time { return first.Add(time.Duration(i) * time.Second) }
	fill(r.Store, count, func(i int) (delivery.Delivery, time.Time) {
		return signedWith(secret, arrival(i), scattered(i), kilobyte(scattered(i))), arrival(i)
	})

	for _, search := range []struct {
		name   string
		filter Filter
		want   int
	}{
		{"newest", Filter{Limit: 50}, 50},
		{"event", Filter{Event: "invoice.authorized", Limit: 50}, 50},
		{"rare event", Filter{Event: "cte.canceled"}, 0},
		{"state", Filter{State: Pending}, 0},
		{"time", Filter{Since: arrival(1000), Before: arrival(1050)}, 50},
		{"event id", Filter{EventID: scattered(7)}, 1},
		{"document", Filter{DocumentID: scattered(7)}, 1},
		{"chave", Filter{Chave: "chave-" + scattered(7)}, 1},
		{"first half", Filter{Before: arrival(count / 2)}, count / 2},
	} {
		b.Run("list "+search.name, func(b *testing.B) {
			for b.Loop() {
				found := 0
				for _, err := range r.Store.List(b.Context(), search.filter) {
					found = must(found+1, err)
				}
				equal(b, "records", found, search.want)
			}
		})
	}
	next := count
	b.Run("new event", func(b *testing.B) {
		for ; b.Loop(); next++ {
			r.expect(signed(scattered(next), kilobyte(scattered(next))), Accepted)
		}
	})
	b.Run("duplicate", func(b *testing.B) {
		for i := 0; b.Loop(); i = (i + 7919) % count {
			r.expect(signed(scattered(i), kilobyte(scattered(i))), Duplicate)
		}
	})
}
