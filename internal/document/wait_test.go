package document_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/document"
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
	wait, await := document.Service.Wait, document.Service.Await
	for _, test := range []struct {
		name     string
		wait     func(document.Service, context.Context, string, document.Question) (payload.Payload, error)
		question document.Question
		replies  []string
		status   payload.Status
		err      string
		timesOut bool
	}{
		{"until final", wait, document.Authorized, []string{pending, pending, authorized}, "Autorizada", "", false},
		{"past Autorizada, when cancelling", await, document.Cancelled, []string{authorized, `200 {"status":"Cancelada"}`}, "Cancelada", "", false},
		{"through a short outage", wait, document.Authorized, []string{pending, "503", lost, authorized}, "Autorizada", "", false},
		{"for an id that was just accepted", await, document.Authorized, []string{notFound, authorized}, "Autorizada", "", false},
		{"not for an unknown id", wait, document.Authorized, []string{notFound, authorized}, "", "refused", false},
		{"not through a 401", await, document.Authorized, []string{pending, "401", authorized}, "", "unauthorized", false},
		{"for ever pending", wait, document.Authorized, []string{pending}, "AguardandoAutorizacao", "", true},
		{"the time is up during a query", wait, document.Authorized, []string{pending, silent}, "AguardandoAutorizacao", "", true},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s, _ := nfe(t, test.replies...)
				start := time.Now()
				got, err := test.wait(s, t.Context(), "a", test.question)
				if got.Status != test.status || outcome(err) != test.err || (time.Since(start) == s.WaitTimeout) != test.timesOut {
					t.Errorf("got %q, %v after %v", got.Status, err, time.Since(start))
				}
			})
		})
	}
}

func TestWaitingBacksOff(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, pending)
		reports := 0
		s.OnWait = func(payload.Payload) { reports++ }
		if _, err := s.Wait(t.Context(), "a", document.Authorized); err != nil || reports != len(p.calls) {
			t.Fatalf("got %v, with %d reports of %d queries", err, reports, len(p.calls))
		}
		n := len(p.times)
		if first, last := p.times[1].Sub(p.times[0]), p.times[n-1].Sub(p.times[n-2]); first > time.Second || last < 4*time.Second || last > 6*time.Second {
			t.Errorf("the pauses go from %v to %v", first, last)
		}
	})
}

func TestNoTimeToWaitStillAsksOnce(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, pending)
		s.WaitTimeout = time.Nanosecond
		if got, err := s.Await(t.Context(), "a", document.Authorized); err != nil || got.Status != "AguardandoAutorizacao" || len(p.calls) != 1 {
			t.Errorf("got %q, %v after %d queries", got.Status, err, len(p.calls))
		}
	})
}

func TestInterruptedWaiting(t *testing.T) {
	for _, then := range []string{pending, silent, "503"} {
		synctest.Test(t, func(t *testing.T) {
			ctx, cancel := context.WithCancel(t.Context())
			time.AfterFunc(time.Second, cancel)
			s, _ := nfe(t, pending, then)
			if _, err := s.Wait(ctx, "a", document.Authorized); outcome(err) != "interrupted" {
				t.Errorf("%s: got %v", then, err)
			}
		})
	}
}
