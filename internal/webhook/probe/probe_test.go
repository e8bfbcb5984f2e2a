package probe_test

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func probeThrough(transport http.RoundTripper, scheme sign.Scheme, host string) probe.Probe {
	return probe.Probe{
		Sender: delivery.Sender{Scheme: scheme, Secret: sign.NewSecret(secret), Token: sign.NewSecret(token), Transport: transport, Now: time.Now},
		Target: &url.URL{Scheme: "http", Host: host, Path: "/hooks"},
	}
}

func probeOf(t *testing.T, scheme sign.Scheme, handler http.Handler) (probe.Probe, *httptest.Server) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return probeThrough(server.Client().Transport, scheme, server.Listener.Addr().String()), server
}

func run(t *testing.T, p probe.Probe) (results []probe.Result) {
	t.Helper()
	if err := p.Run(t.Context(), func(r probe.Result) { results = append(results, r) }); err != nil {
		t.Fatal(err)
	}
	return results
}

// shortfalls lists the cases that did not pass, leaving out those skipped for want of a baseline.
func shortfalls(results []probe.Result) string {
	var lines []string
	for _, r := range results {
		if r.Outcome != probe.Pass && r.Finding != probe.NoBaseline {
			lines = append(lines, fmt.Sprint(r.Outcome, " ", strings.TrimSuffix(r.Name+":"+r.Event, ":"), " ", r.Finding))
		}
	}
	return strings.Join(lines, "; ")
}

func TestRefusingEverythingPassesNothing(t *testing.T) {
	p, _ := probeOf(t, sign.TFFiscal, http.NotFoundHandler())
	for _, r := range run(t, p)[1:] {
		if r.Outcome != probe.Skip || r.Finding != probe.NoBaseline {
			t.Errorf("%s: %s, %s", r.Name, r.Outcome, r.Finding)
		}
	}
}

func TestWithoutAToken(t *testing.T) {
	p, _ := probeOf(t, sign.TFFiscal, &receiver{mistake: "ignores the token"})
	p.Strict, p.Sender.Token = true, sign.Secret{}
	if got, want := shortfalls(run(t, p)), "skip wrong_token no_token"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// As Node does when timingSafeEqual throws and nothing catches it.
func TestReceiverThatDiesFails(t *testing.T) {
	p, server := probeOf(t, sign.TFFiscal, &receiver{mistake: "hangs up on length"})
	var results []probe.Result
	err := p.Run(t.Context(), func(r probe.Result) {
		if results = append(results, r); r.Finding == probe.Crashed {
			server.Close()
		}
	})
	if got, want := shortfalls(results), "warn missing_signature crashed; fail empty_signature crashed"; err != nil || !strings.HasPrefix(got, want) {
		t.Errorf("got %s, %v; want it to start with %s", got, err, want)
	}
}

// inMemory is a correct receiver with no socket, for tests on a fake clock. A hitch may answer in its place.
type inMemory struct {
	receiver
	hitch func(*http.Request) (status int, err error)
}

func (m *inMemory) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	switch status, err := m.hitch(request); {
	case err != nil:
		return nil, err
	case status != 0:
		recorder.WriteHeader(status)
	default:
		m.ServeHTTP(recorder, request)
	}
	return recorder.Result(), nil
}

func TestSlowReceiver(t *testing.T) {
	for delay, want := range map[time.Duration]string{9 * time.Second: "", 11 * time.Second: "fail event:cte.canceled too_slow"} {
		synctest.Test(t, func(t *testing.T) {
			slow := &inMemory{hitch: func(r *http.Request) (int, error) {
				if r.Header.Get("X-Tffiscal-Event") == "cte.canceled" {
					time.Sleep(delay)
				}
				return 0, r.Context().Err()
			}}
			if got := shortfalls(run(t, probeThrough(slow, sign.TFFiscal, "localhost"))); got != want {
				t.Errorf("after %v: got %q, want %q", delay, got, want)
			}
		})
	}
}

func TestReadyTimeout(t *testing.T) {
	for _, test := range []struct {
		name        string
		status      int // until it is ready, 20 s on
		err         error
		timeout     time.Duration
		want        string
		unreachable bool
	}{
		{name: "starts in time", err: syscall.ECONNREFUSED, timeout: 30 * time.Second},
		{name: "starts late", err: syscall.ECONNREFUSED, timeout: 10 * time.Second, unreachable: true},
		{name: "not waited for", err: syscall.ECONNREFUSED, unreachable: true},
		{name: "behind a proxy", status: 502, timeout: 30 * time.Second},
		{name: "late behind a proxy", status: 503, timeout: 10 * time.Second, want: "fail valid crashed"},
		{name: "a refusal is final", status: 401, timeout: 30 * time.Second, want: "fail valid refused"},
	} {
		synctest.Test(t, func(t *testing.T) {
			ready := time.Now().Add(20 * time.Second)
			p := probeThrough(&inMemory{hitch: func(*http.Request) (int, error) {
				if time.Now().Before(ready) {
					return test.status, test.err
				}
				return 0, nil
			}}, sign.TFFiscal, "localhost")
			p.ReadyTimeout = test.timeout
			var results []probe.Result
			err := p.Run(t.Context(), func(r probe.Result) { results = append(results, r) })
			if got := shortfalls(results); got != test.want || (err != nil) != test.unreachable || err != nil && fault.From(err).Code != fault.Network {
				t.Errorf("%s: got %q, %v", test.name, got, err)
			}
		})
	}
}

func TestInterrupted(t *testing.T) {
	p, _ := probeOf(t, sign.TFFiscal, &receiver{})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reported := 0
	if err := p.Run(ctx, func(probe.Result) { reported++; cancel() }); !errors.Is(err, context.Canceled) || reported != 1 {
		t.Errorf("%v after %d cases, want an interruption after one", err, reported)
	}
}

func TestOnly(t *testing.T) {
	for only, want := range map[string]string{
		"valid":                           "valid",
		"event:cte.canceled":              "valid event:cte.canceled",
		"wrong_secret retry wrong_secret": "valid retry wrong_secret",
	} {
		p, _ := probeOf(t, sign.TFFiscal, &receiver{})
		p.Only = strings.Fields(only)
		var ids []string
		for _, r := range run(t, p) {
			ids = append(ids, r.ID())
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("only %s: ran %s, want %s", only, got, want)
		}
	}
}

func TestOnlyWhatCannotRun(t *testing.T) {
	for only, want := range map[string]fault.Code{"retyr": fault.Usage, "event:nfse.autorizada": fault.Usage, "wrong_token": fault.Config} {
		r := &receiver{}
		p, _ := probeOf(t, sign.TFFiscal, r)
		p.Only, p.Sender.Token = []string{only}, sign.Secret{}
		err := p.Run(t.Context(), func(r probe.Result) { t.Errorf("only %s: ran %s", only, r.ID()) })
		if err == nil || fault.From(err).Code != want {
			t.Errorf("only %s: got %v, want %s", only, err, want)
		}
	}
}
