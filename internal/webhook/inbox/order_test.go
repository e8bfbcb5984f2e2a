package inbox

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// canceled is an NF-e's cancellation, which has the key of authorized(document) and not its id.
func canceled(document string) string {
	return `{"version":"1.0","event_type":"invoice.canceled","data":{"invoice_id":"8801","chave":"chave-` + document + `"}}`
}

func result(document, company, id, status string) string {
	prefix := strings.ToLower(strings.ReplaceAll(document, "-", ""))
	return fmt.Sprintf(`{"tipo":%q,"empresaId":%q,"%[3]sId":%[4]q,"%[3]sStatus":%[5]q}`, document, company, prefix, id, status)
}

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
		"by id":             {result("DC-e", "1", "a", "Autorizada"), result("DC-e", "1", "a", "Cancelada"), true},
		"by key":            {authorized("a"), canceled("a"), true},
		"another id":        {authorized("a"), authorized("b"), false},
		"another key":       {authorized("a"), canceled("b"), false},
		"another type":      {result("DC-e", "1", "a", "Autorizada"), result("CT-e", "1", "a", "Autorizada"), false},
		"another company":   {result("DC-e", "1", "a", "Autorizada"), result("DC-e", "2", "a", "Autorizada"), false},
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
		r.post(signed("denied", result("NF-e", "", "a", "Negada")))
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
			r.post(signed(strconv.Itoa(i), authorized("a")+strings.Repeat(" ", i)))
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
func states(t *testing.T, path string, change func(*Store, context.Context, []int64, func(Record)) error, ids ...int64) string {
	s := must(Open(path))
	defer s.Close()
	var lines []string
	must(0, change(s, t.Context(), ids, func(r Record) { lines = append(lines, r.EventID+":"+string(r.State)) }))
	return strings.Join(lines, " ")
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

		equal(t, "dropped", states(t, path, (*Store).Drop, 1, 3), "poison:dropped forged:refused")
		time.Sleep(5 * time.Second)
		equal(t, "after the drop", app.sequence(), "poison later")
		equal(t, "kept", string(must(r.Store.Find(t.Context(), "1")).Body), authorized("a"))
		equal(t, "a forwarded one", states(t, path, (*Store).Drop, 2), "later:forwarded")

		equal(t, "retried", states(t, path, (*Store).Retry, 3, 2, 1), "poison:pending later:pending forged:refused")
		time.Sleep(time.Second)
		equal(t, "after the retry", app.sequence(), "poison later poison later")
	})
}

func TestRetryOfStoredEventsKeepsTheirOrder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		r.post(signed("authorized", result("DC-e", "1", "a", "Autorizada")))
		r.post(signed("canceled", result("DC-e", "1", "a", "Cancelada")))
		r.stop()
		states(t, r.Store.Path, (*Store).Retry, 1, 2)
		app := failing(map[string]int{"authorized": 1})
		start(t, r.Store.Path, forwardingTo(app))
		time.Sleep(2 * time.Second)
		equal(t, "calls", app.sequence(), "authorized authorized canceled")
	})
}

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
		equal(t, "state", got.State, Forwarded)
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
		records := list(t, r.Store, Filter{})
		equal(t, "records", len(records), 1)
		equal(t, "record", fmt.Sprint(records[0].State, " ", records[0].LastStatus), "pending 508")
	})
}
