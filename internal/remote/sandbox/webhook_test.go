package sandbox_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
)

// String gives a delivery's event, with a result's status or the envelope's own name for the event.
func (d received) String() string {
	return d.Header.Get("X-Tffiscal-Event") + " " + d.body.Get("[nfeStatus,cteStatus,dceStatus,event_type].0").Str
}

func TestEventForEachOutcome(t *testing.T) {
	const issued, cancelled = false, true
	for _, test := range []struct {
		kind, id       string
		cancel         bool
		status, events string
	}{
		{"nf-e", "a", issued, "Autorizada", "[invoice.authorized Autorizada]"},
		{"nf-e", "sandbox-reject", issued, "Negada", "[invoice.rejected Negada]"},
		{"nf-e", "sandbox-fail", issued, "Falha", "[]"},
		{"nf-e", "a", cancelled, "Cancelada", "[invoice.canceled invoice.canceled]"},
		{"nf-e", "sandbox-nocancel", cancelled, "CancelamentoNegado", "[]"},
		{"ct-e", "a", issued, "Autorizada", "[cte.authorized Autorizada]"},
		{"ct-e", "sandbox-reject", issued, "Negada", "[cte.rejected Negada]"},
		{"ct-e", "sandbox-fail", issued, "Falha", "[]"},
		{"ct-e", "a", cancelled, "Cancelada", "[cte.canceled Cancelada]"},
		{"ct-e", "sandbox-nocancel", cancelled, "CancelamentoNegado", "[]"},
		{"dc-e", "a", issued, "Autorizada", "[dce.authorized Autorizada]"},
		{"dc-e", "sandbox-reject", issued, "Negada", "[dce.rejected Negada]"},
		{"dc-e", "sandbox-fail", issued, "Falha", "[dce.rejected Negada]"},
		{"dc-e", "a", cancelled, "Cancelada", "[dce.canceled Cancelada]"},
		{"dc-e", "sandbox-nocancel", cancelled, "CancelamentoNegado", "[dce.cancel_rejected CancelamentoNegado]"},
	} {
		run(t, func(r *rig) {
			r.register("/", "")
			r.issue(test.kind, test.id)
			r.issue(test.kind, test.id) // the same task, and so no second event
			if test.cancel {
				r.settle()
				r.cancel(test.kind, test.id)
			}
			if got := fmt.Sprint(r.pass(24 * time.Hour)); got != test.events {
				r.Errorf("%+v: got %s", test, got)
			}
			r.wantStatus(test.kind, test.id, test.status)
		})
	}
}

func TestFailedDCeHasNoNumber(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/", "")
		r.issue("dc-e", "sandbox-fail")
		const want = `["sandbox-fail",null,null,null,"2000-01-01T00:00:00Z"]`
		if got := r.settle()[0].body; got.Get("[dceId,dceNumero,dceChaveAcesso,dceLinkXml,dceDataEmissao]").Raw != want {
			r.Errorf("got %s", got)
		}
	})
}

func TestSixAttemptsThenADeadLetter(t *testing.T) {
	for _, speed := range []time.Duration{1, 60} {
		run(t, func(r *rig) {
			r.register("/hook", "the-token")
			r.answerWith(302) // only a 2xx counts
			r.issue("nf-e", "a")
			got, attempts := r.pass(48*time.Hour), r.reported()
			if len(got) != 6 || attempts[4].Fate != courier.Retrying || attempts[5].Fate != courier.DeadLetter {
				r.Fatalf("got %v, reported as %+v", got, attempts)
			}
			for i, want := range []time.Duration{time.Minute, 5 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour} {
				if wait := got[i+1].at.Sub(got[i].at); wait != want/speed {
					r.Errorf("retry %d came after %v, want %v", i+1, wait, want/speed)
				}
			}
			for _, d := range got {
				timestamp, mac := strconv.FormatInt(d.at.Unix(), 10), hmac.New(sha256.New, []byte(secret))
				mac.Write([]byte(timestamp + "." + got[0].body.Raw))
				for name, want := range map[string]string{
					"Content-Type": "application/json; charset=utf-8", "token": "the-token", "x-token": "the-token",
					"X-Tffiscal-Event-Id": attempts[0].Event.ID, "X-Tffiscal-Timestamp": timestamp, "X-Tffiscal-Signature": fmt.Sprintf("%x", mac.Sum(nil)),
				} {
					if d.Header.Get(name) != want {
						r.Errorf("%s: got %q, want %q", name, d.Header.Get(name), want)
					}
				}
			}
		}, func(c *sandbox.Config) { c.Speed = float64(speed) })
	}
}

func TestRetryGoesToTheNewAddress(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/old", "old")
		r.answerWith(0)
		r.issue("nf-e", "a")
		first := r.settle()[0]
		r.register("/new", "new")
		r.answerWith(204)
		got := r.pass(48 * time.Hour)
		if len(got) != 1 || got[0].URL.Path != "/new" || got[0].Header.Get("token") != "new" || got[0].at.Sub(first.at) != 10*time.Second+time.Minute {
			r.Errorf("got %v, want one retry there, a minute after 10 s of silence", got)
		}
	})
}

func TestBreaker(t *testing.T) {
	run(t, func(r *rig) {
		serial := 0
		wantSent := func(answer, events, want int) {
			r.Helper()
			r.answerWith(answer)
			for range events {
				serial++
				r.issue("nf-e", strconv.Itoa(serial))
			}
			if got := len(r.settle()); got != want {
				r.Fatalf("%d of %d events were sent, want %d", got, events, want)
			}
		}
		wantSent(200, 1, 0) // no address yet
		r.register("/", "")
		wantSent(500, 9, 9)
		wantSent(200, 1, 1) // the count starts again
		wantSent(500, 9, 9)
		wantSent(500, 1, 1)
		wantSent(200, 1, 0)
		attempts := r.reported()
		if i := slices.IndexFunc(attempts, func(a courier.Attempt) bool { return a.Tripped }); i != 19 || attempts[20].Fate != courier.Dropped {
			r.Errorf("attempt %d was reported as opening the breaker", i+1)
		}
		if got := r.pass(time.Hour); len(got) > 0 {
			r.Errorf("retried while the breaker was open: %v", got)
		}

		r.register("/", "")
		if got := r.pass(48 * time.Hour); len(got) > 0 {
			r.Errorf("missed events came back: %v", got)
		}
		wantSent(500, 9, 9)
		wantSent(200, 1, 1)
	})
}

func TestAddresses(t *testing.T) {
	const accepted, refused = "200", "400 list " + own
	longest := "http://localhost/" + strings.Repeat("ç", 500-len("http://localhost/"))
	for _, test := range []struct {
		address     string
		allowRemote bool
		want        string
	}{
		{"https://hooks.test/", false, refused},
		{"https://hooks.test/", true, accepted},
		{"/hooks", true, refused},
		{longest, false, accepted},
		{longest + "a", false, refused},
	} {
		run(t, func(r *rig) {
			r.call(test.want, "POST", "/openapi/v1/webhooks", `{"uri":"`+test.address+`"}`)
		}, func(c *sandbox.Config) { c.AllowRemote = test.allowRemote })
	}
}
