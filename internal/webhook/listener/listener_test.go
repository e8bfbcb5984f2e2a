package listener

import (
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestPassesTheStrictSuite(t *testing.T) {
	for _, scheme := range []sign.Scheme{sign.TFFiscal, sign.Emissao} {
		socket := must(net.Listen("tcp", "127.0.0.1:0"))
		startOn(t, socket, tempPath(t), func(l *Listener) { l.Policy.Scheme = scheme })
		suite := probe.Probe{
			Sender: delivery.Sender{Scheme: scheme, Secret: sign.NewSecret(secret), Token: sign.NewSecret(token), Now: time.Now},
			Target: &url.URL{Scheme: "http", Host: socket.Addr().String()}, Strict: true,
		}
		equal(t, "error", suite.Run(t.Context(), func(r probe.Result) { equal(t, string(scheme)+" "+r.Name, r.Outcome, probe.Pass) }), nil)
	}
}

func TestOtherMethods(t *testing.T) {
	r := start(t, tempPath(t))
	for line, want := range map[string]int{"GET /healthz": 200, "HEAD /healthz": 200, "GET /": 405, "PUT /hooks": 405} {
		request := signed("1", authorized("a"))
		request.Method, request.URL.Path, _ = strings.Cut(line, " ")
		equal(t, line, r.post(request), want)
	}
	equal(t, "stored", eventIDs(t, r.Store, inbox.Filter{})+eventIDs(t, r.Store, inbox.Filter{State: inbox.Refused}), "")
}

func TestBodySizes(t *testing.T) {
	for _, chunked := range []bool{false, true} {
		r := start(t, tempPath(t))
		for _, size := range []int{0, 1, smallBody, smallBody + 1, 1 << 20, 1<<20 + 1, 3 << 20} {
			body := strings.Repeat("x", size)
			request := signed("", body)
			if chunked {
				request.ContentLength = -1
			}
			if size > 1<<20 {
				r.expect(request, http.StatusRequestEntityTooLarge, inbox.NotStored)
				continue
			}
			r.expect(request, http.StatusOK, inbox.Accepted)
			equal(t, "stored whole", string(list(t, r.Store, inbox.Filter{Limit: 1, WithBodies: true})[0].Body) == body, true)
		}
		equal(t, "places still held", len(r.bodies.large), 0)
	}
}

func TestBodyCutShort(t *testing.T) {
	r := start(t, tempPath(t))
	for _, size := range []int{10, 2 * smallBody} {
		request := signed("1", strings.Repeat("x", size))
		request.Body = io.NopCloser(io.MultiReader(request.Body, iotest.ErrReader(os.ErrDeadlineExceeded)))
		r.expect(request, http.StatusRequestTimeout, inbox.NotStored)
	}
	equal(t, "places still held", len(r.bodies.large), 0)
}

func TestLargeBodiesDelayNoRealOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r, large := start(t, tempPath(t)), strings.Repeat("x", 2*smallBody)
		never, end := io.Pipe()
		for range largeBodies {
			request := signed("stalled", large)
			request.Body = io.NopCloser(io.MultiReader(request.Body, never))
			go r.post(request)
		}
		synctest.Wait()
		r.accept("real")
		r.expect(signed("one too many", large), http.StatusServiceUnavailable, inbox.NotStored)
		end.CloseWithError(os.ErrDeadlineExceeded)
		synctest.Wait()
		r.expect(signed("later", large), http.StatusOK, inbox.Accepted)
	})
}

func TestCountsFailuresInARow(t *testing.T) {
	r := start(t, tempPath(t))
	for run := range 3 {
		r.expect(forged("forged", "{}"), http.StatusUnauthorized, inbox.NotProven)
		equal(t, "run", r.last.Run, run+1)
	}
	r.accept("1")
	r.post(forged("forged", "{}"))
	equal(t, "run after an acceptance", r.last.Run, 1)
}

func TestUnavailableWhenNothingCanBeStored(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be removed")
	}
	r := start(t, tempPath(t))
	must(0, os.Remove(r.Store.Path))
	equal(t, "health", r.post(httptest.NewRequest(http.MethodGet, "/healthz", nil)), http.StatusServiceUnavailable)
	r.expect(signed("1", authorized("1")), http.StatusServiceUnavailable, inbox.NotStored)
}

func TestStoresNoAddress(t *testing.T) {
	r, request := start(t, tempPath(t)), signed("1", authorized("a"))
	request.URL.Path, request.URL.RawQuery = "/path-credential", "key=query-credential"
	r.post(request)
	r.stop()
	file := string(must(os.ReadFile(r.Store.Path)))
	equal(t, "holds the body", strings.Contains(file, authorized("a")), true)
	equal(t, "holds a credential", strings.Contains(file, "credential"), false)
}
