package document_test

import (
	"context"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	yes, no        = document.Yes, document.No
	unknown, later = document.Unknown, document.Pending
)

// These are the rows of the table of exit codes.
func TestQuestions(t *testing.T) {
	for status, want := range map[payload.Status]struct{ authorized, cancelled document.Answer }{
		"Autorizada":               {yes, later},
		"CancelamentoNegado":       {yes, no},
		"Negada":                   {no, no},
		"Falha":                    {no, no},
		"Cancelada":                {no, yes},
		"Denegada":                 {no, later},
		"Inutilizada":              {no, later},
		"NaoEncontrada":            {no, later},
		"Desconhecida":             {unknown, later},
		"EmProcessoDeCancelamento": {later, later},
		"AutorizadaEmContingencia": {later, later},
		"":                         {later, later},
	} {
		if p := (payload.Payload{Status: status}); document.Authorized(p) != want.authorized || document.Cancelled(p) != want.cancelled {
			t.Errorf("%q: got %v and %v, want %+v", status, document.Authorized(p), document.Cancelled(p), want)
		}
	}
	for verdict, want := range map[payload.Verdict]document.Answer{"VALIDATED": yes, "REJECTED": no, "VALIDATION_ERROR": unknown, "PENDING": later, "": later} {
		if got := document.Validated(payload.Payload{Verdict: verdict, Status: "Autorizada"}); got != want {
			t.Errorf("%q: got %v, want %v", verdict, got, want)
		}
	}
}

func TestWaiting(t *testing.T) {
	const taken = "200"
	for _, test := range []struct {
		name     string
		ask      func(context.Context, document.Service) (document.Outcome, error)
		replies  []string
		status   payload.Status
		err      string
		timesOut bool
	}{
		{"until final", status, []string{pending, pending, authorized}, "Autorizada", "", false},
		{"past Autorizada, when cancelling", cancel, []string{taken, authorized, `200 {"status":"Cancelada"}`}, "Cancelada", "", false},
		{"through a short outage", status, []string{pending, "503", lost, authorized}, "Autorizada", "", false},
		{"for an id that was just accepted", issue, []string{taken, notFound, authorized}, "Autorizada", "", false},
		{"not for an unknown id", status, []string{notFound, authorized}, "", "api.refused", false},
		{"not through a 401", issue, []string{taken, pending, "401", authorized}, "", "api.unauthorized", false},
		{"for ever pending", status, []string{pending}, "AguardandoAutorizacao", "", true},
		{"the time is up during a query", status, []string{pending, silent}, "AguardandoAutorizacao", "", true},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, _ := waiting(t, test.replies...)
				start := time.Now()
				got, err := test.ask(t.Context(), s)
				if got.Status.Status != test.status || outcome(err) != test.err || (time.Since(start) == s.WaitTimeout) != test.timesOut {
					t.Errorf("got %q, %v after %v", got.Status.Status, err, time.Since(start))
				}
			})
		})
	}
}

// A 429 here asks for 20 seconds.
func TestTheTimeoutBoundsTheWholeWait(t *testing.T) {
	for _, test := range []struct {
		name    string
		ask     func(context.Context, document.Service) (document.Outcome, error)
		replies []string
		err     string
	}{
		{"the first query is throttled", status, []string{"429"}, "api.unavailable"},
		{"the first query hangs", status, []string{silent}, "api.timeout"},
		{"a later query is throttled", status, []string{pending, "429"}, ""},
		{"the request is throttled", issue, []string{"429"}, "api.unavailable"},
		{"the query after a request is throttled", issue, []string{"200", "429"}, ""},
		{"the query after a cancellation hangs", cancel, []string{"200", silent}, ""},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, _ := waiting(t, test.replies...)
			s.WaitTimeout = 2 * time.Second
			start := time.Now()
			got, err := test.ask(t.Context(), s)
			if got.Answer != document.Pending || outcome(err) != test.err || time.Since(start) > s.WaitTimeout {
				t.Errorf("%s: got %+v, %v after %v", test.name, got, err, time.Since(start))
			}
		})
	}
}

func TestWaitingBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := waiting(t, pending)
		reports := 0
		s.OnWait = func(payload.Payload) { reports++ }
		if _, err := status(t.Context(), s); err != nil || reports != len(p.Calls) {
			t.Fatalf("got %v, with %d reports of %d queries", err, reports, len(p.Calls))
		}
		n := len(p.Times)
		first, last := p.Times[1].Sub(p.Times[0]), p.Times[n-1].Sub(p.Times[n-2])
		if first > time.Second || last < 4*time.Second || last > 6*time.Second {
			t.Errorf("the pauses go from %v to %v", first, last)
		}
	})
}

func TestNoTimeToWaitStillAsksOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := waiting(t, "200", pending)
		s.WaitTimeout = 0
		got, err := issue(t.Context(), s)
		if err != nil || got.Status.Status != "AguardandoAutorizacao" || len(p.Calls) != 2 {
			t.Errorf("got %+v, %v after %q", got, err, p.Calls)
		}
	})
}

func TestInterruptedWaiting(t *testing.T) {
	for _, then := range []string{pending, silent, "503"} {
		synctest.Test(t, func(t *testing.T) {
			ctx, stop := context.WithCancel(t.Context())
			time.AfterFunc(time.Second, stop)
			s, _ := waiting(t, pending, then)
			if _, err := status(ctx, s); outcome(err) != "error.interrupted" {
				t.Errorf("%s: got %v", then, err)
			}
		})
	}
}

func TestA429PausesEveryWorker(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, authorized, "429", authorized)
		p.Latency = time.Millisecond
		for r := range s.Statuses().Run(t.Context(), batch.Values(slices.Repeat([]platform.Ref{s.Ref("a")}, 100))) {
			if r.Value.Answer != yes {
				t.Fatalf("got %+v", r)
			}
		}
		// Only those that had already left when the 429 came can be early.
		late := slices.IndexFunc(p.Times, func(at time.Time) bool { return at.Sub(p.Times[1]) >= 20*time.Second })
		if late < 0 || late > 1+document.AtOnce || len(p.Calls) != 101 {
			t.Errorf("%d of %d calls did not wait", late, len(p.Calls))
		}
	})
}

func TestAPauseThatOutlastsTheTimeoutIsNotWaitedOutByTheNextRequest(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := waiting(t, "429")
		s.WaitTimeout = 2 * time.Second
		start := time.Now()
		var got []string
		for r := range s.Cancelling(nil).Run(t.Context(), batch.Values([]platform.Ref{s.Ref("a"), s.Ref("b")})) {
			got = append(got, outcome(r.Err))
		}
		if !slices.Equal(got, []string{"api.unavailable", "api.paused"}) || len(p.Calls) != 1 || time.Since(start) > s.WaitTimeout {
			t.Errorf("got %q after %q and %v", got, p.Calls, time.Since(start))
		}
	})
}
