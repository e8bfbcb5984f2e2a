package inbox

import (
	"testing"
	"time"
)

// testsLeftovers is an inbox in which a test's listener left events pending.
func testsLeftovers(t *testing.T, bodies map[string]string) string {
	r := start(t, tempPath(t), forwarding, func(r *rig) { r.Policy = policy("test", token) })
	defer r.stop()
	for id, body := range bodies {
		r.expect(signedWith("test", time.Now().Add(-time.Minute), id, body), Accepted)
	}
	return r.Store.Path
}

func TestAnotherSecretsEventsBlockNothing(t *testing.T) {
	for _, atOnce := range []bool{false, true} {
		r := start(t, testsLeftovers(t, map[string]string{"same document": authorized("a") + " ", "cancellation": canceled("b")}), forwarding)
		r.accept("a", "b")
		if atOnce {
			must(0, r.SetAsideOthers(t.Context()))
			equal(t, "counted before any forward", must(r.CountSetAside(t.Context())), 2)
		}
		equal(t, "calls", r.forward(), "a b")
		equal(t, "counted", must(r.CountSetAside(t.Context())), 2)
		equal(t, "pending", len(list(t, r.Store, Filter{State: Pending})), 2)
		equal(t, "reconcile finds one", must(r.Store.Has(t.Context(), Result{Event: "invoice.canceled", Chave: "chave-b"})), true)
	}
}

func TestAnyOfTheListenersSecretsWillDo(t *testing.T) {
	r := start(t, testsLeftovers(t, map[string]string{"old": authorized("a")}), forwarding)
	equal(t, "without it", r.forward(), "")
	r.stop()
	r = start(t, r.Store.Path, forwarding, func(r *rig) { r.Policy.Secrets = secrets(secret, "test")[r.Policy.Scheme] })
	equal(t, "with it", r.forward(), "old")
}

func TestRetryAdopts(t *testing.T) {
	r := start(t, testsLeftovers(t, map[string]string{"old": authorized("a")}), forwarding)
	r.forward()
	_, err := r.Store.PlanRetry(t.Context(), Resend{IDs: []int64{1}, Named: true})
	equal(t, "with no secret", messageKey(err), "inbox.adopt_needs_secret")

	r.retry(Resend{IDs: []int64{1}, Named: true, Secrets: secrets("a third")})
	equal(t, "adopted by a third secret", r.forward(), "")

	equal(t, "foreign", r.retry(named(1)).Foreign, 1)
	r.stop()
	r = start(t, r.Store.Path, forwarding)
	equal(t, "adopted", r.forward(), "old")
	equal(t, "foreign once adopted", r.retry(named(1)).Foreign, 0)
	equal(t, "the vendor's signature is kept", policy("test", "").Judge(must(r.Store.Find(t.Context(), "1")).Delivery).OK(), true)
}

func TestAdoptionAfterTheCancellation(t *testing.T) {
	r := start(t, testsLeftovers(t, map[string]string{"a": authorized("a")}), forwarding)
	r.post(signed("c", canceled("a")))
	equal(t, "before", r.forward(), "c")
	wish := must(r.Store.Pick(t.Context(), Filter{State: Pending}))
	wish.Secrets = secrets(secret)
	r.retry(wish)
	equal(t, "states", r.forward()+r.standing(), "a:dropped:after_cancellation c:forwarded")
}

func TestRedeliveryUnderOurSecretAdopts(t *testing.T) {
	r := start(t, testsLeftovers(t, map[string]string{"1": authorized("a")}), forwarding)
	r.forward()
	r.expect(signed("1", authorized("a")), Duplicate)
	equal(t, "calls", r.forward(), "1")
}
