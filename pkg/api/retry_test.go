package api_test

import (
	"context"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"net/http/httptrace"
	"strconv"
	"sync/atomic"
	"syscall"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// cannotConnect fails as net/http does when no connection is made.
func cannotConnect(r *http.Request) (*http.Response, error) {
	httptrace.ContextClientTrace(r.Context()).GetConn(r.URL.Host)
	return nil, syscall.ECONNREFUSED
}

func cutShort(status int) step {
	return stream(status, func() io.Reader { return iotest.ErrReader(io.ErrUnexpectedEOF) })
}

func TestWhatIsRetried(t *testing.T) {
	for _, test := range []struct {
		name                string
		step                step
		read, write, unsure bool // retried for a read or an issue; for another write; and whether it may have acted
	}{
		{"429", answer(429, ""), true, true, false},
		{"queue full", answer(400, `[{"codigo":"10004002","mensagem":"fila"}]`), true, true, false},
		{"no connection", cannotConnect, true, true, false},
		{"500", answer(500, ""), true, false, true},
		{"504", answer(504, "<html>"), true, false, true},
		{"hung up", hangUp, true, false, true},
		{"timeout", stall, true, false, true},
		{"200 cut short", cutShort(200), true, false, true},
		{"login page", answer(200, "<html>"), false, false, true},
		{"401", answer(401, ""), false, false, false},
		{"401 cut short", cutShort(401), false, false, false},
		{"403 with the quota's code", answer(403, `{"success":false,"code":10009006}`), false, false, false},
		{"same id", answer(400, `[{"codigo":"10004032","mensagem":"em uso"}]`), false, false, false},
	} {
		for name, retried := range map[string]bool{"nfe.status": test.read, "nfe.issue": test.read, "nfe.cancel": test.write, "nfe.correct": test.write} {
			t.Run(test.name+"/"+name, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					client, s := scripted(t, api.Config{Retries: 2, Timeout: 30 * time.Second}, test.step)
					_, err := client.Do(t.Context(), route(name))
					failure, want := failureOf(t, err), map[bool]int{false: 1, true: 3}[retried]
					if len(s.seen) != want || failure.Attempts != want || failure.MayHaveActed != test.unsure {
						t.Errorf("got %d attempts and %+v, want %d and MayHaveActed %v", len(s.seen), *failure, want, test.unsure)
					}
				})
			})
		}
	}
}

func TestWaitsDoubleToThirtySeconds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var announced []time.Duration
		client, s := scripted(t, api.Config{Retries: 7, OnRetry: func(_ *api.Error, wait time.Duration) { announced = append(announced, wait) }}, answer(429, ""))
		if _, err := client.Do(t.Context(), route("echo")); failureOf(t, err).Kind != api.Unavailable || len(announced) != 7 {
			t.Fatalf("got %v after waits of %v", err, announced)
		}
		jittered := false
		for i, seconds := range []time.Duration{1, 2, 4, 8, 16, 30, 30} {
			got, nominal := s.seen[i+1].at.Sub(s.seen[i].at), seconds*time.Second
			if got != announced[i] || (got-nominal).Abs() > nominal/4 || got > 30*time.Second {
				t.Errorf("wait %d: got %v, announced as %v, want about %v", i+1, got, announced[i], nominal)
			}
			jittered = jittered || got != nominal
		}
		if !jittered {
			t.Error("the waits have no jitter")
		}
	})
}

func TestRetryAfter(t *testing.T) {
	// A bubble's clock starts at midnight on 1 January 2000. Zero stands for no retry.
	for value, want := range map[string]time.Duration{
		"45":                            45 * time.Second,
		"Sat, 01 Jan 2000 00:01:30 GMT": 90 * time.Second,
		"Fri, 31 Dec 1999 00:00:00 GMT": time.Second,
		"0":                             time.Second,
		"-5":                            time.Second,
		"soon":                          time.Second,
		"3600":                          0,
		"99999999999999999999":          0,
	} {
		synctest.Test(t, func(t *testing.T) {
			client, _ := scripted(t, api.Config{Retries: 1}, answer(429, "", "Retry-After", value), answer(200, ""))
			start := time.Now()
			_, err := client.Do(t.Context(), route("echo"))
			if got := time.Since(start).Round(time.Second); got != want || (err != nil) != (want == 0) {
				t.Errorf("%s: got %v after %v, want %v", value, err, got, want)
			}
		})
	}
}

func TestEachAttemptIsSignedAfresh(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, s := scripted(t, api.Config{Retries: 4}, answer(429, "", "Retry-After", "200"), hangUp, answer(200, ""))
		request := route("nfe.issue")
		request.Body = []byte(`{"id": "A-1"}`)
		if _, err := client.Do(t.Context(), request); err != nil || len(s.seen) != 3 {
			t.Fatalf("got %v after %d attempts", err, len(s.seen))
		}
		for _, got := range s.seen {
			now := strconv.FormatInt(got.at.Unix(), 10)
			if got.body != `{"id":"A-1"}` {
				t.Errorf("sent %q", got.body)
			}
			wantHeaders(t, got.Header, map[string][]string{"timestamp": {now}, "sign": {md5Hex(`example-secret/openapi/v2/empresas/7/nf-e{"id":"A-1"}` + now)}})
		}
	})
}

func TestDoubtOutlivesLaterAttempts(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		client, _ := scripted(t, api.Config{Retries: 2}, hangUp, cannotConnect, answer(429, ""))
		if _, err := client.Do(t.Context(), route("nfe.issue")); !failureOf(t, err).MayHaveActed {
			t.Error("the first attempt may have arrived, and the error does not say so")
		}
	})
}

// Callers tell their own deadline from the API's failure by the context's error.
func TestContextEndsTheRetries(t *testing.T) {
	for name, step := range map[string]step{"in a wait": answer(503, ""), "in an attempt": stall} {
		synctest.Test(t, func(t *testing.T) {
			const patience = 500 * time.Millisecond
			ctx, cancel := context.WithTimeout(t.Context(), patience)
			defer cancel()
			client, s := scripted(t, api.Config{Retries: 4}, step)
			start := time.Now()
			_, err := client.Do(ctx, route("nfe.issue"))
			if !errors.Is(err, context.DeadlineExceeded) || !failureOf(t, err).MayHaveActed || len(s.seen) != 1 || time.Since(start) != patience {
				t.Errorf("%s: got %v after %d attempts and %v", name, err, len(s.seen), time.Since(start))
			}
		})
	}
}

func TestPacing(t *testing.T) {
	for rate, want := range map[float64]time.Duration{5: 2 * time.Second, 0: 0, -1: 0} {
		synctest.Test(t, func(t *testing.T) {
			client, _ := scripted(t, api.Config{Rate: rate}, answer(200, ""))
			start := time.Now()
			for range 11 {
				if _, err := client.Do(t.Context(), route("echo")); err != nil {
					t.Fatal(err)
				}
			}
			if got := time.Since(start).Round(time.Millisecond); got != want {
				t.Errorf("11 calls at %v a second took %v, want %v", rate, got, want)
			}
		})
	}
}

// net/http resends some requests by itself when a connection that it reused dies.
func TestLostWriteOnAReusedConnection(t *testing.T) {
	var writes atomic.Int32
	client, _ := served(t, api.Config{Retries: 4}, func(_ http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodDelete {
			writes.Add(1)
			panic(http.ErrAbortHandler)
		}
	})
	if _, err := client.Do(t.Context(), route("nfe.status")); err != nil {
		t.Fatal(err)
	}
	_, err := client.Do(t.Context(), route("nfe.cancel"))
	if failure := failureOf(t, err); failure.Kind != api.NoAnswer || !failure.MayHaveActed || writes.Load() != 1 {
		t.Errorf("got %+v after %d writes", *failure, writes.Load())
	}
}

func TestUntrustedCertificate(t *testing.T) {
	server := httptest.NewUnstartedServer(http.NotFoundHandler())
	server.Config.ErrorLog = log.New(io.Discard, "", 0)
	server.StartTLS()
	defer server.Close()
	client := newClient(t, api.Config{BaseURL: server.URL, Transport: &http.Transport{}, Retries: 4})
	_, err := client.Do(t.Context(), route("nfe.issue"))
	if failure := failureOf(t, err); failure.Kind != api.NoAnswer || failure.MayHaveActed || failure.Attempts != 1 {
		t.Errorf("got %+v, want one attempt that sent nothing", *failure)
	}
}
