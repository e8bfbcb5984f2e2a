package listener

import (
	"context"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

// failing answers 500 to some events, as many times as each has.
func failing(times map[string]int) *application {
	return &application{answer: func(id string, attempt int) int {
		if attempt <= times[id] {
			return http.StatusInternalServerError
		}
		return http.StatusOK
	}}
}

func TestOneDocumentsEventsKeepTheirOrder(t *testing.T) {
	for name, test := range map[string]struct {
		first, second string
		waits         bool
	}{
		"by id":             {result("DC-e", "1", "Autorizada"), result("DC-e", "1", "Cancelada"), true},
		"by key":            {authorized("a"), canceled("a"), true},
		"another id":        {authorized("a"), authorized("b"), false},
		"another key":       {authorized("a"), canceled("b"), false},
		"another type":      {result("DC-e", "1", "Autorizada"), result("CT-e", "1", "Autorizada"), false},
		"another company":   {result("DC-e", "1", "Autorizada"), result("DC-e", "2", "Autorizada"), false},
		"neither names one": {`{"n":1}`, `{"n":2}`, false},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				app := failing(map[string]int{"first": 3})
				r := start(t, tempPath(t), forwardingTo(app))
				r.post(signed("first", test.first))
				r.post(signed("second", test.second))
				equal(t, "the second waits", len(app.received("second")) == 0, test.waits)
				time.Sleep(10 * time.Second)
				equal(t, "calls for the second", len(app.received("second")), 1)
				equal(t, "it came after the first was taken", !app.received("second")[0].at.Before(app.received("first")[3].at), test.waits)
			})
		})
	}
}

func TestOrderHoldsAcrossARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwardingTo(down()))
		r.post(signed("denied", result("NF-e", "", "Negada")))
		r.post(signed("authorized", authorized("a")))
		r.post(signed("canceled", canceled("a")))
		synctest.Wait()
		r.stop()

		app := failing(map[string]int{"denied": 1, "authorized": 1})
		start(t, r.Store.Path, forwardingTo(app))
		time.Sleep(10 * time.Second)
		equal(t, "calls", app.sequence(), "denied denied authorized authorized canceled")
	})
}

func TestALongLineHoldsUpNoOtherDocument(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := failing(map[string]int{"0": 1})
		r := start(t, tempPath(t), forwardingTo(app))
		want := "0 other"
		for i := range 3 * forwarders {
			r.post(signed(strconv.Itoa(i), result("DC-e", "1", "Negada")+strings.Repeat(" ", i)))
			want += " " + strconv.Itoa(i)
		}
		synctest.Wait()
		r.accept("other")
		equal(t, "calls, with no time passed", app.sequence(), "0 other")
		time.Sleep(2 * time.Second)
		equal(t, "calls", app.sequence(), want)
	})
}

// states runs a drop or a retry as another process would, and lists what it reports.
func states(t *testing.T, path string, change func(context.Context, *inbox.Store, []int64, func(inbox.Record)) error, ids ...int64) string {
	s := must(inbox.Open(path))
	defer s.Close()
	var lines []string
	must(0, change(t.Context(), s, ids, func(r inbox.Record) { lines = append(lines, r.EventID+":"+string(r.State)) }))
	return strings.Join(lines, " ")
}

func drop(ctx context.Context, s *inbox.Store, ids []int64, report func(inbox.Record)) error {
	return s.Drop(ctx, ids, report)
}

func retry(ctx context.Context, s *inbox.Store, ids []int64, report func(inbox.Record)) error {
	return s.Retry(ctx, must(s.PlanRetry(ctx, inbox.Resend{IDs: ids, Named: true})), report)
}

func TestDropAndRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := failing(map[string]int{"poison": 1})
		r := start(t, tempPath(t), forwardingTo(app))
		path := r.Store.Path
		r.post(signed("poison", authorized("a")))
		r.post(signed("later", canceled("a")))
		r.post(forged("forged", authorized("b")))
		equal(t, "before", app.sequence(), "poison")

		equal(t, "dropped", states(t, path, drop, 1, 3), "poison:dropped forged:refused")
		time.Sleep(5 * time.Second)
		equal(t, "after the drop", app.sequence(), "poison later")
		equal(t, "kept", string(must(r.Store.Find(t.Context(), "1")).Body), authorized("a"))
		equal(t, "a forwarded one", states(t, path, drop, 2), "later:forwarded")

		equal(t, "retried", states(t, path, retry, 2, 1), "poison:pending later:pending")
		time.Sleep(time.Second)
		equal(t, "after the retry", app.sequence(), "poison later poison later")
	})
}

func TestRetryOfStoredEventsKeepsTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		r.post(signed("authorized", result("DC-e", "1", "Autorizada")))
		r.post(signed("canceled", result("DC-e", "1", "Cancelada")))
		r.stop()
		states(t, r.Store.Path, retry, 1, 2)
		app := failing(map[string]int{"authorized": 1})
		start(t, r.Store.Path, forwardingTo(app))
		time.Sleep(2 * time.Second)
		equal(t, "calls", app.sequence(), "authorized authorized canceled")
	})
}
