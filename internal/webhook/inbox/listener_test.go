package inbox

import (
	"io"
	"net"
	"net/http"
	"net/url"
	"os"
	"strings"
	"testing"
	"testing/iotest"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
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

func TestRefusals(t *testing.T) {
	r, body := start(t, tempPath(t)), authorized("a")
	truncated := signed("truncated", body)
	truncated.Header.Set("X-Tffiscal-Signature", "abc")
	for i, test := range []struct {
		request *http.Request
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
		r.expect(test.request, http.StatusUnauthorized, NotProven)
		equal(t, id+": run", r.last.Run, i+1)
		equal(t, id, list(t, r.Store, Filter{State: Refused, EventID: id})[0].Refusal, test.want)
	}
	equal(t, "accepted", eventIDs(t, r.Store, Filter{}), "")

	r.accept("1")
	r.post(forged("2", body))
	equal(t, "run after an acceptance", r.last.Run, 1)
}

func TestOtherMethods(t *testing.T) {
	r := start(t, tempPath(t))
	for line, want := range map[string]int{"GET /healthz": 200, "HEAD /healthz": 200, "GET /": 405, "PUT /hooks": 405} {
		request := signed("1", authorized("a"))
		request.Method, request.URL.Path, _ = strings.Cut(line, " ")
		equal(t, line, r.post(request), want)
	}
	equal(t, "stored", eventIDs(t, r.Store, Filter{})+eventIDs(t, r.Store, Filter{State: Refused}), "")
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
				r.expect(request, http.StatusRequestEntityTooLarge, NotStored)
				continue
			}
			r.expect(request, http.StatusOK, Accepted)
			equal(t, "stored whole", string(list(t, r.Store, Filter{Limit: 1, WithBodies: true})[0].Body) == body, true)
		}
		equal(t, "places still held", len(r.bodies.large), 0)
	}
}

func TestBodyCutShort(t *testing.T) {
	r := start(t, tempPath(t))
	for _, size := range []int{10, 2 * smallBody} {
		request := signed("1", strings.Repeat("x", size))
		request.Body = io.NopCloser(io.MultiReader(request.Body, iotest.ErrReader(os.ErrDeadlineExceeded)))
		r.expect(request, http.StatusRequestTimeout, NotStored)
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
		r.expect(signed("one too many", large), http.StatusServiceUnavailable, NotStored)
		end.CloseWithError(os.ErrDeadlineExceeded)
		synctest.Wait()
		r.expect(signed("later", large), http.StatusOK, Accepted)
	})
}

func TestFullDisk(t *testing.T) {
	r, body := start(t, tempPath(t)), strings.Repeat("x", 100<<10)
	now := time.Now()
	r.limitPages(1)
	r.expect(signedWith(secret, now, "1", body), http.StatusServiceUnavailable, NotStored)
	if r.last.Err == nil || r.last.ID != 0 || r.last.State != "" {
		t.Errorf("receipt with error %v, id %d, state %q", r.last.Err, r.last.ID, r.last.State)
	}
	// Nothing of the failed attempt may be left to make it a duplicate.
	r.limitPages(100000)
	r.expect(signedWith(secret, now, "1", body), http.StatusOK, Accepted)
}
