package inbox

import (
	"net/http"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestDeduplication(t *testing.T) {
	type step struct {
		id, document string
		second       int // when it was signed
		want         Outcome
	}
	for name, steps := range map[string][]step{
		"the same request":             {{"1", "a", 0, Accepted}, {"1", "a", 0, Duplicate}},
		"a retry, signed afresh":       {{"1", "a", 0, Accepted}, {"1", "a", 60, Duplicate}},
		"a signature under a new id":   {{"1", "a", 0, Accepted}, {"2", "a", 0, Duplicate}, {"", "a", 0, Duplicate}},
		"a retry's, under a new id":    {{"1", "a", 0, Accepted}, {"1", "a", 60, Duplicate}, {"2", "a", 60, Duplicate}},
		"a replay does not take an id": {{"1", "a", 0, Accepted}, {"2", "a", 0, Duplicate}, {"2", "b", 0, Accepted}},
		"a known id with a new body":   {{"1", "a", 0, Accepted}, {"1", "b", 0, Conflict}, {"1", "b", 1, Duplicate}, {"1", "a", 1, Duplicate}},
		"two events with one body":     {{"1", "a", 0, Accepted}, {"2", "a", 1, Accepted}},
		"no ids":                       {{"", "a", 0, Accepted}, {"", "b", 0, Accepted}, {"", "a", 0, Duplicate}},
		"a refusal does not take one":  {{"1", "a", -301, NotProven}, {"1", "a", 0, Accepted}},
	} {
		for suffix, restarts := range map[string]bool{"": false, ", across restarts": true} {
			t.Run(name+suffix, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					r := start(t, tempPath(t))
					var kept []step
					for _, s := range steps {
						if restarts {
							r.stop()
							r = start(t, r.Store.Path)
						}
						r.expect(signedWith(secret, time.Now().Add(time.Duration(s.second)*time.Second), s.id, authorized(s.document)), s.want)
						if s.want == Accepted || s.want == Conflict {
							kept = append(kept, s)
						}
					}
					records := list(t, r.Store, Filter{OldestFirst: true})
					if len(records) != len(kept) {
						t.Fatalf("%d records, want %d", len(records), len(kept))
					}
					for i, s := range kept {
						equal(t, "document", records[i].DocumentID, s.document)
						equal(t, "flagged", records[i].Conflict, s.want == Conflict)
					}
				})
			})
		}
	}
}

func TestDuplicatesAtOnce(t *testing.T) {
	r := start(t, tempPath(t))
	var senders sync.WaitGroup
	for range 50 {
		senders.Go(func() { equal(t, "stored", r.post(signed("1", authorized("a"))) != NotStored, true) })
	}
	senders.Wait()
	equal(t, "stored", eventIDs(t, r.Store, Filter{}), "1")
}

func TestEachSchemeHasItsOwnIDs(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("1")
	r.stop()

	r = start(t, r.Store.Path, func(r *rig) { r.Policy.Scheme = sign.Emissao })
	request := signed("", `{"evento":"nfse.autorizada"}`)
	request.Header = http.Header{
		"Emissao-Event-Id":  {"1"},
		"Emissao-Signature": {"t=" + request.Header.Get("X-Tffiscal-Timestamp") + ",v1=" + request.Header.Get("X-Tffiscal-Signature")},
	}
	r.expect(request, Accepted)
	equal(t, "Emissao's", eventIDs(t, r.Store, Filter{Scheme: sign.Emissao}), "1")
}

func TestEvictionByCount(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("accepted")
	r.post(forged("signed", "{}"))
	r.post(without(forged("no-token", "{}"), "Token", "X-Token"))
	flood := func(request func(id, body string) delivery.Delivery, count int) {
		fill(r.Store, count, func(i int) (delivery.Delivery, time.Time) { return request(strconv.Itoa(i), "{}"), time.Now() })
	}
	refused := func() []string {
		return strings.Fields(eventIDs(t, r.Store, Filter{State: Refused, OldestFirst: true}))
	}

	flood(unsigned, 1010)
	equal(t, "kept", len(refused()), 1000)
	equal(t, "oldest, after junk", strings.Join(refused()[:3], " "), "signed no-token 12")

	flood(forged, 999)
	equal(t, "kept", len(refused()), 1000)
	equal(t, "oldest, after signed ones", strings.Join(refused()[:2], " "), "signed 0")
	equal(t, "accepted", eventIDs(t, r.Store, Filter{}), "accepted")
}

func TestEvictionBySize(t *testing.T) {
	r := start(t, tempPath(t))
	r.post(forged("small", authorized("a")))
	large := strings.Repeat("x", 1<<20)
	for i := range 34 {
		r.expect(forged(strconv.Itoa(i), large), NotProven)
	}
	ids := strings.Fields(eventIDs(t, r.Store, Filter{State: Refused, OldestFirst: true}))
	equal(t, "kept in 32 MiB, with their headers", len(ids), 1+31)
	equal(t, "oldest", strings.Join(ids[:2], " "), "small 3")
}

func TestRefusals(t *testing.T) {
	r, body := start(t, tempPath(t)), authorized("a")
	truncated := signed("truncated", body)
	truncated.Header.Set("X-Tffiscal-Signature", "abc")
	for _, test := range []struct {
		request delivery.Delivery
		want    Refusal
	}{
		{unsigned("unsigned", body), Unsigned},
		{unsigned("empty", ""), Unsigned},
		{truncated, Unsigned},
		{forged("forged", body), BadSignature},
		{without(signed("no token", body), "Token", "X-Token"), BadToken},
		{signedWith(secret, time.Now().Add(-time.Hour), "stale", body), BadTimestamp},
		{signedWith(secret, time.Now().Add(time.Hour), "future", body), BadTimestamp},
	} {
		id := test.request.Header.Get("X-Tffiscal-Event-Id")
		r.expect(test.request, NotProven)
		equal(t, id, list(t, r.Store, Filter{State: Refused, EventID: id})[0].Refusal, test.want)
	}
	equal(t, "accepted", eventIDs(t, r.Store, Filter{}), "")
}
