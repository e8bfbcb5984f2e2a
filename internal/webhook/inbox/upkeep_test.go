package inbox

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func recheck(t *testing.T, s *Store, p delivery.Policy) string {
	t.Helper()
	return runRecheck(t, s, Recheck{Policy: p})
}

func runRecheck(t *testing.T, s *Store, c Recheck) string {
	t.Helper()
	var lines []string
	err := c.Run(t.Context(), s, func(r Rechecked) {
		line := r.EventID + ":" + string(r.Outcome)
		if r.NeedsToken {
			line += "+hint"
		}
		lines = append(lines, line)
	})
	if err != nil {
		t.Fatal(err)
	}
	return strings.Join(lines, " ")
}

func TestRecheckJudgesAsOfArrival(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), withOutdatedSecret)
		arrival := time.Now()
		r.post(signed("real", authorized("a")))
		r.post(forged("forged", authorized("b")))
		r.post(signedWith(secret, arrival.Add(-time.Hour), "stale", authorized("c")))
		r.post(signedWith(secret, arrival.Add(day), "future", authorized("d"))) // fresh by the time of the recheck
		r.post(without(signed("tokenless", authorized("e")), "Token", "X-Token"))
		time.Sleep(time.Minute)
		r.post(signed("real", authorized("a")))
		time.Sleep(day)

		const stillRefused = "forged:refused stale:refused future:refused tokenless:refused"
		equal(t, "with another token", recheck(t, r.Store, policy(secret, "other")), "real:refused "+stillRefused+" real:refused")
		equal(t, "first", recheck(t, r.Store, policy(secret, token)), "real:accepted "+stillRefused+" real:duplicate")
		equal(t, "second", recheck(t, r.Store, policy(secret, token)), stillRefused)

		got := list(t, r.Store, Filter{WithBodies: true})
		equal(t, "accepted", len(got), 1)
		equal(t, "record", fmt.Sprintln(got[0].ID, got[0].State, got[0].DocumentID, got[0].Arrived.Equal(arrival)), "1 stored a true\n")
		equal(t, "body", string(got[0].Body), authorized("a"))
	})
}

func TestRecheckAfterTheVendorRetried(t *testing.T) {
	r := start(t, tempPath(t), withOutdatedSecret)
	r.post(signedWith(secret, time.Now().Add(-time.Minute), "1", authorized("1")))
	r.stop()
	r = start(t, r.Store.Path)
	r.accept("1")
	equal(t, "outcome", recheck(t, r.Store, policy(secret, token)), "1:duplicate")
	equal(t, "accepted", eventIDs(t, r.Store, Filter{}), "1")
	equal(t, "refused", eventIDs(t, r.Store, Filter{State: Refused}), "")
}

func TestRecheckWithNoToken(t *testing.T) {
	r := start(t, tempPath(t), withOutdatedSecret)
	r.post(signed("real", authorized("a")))
	r.post(without(signed("secret and token", authorized("b")), "Token", "X-Token"))
	r.post(without(signedWith("outdated", time.Now(), "token", authorized("c")), "Token", "X-Token"))
	both := policy(secret, "")
	both.Secrets = append(both.Secrets, sign.NewSecret("outdated"))

	equal(t, "by default", recheck(t, r.Store, both), "real:accepted secret and token:refused+hint token:refused+hint")
	both.Token = sign.NewSecret(token)
	equal(t, "when meant", runRecheck(t, r.Store, Recheck{Policy: both, NoToken: true}), "secret and token:accepted token:accepted")
}

func TestPrune(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwarding)
		r.accept("forwarded", "pending")
		r.forward("pending")
		r.stop()
		r = start(t, r.Store.Path)
		r.accept("stored")
		r.post(forged("refused", "{}"))
		time.Sleep(day)
		r.accept("recent")

		now := time.Now()
		equal(t, "dry run", prune(t, r.Store.Path, now, true), Pruned{Removed: 3, Pending: 1})
		equal(t, "after it", eventIDs(t, r.Store, Filter{}), "recent stored pending forwarded")
		equal(t, "pruned", prune(t, r.Store.Path, now, false), Pruned{Removed: 3, Pending: 1})
		equal(t, "accepted", eventIDs(t, r.Store, Filter{}), "recent pending")
		equal(t, "refused", eventIDs(t, r.Store, Filter{State: Refused}), "")
		equal(t, "again", prune(t, r.Store.Path, now, false), Pruned{Pending: 1})
		if _, err := r.Store.Find(t.Context(), "1"); err == nil {
			t.Error("a pruned event was found")
		}
	})
}

func TestPruneKeepsIDsForThreeDays(t *testing.T) {
	for age, want := range map[time.Duration]Outcome{time.Hour: Duplicate, 3 * day: Duplicate, 3*day + time.Second: Accepted} {
		for _, prunedEarlier := range []bool{false, true} {
			synctest.Test(t, func(t *testing.T) {
				r := start(t, tempPath(t))
				r.accept("1")
				if prunedEarlier {
					prune(t, r.Store.Path, time.Now().Add(day), false)
				}
				time.Sleep(age)
				prune(t, r.Store.Path, time.Now(), false)
				r.expect(signed("1", authorized("1")), want)
				equal(t, "an inbox id is used once", r.expect(signed("2", authorized("2")), Accepted).ID > 1, true)
			})
		}
	}
}

func TestPruneKeepsSignaturesThatAreStillFresh(t *testing.T) {
	r, now := start(t, tempPath(t)), time.Now()
	r.expect(signedWith(secret, now, "1", "{}"), Accepted)
	prune(t, r.Store.Path, now.Add(day), false)
	r.expect(signedWith(secret, now, "2", "{}"), Duplicate)
}

func TestRecentCutoffs(t *testing.T) {
	now := time.Now()
	for ago, want := range map[time.Duration]bool{-day: true, 3 * time.Minute: true, 3*day - time.Second: true, 3 * day: false, 90 * day: false} {
		equal(t, ago.String(), IsRecent(now.Add(-ago), now), want)
	}
}
