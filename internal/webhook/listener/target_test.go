package listener

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

func TestLastErrorHoldsNoCredential(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		app := failing(map[string]int{"1": 1})
		app.body = "no column \xff; " + token + ", " + secret + ", /path-credential?key=query-credential " + strings.Repeat("x", 5000)
		r := start(t, tempPath(t), forwardingTo(app), func(l *Listener) {
			l.ForwardTo.Path, l.ForwardTo.RawQuery = "/path-credential", "key=query-credential"
		})
		r.accept("1")
		time.Sleep(2 * time.Second)
		got := must(r.Store.Find(t.Context(), "1"))
		equal(t, "state", got.State, inbox.Forwarded)
		equal(t, "start", strings.TrimRight(got.LastError, "x"), "no column \ufffd; [redacted], [redacted], [redacted]?[redacted] ")
		equal(t, "about 1 KiB", len(got.LastError)/10, 102)
	})
}

func TestForwardToItselfIsRefused(t *testing.T) {
	for _, test := range []struct {
		bound, target string
		refused       bool
	}{
		{"127.0.0.1:8787", "http://127.0.0.1:8787/hooks", true},
		{"127.0.0.1:8787", "http://LocalHost:8787", true},
		{"127.0.0.1:8787", "http://app.localhost:08787", true},
		{"127.0.0.1:8787", "http://[::ffff:127.0.0.1]:8787", true},
		{"127.0.0.1:8787", "http://0.0.0.0:8787", true},
		{"127.0.0.1:80", "http://localhost", true},
		{"[::]:8787", "http://127.0.0.2:8787", true},
		{"[::1]:8787", "http://localhost:8787", true},
		{"127.0.0.1:8787", "http://localhost:3000", false},
		{"127.0.0.1:8787", "http://127.0.0.2:8787", false},
		{"[::]:8787", "http://app.example:8787", false},
	} {
		// Nothing is bound or dialled here.
		l := Listener{ForwardTo: must(url.Parse(test.target))}
		err := l.CheckForward(net.TCPAddrFromAddrPort(netip.MustParseAddrPort(test.bound)))
		equal(t, test.target+" from "+test.bound, err != nil, test.refused)
	}
}

// tunnel hands requests to a handler, as a proxy in front of it would.
type tunnel struct{ http.Handler }

func (p tunnel) RoundTrip(request *http.Request) (*http.Response, error) {
	recorder := httptest.NewRecorder()
	request.Header.Set("Via", request.Header.Get("Via")+", 1.1 proxy")
	p.ServeHTTP(recorder, request)
	return recorder.Result(), nil
}

func TestForwardThatComesBackStaysPending(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwardingTo(nil), func(l *Listener) { l.Sender.Transport = tunnel{l} })
		r.post(signed("", authorized("a")))
		time.Sleep(5 * time.Second)
		records := list(t, r.Store, inbox.Filter{})
		equal(t, "records", len(records), 1)
		equal(t, "record", fmt.Sprint(records[0].State, " ", records[0].LastStatus), "pending 508")
	})
}
