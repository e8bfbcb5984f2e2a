package inbox

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// told is the body of a result for order 1001, with a note that makes it differ from another that tells the same.
func told(document, company, status, key, reason, note string) string {
	return fmt.Sprintf(`{"tipo":%q,"empresaId":%q,"%[3]sId":"1001","%[3]sStatus":%[4]q,"%[3]sChaveAcesso":%[5]q,"%[3]sMotivoStatus":%[6]q,"note":%[7]q}`,
		document, company, strings.ToLower(strings.ReplaceAll(document, "-", "")), status, key, reason, note)
}

// standing lists each accepted event with its state.
func (r *rig) standing() string {
	var lines []string
	for _, record := range list(r.t, r.Store, Filter{OldestFirst: true}) {
		lines = append(lines, strings.TrimSuffix(fmt.Sprintf("%s:%s:%s", record.EventID, record.State, record.Hold), ":"))
	}
	return strings.Join(lines, " ")
}

func secrets(values ...string) map[sign.Scheme][]sign.Secret {
	var list []sign.Secret
	for _, value := range values {
		list = append(list, sign.NewSecret(value))
	}
	return map[sign.Scheme][]sign.Secret{sign.TFFiscal: list}
}

func named(ids ...int64) Resend { return Resend{IDs: ids, Named: true, Secrets: secrets(secret)} }

// retry agrees to whatever would be asked, and returns the plan.
func (r *rig) retry(wish Resend) Plan {
	plan := must(r.Store.PlanRetry(r.t.Context(), wish))
	must(0, r.Store.Retry(r.t.Context(), plan, func(Record) {}))
	return plan
}

func TestSecondEventOfAKey(t *testing.T) {
	rejected := func(key, reason, note string) string { return told("NF-e", "A", "Negada", key, reason, note) }
	of := func(document, status, note string) string { return told(document, "A", status, "chave-a", "", note) }
	for name, test := range map[string]struct {
		first, second string
		want          Hold
	}{
		"an NF-e authorized after its cancellation": {canceled("a"), authorized("a"), AfterCancellation},
		"a CT-e's":                          {of("CT-e", "Cancelada", ""), of("CT-e", "Autorizada", ""), AfterCancellation},
		"a DC-e said to stand":              {of("DC-e", "Cancelada", ""), of("DC-e", "CancelamentoNegado", ""), AfterCancellation},
		"another key's authorization":       {canceled("a"), authorized("b"), ""},
		"the usual order":                   {authorized("a"), canceled("a"), ""},
		"an authorization, rebuilt":         {of("NF-e", "Autorizada", "rebuilt"), of("NF-e", "Autorizada", ""), Repeat},
		"a cancellation, rebuilt":           {canceled("a"), canceled("a") + " ", Repeat},
		"a rejection, rebuilt with no code": {rejected("k", "NCM", "rebuilt"), rejected("k", "778 - NCM", ""), Repeat},
		"a second attempt, rejected alike":  {rejected("k", "778 - NCM", "1"), rejected("k", "778 - NCM", "2"), ""},
		"another rejection":                 {rejected("k", "778 - NCM", ""), rejected("k", "539 - NCM", ""), ""},
		"the same code on another item":     {rejected("k", "778 - item 1", ""), rejected("k", "778 - item 2", ""), ""},
		"a rejection of another key":        {rejected("k", "778 - NCM", ""), rejected("l", "778 - NCM", ""), ""},
		"rejections with no key":            {rejected("", "778 - NCM", "1"), rejected("", "778 - NCM", "2"), ""},
		"authorized after a rejection":      {rejected("chave-a", "778 - NCM", ""), of("NF-e", "Autorizada", ""), ""},
		"two letters": {
			`{"event_type":"invoice.cce.registered","data":{"chave":"k","n_seq":1}}`,
			`{"event_type":"invoice.cce.registered","data":{"chave":"k","n_seq":2}}`, "",
		},
	} {
		for _, taken := range []bool{false, true} {
			r := start(t, tempPath(t), forwarding)
			r.expect(signed("first", test.first), Accepted)
			calls := ""
			if taken {
				calls = r.forward()
			}
			second := r.expect(signed("second", test.second), Accepted)
			equal(t, name+": the hold", second.Hold, test.want)
			equal(t, name+": as stored", must(r.Store.Find(t.Context(), "second")).Hold, test.want)
			equal(t, name+": dropped", second.State == Dropped, test.want != "")
			equal(t, name+": forwarded", strings.Contains(calls+r.forward(), "second"), test.want == "")
			r.stop()
		}
	}
}

func TestARebuiltRejectionStandsForOneOfTheVendors(t *testing.T) {
	const rebuilt = "2067634486286297879" // from the SHA-256 of the company, the event, the id, the key and the code
	for order, want := range map[[3]string]string{
		{rebuilt, "first", "second"}: rebuilt + " second",
		{"first", rebuilt, "second"}: "first second",
		{"first", "second", rebuilt}: "first second",
	} {
		r := start(t, tempPath(t), forwarding)
		for _, id := range order {
			r.expect(signed(id, told("NF-e", "A", "Negada", "k", "778 - NCM", id)), Accepted)
		}
		equal(t, fmt.Sprint(order), r.forward(), want)
	}
}

func TestWhatTheApplicationNeverGetsHoldsNothingBack(t *testing.T) {
	r := start(t, tempPath(t), forwarding)
	r.expect(forged("forged", canceled("a")), NotProven)
	r.accept("a", "b")
	must(0, r.Store.Drop(t.Context(), []int64{3}, func(Record) {}))
	r.expect(signed("b again", authorized("b")+" "), Accepted)
	r.expect(signed("a", authorized("a")+" "), Conflict)
	equal(t, "calls", r.forward(), "a b again a")
}

func TestRecheckAfterTheCancellation(t *testing.T) {
	for taken, want := range map[bool]string{true: "a:dropped:after_cancellation c:forwarded", false: "a:forwarded c:forwarded"} {
		r := start(t, tempPath(t), forwarding)
		r.expect(without(signed("a", authorized("a")), "Token", "X-Token"), NotProven)
		r.expect(signed("c", canceled("a")), Accepted)
		if taken {
			r.forward()
		}
		runRecheck(t, r.Store, Recheck{Policy: r.Policy, NoToken: true})
		equal(t, "calls", r.forward(), map[bool]string{false: "a c"}[taken])
		equal(t, "states", r.standing(), want)
	}
}

func TestCancellationInFlightIsNotOvertaken(t *testing.T) {
	r := start(t, tempPath(t), forwarding)
	r.accept("a")
	r.post(signed("c", canceled("a")))
	must(0, r.Store.Drop(t.Context(), []int64{1}, func(Record) {}))
	inFlight := must(r.Due(t.Context(), time.Now(), Room{Free: 1})).Start
	equal(t, "asks", r.retry(named(1)).IsRisky(), false)
	equal(t, "started beside it", len(must(r.Due(t.Context(), time.Now(), Room{InFlight: inFlight, Free: 1})).Start), 0)
	must(0, r.Taken(inFlight[0]))
	equal(t, "calls", r.forward(), "")
	equal(t, "states", r.standing(), "a:dropped:after_cancellation c:forwarded")
}

func TestRetryAfterTheCancellation(t *testing.T) {
	r := start(t, tempPath(t), forwarding)
	r.accept("a")
	r.post(signed("c", canceled("a")))
	r.forward()

	equal(t, "both, in order, are risky", r.retry(named(2, 1)).IsRisky(), false)
	equal(t, "both", r.forward(), "a c")
	equal(t, "swept up alone", r.retry(must(r.Store.Pick(t.Context(), Filter{Event: "invoice.authorized"}))).LeftOut[AfterCancellation], 1)
	equal(t, "states", r.standing(), "a:forwarded c:forwarded")
	equal(t, "named alone", r.retry(named(1)).Overruled[AfterCancellation], 1)
	equal(t, "once agreed", r.forward(), "a")
}

func TestRetryOfWhatWasStoredOutOfOrder(t *testing.T) {
	r := start(t, tempPath(t))
	r.post(signed("c", canceled("a")))
	r.accept("a", "b")
	r.post(signed("b again", authorized("b")+" "))
	plan := r.retry(must(r.Store.Pick(t.Context(), Filter{})))
	equal(t, "plan", fmt.Sprint(plan.Count, plan.LeftOut), "2 map[after_cancellation:1 repeat:1]")
	equal(t, "calls", r.forward(), "c b")
	equal(t, "states", r.standing(), "c:forwarded a:dropped:after_cancellation b:forwarded b again:dropped:repeat")

	plan = r.retry(must(r.Store.Pick(t.Context(), Filter{State: Dropped})))
	equal(t, "asked for", fmt.Sprint(plan.Overruled), "map[after_cancellation:1 repeat:1]")
	equal(t, "once agreed", r.forward(), "a b again")
}

func TestReplayGoesByTheOrderGiven(t *testing.T) {
	r := start(t, tempPath(t))
	r.accept("a")
	r.post(signed("c", canceled("a")))
	equal(t, "in order", must(r.Store.PlanReplay(t.Context(), named(1, 2))).IsRisky(), false)
	equal(t, "reversed", must(r.Store.PlanReplay(t.Context(), named(2, 1))).IsRisky(), true)
}

func TestPrunedCancellationStillHolds(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwarding)
		r.post(signed("c", canceled("a")))
		r.forward()
		time.Sleep(time.Hour)
		equal(t, "pruned", prune(t, r.Store.Path, time.Now(), false).Removed, 1)
		equal(t, "the hold", r.expect(signed("a", authorized("a")), Accepted).Hold, AfterCancellation)
	})
}
