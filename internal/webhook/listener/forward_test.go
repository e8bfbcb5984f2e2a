package listener

import (
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// An application is what events are forwarded to, with no socket, so that retries run on a fake clock.
type application struct {
	answer func(id string, attempt int) int // 0 to hang; nil for 200
	body   string

	mu    sync.Mutex
	calls map[string][]call // by event id
	order []string
}

type call struct {
	at     time.Time
	header http.Header
	body   string
}

func (a *application) RoundTrip(request *http.Request) (*http.Response, error) {
	id, status := request.Header.Get("X-Tffiscal-Event-Id"), http.StatusOK
	a.mu.Lock()
	if a.calls == nil {
		a.calls = map[string][]call{}
	}
	a.calls[id] = append(a.calls[id], call{time.Now(), request.Header, string(must(io.ReadAll(request.Body)))})
	a.order = append(a.order, id)
	if a.answer != nil {
		status = a.answer(id, len(a.calls[id]))
	}
	a.mu.Unlock()
	if status == 0 {
		<-request.Context().Done()
		return nil, request.Context().Err()
	}
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(a.body))}, nil
}

// received returns the calls for an event, once the forwarder has nothing to do.
func (a *application) received(id string) []call {
	synctest.Wait()
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.calls[id]
}

// sequence lists the event of each call, once the forwarder has nothing to do.
func (a *application) sequence() string {
	synctest.Wait()
	a.mu.Lock()
	defer a.mu.Unlock()
	return strings.Join(a.order, " ")
}

func forwardingTo(a *application) func(*Listener) {
	return func(l *Listener) {
		l.ForwardTo = &url.URL{Scheme: "http", Host: "localhost"}
		l.Sender = delivery.Sender{Scheme: sign.TFFiscal, Secret: sign.NewSecret(secret), Token: sign.NewSecret(token), Transport: a, Now: time.Now}
	}
}

func down() *application { return &application{answer: func(string, int) int { return 503 }} }

func TestForwardsByteForByteSignedAfresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const body = " {\r\n\t\"a\" : \"S\\u00e3o Jo\xe3o\x00\", \"b\":1.50}\n"
		var app application
		r := start(t, tempPath(t), forwardingTo(&app))
		r.expect(signedWith(secret, time.Now().Add(-4*time.Minute), "1", body), http.StatusOK, inbox.Accepted)
		r.expect(signed("1", body), http.StatusOK, inbox.Duplicate)
		now := strconv.FormatInt(time.Now().Unix(), 10)

		time.Sleep(5 * time.Second)
		calls := app.received("1")
		equal(t, "calls", len(calls), 1)
		equal(t, "body", calls[0].body, body)
		for name, want := range map[string]string{
			"X-Tffiscal-Timestamp": now, "X-Tffiscal-Signature": signature(secret, now, body), "X-Tffiscal-Event": "invoice.authorized", "Token": token,
		} {
			equal(t, name, calls[0].header.Get(name), want)
		}
		equal(t, "forwarded", eventIDs(t, r.Store, inbox.Filter{State: inbox.Forwarded}), "1")
	})
}

func TestForwardingBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := application{answer: func(_ string, attempt int) int { return []int{500, 302, 401, 204}[attempt-1] }}
		r := start(t, tempPath(t), forwardingTo(&app))
		r.accept("1")
		time.Sleep(20 * time.Second)

		var waits []int
		for calls := app.received("1"); len(calls) > 1; calls = calls[1:] {
			waits = append(waits, int(calls[1].at.Sub(calls[0].at).Seconds()))
		}
		equal(t, "seconds between attempts", fmt.Sprint(waits), "[1 2 4]")
		record := list(t, r.Store, inbox.Filter{})[0]
		equal(t, "record", fmt.Sprint(record.State, " ", record.Attempts, record.LastStatus), "forwarded 4 204")
	})
}

func TestLongestRetry(t *testing.T) {
	for failures, want := range map[int]time.Duration{9: 256 * time.Second, 10: 5 * time.Minute, 100_000: 5 * time.Minute} {
		equal(t, fmt.Sprint("after ", failures), retryAfter(failures), want)
	}
}

func TestForwardingResumes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		r.accept("before")
		r.stop()
		r = start(t, r.Store.Path, forwardingTo(&application{answer: func(id string, _ int) int {
			return map[string]int{"done": 200, "failing": 500}[id]
		}}))
		r.accept("done", "failing", "hanging")
		time.Sleep(40 * time.Second)
		r.stop()

		var app application
		r = start(t, r.Store.Path, forwardingTo(&app))
		for id, want := range map[string]int{"before": 0, "done": 0, "failing": 1, "hanging": 1} {
			equal(t, "calls for "+id, len(app.received(id)), want)
		}
		equal(t, "pending", eventIDs(t, r.Store, inbox.Filter{State: inbox.Pending}), "")
	})
}

func TestFailingEventsBlockNoOthers(t *testing.T) {
	for name, status := range map[string]int{"refused": 500, "hanging": 0} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				app := application{answer: func(id string, _ int) int {
					if strings.HasPrefix(id, "bad") {
						return status
					}
					return 200
				}}
				r := start(t, tempPath(t), forwardingTo(&app))
				for i := range 2 * forwarders {
					r.accept(fmt.Sprint("bad", i))
				}
				time.Sleep(25 * time.Second) // each has had its first attempt
				r.accept("good")
				equal(t, "calls, with no time passed", len(app.received("good")), 1)
				equal(t, "pending", len(list(t, r.Store, inbox.Filter{State: inbox.Pending})), 2*forwarders)
			})
		})
	}
}

func TestRefusedIsForwardedOnlyAfterRecheck(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var app application
		r := start(t, tempPath(t), func(l *Listener) { l.Policy = policy(secret, "outdated") }, forwardingTo(&app))
		r.post(signed("real", authorized("a")))
		r.post(forged("forged", authorized("b")))
		time.Sleep(5 * time.Second)
		equal(t, "calls before", len(app.received("real")), 0)

		must(0, inbox.Recheck{Policy: policy(secret, token)}.Run(t.Context(), r.Store, func(inbox.Rechecked) {}))
		time.Sleep(time.Second)
		equal(t, "calls after", len(app.received("real")), 1)
		equal(t, "calls for the forgery", len(app.received("forged")), 0)
	})
}

func TestWarnsOnceOfAnotherSecretsEvents(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwardingTo(down()), func(l *Listener) { l.Policy = policy("another secret", token) })
		for i := range 3 * forwarders {
			r.post(forged(strconv.Itoa(i), authorized(strconv.Itoa(i))))
		}
		r.stop()

		var app application
		var counts []int
		r = start(t, r.Store.Path, forwardingTo(&app), func(l *Listener) { l.OnSetAside = func(n int) { counts = append(counts, n) } })
		r.post(signed("own", canceled("0")))
		time.Sleep(time.Minute)
		equal(t, "calls", app.sequence(), "own")
		r.stop()
		equal(t, "warnings", fmt.Sprint(counts), "[48]")
	})
}
