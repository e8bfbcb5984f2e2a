package inbox

import (
	"cmp"
	"fmt"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

// Every release must open testdata/version1.db whole, so never write that file again.
// It was filled in the first minute of 2000, which is where the fake clock starts.
func TestOpensVersion1(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, pruned := tempPath(t), time.Now()
		must(0, os.WriteFile(path, must(os.ReadFile("testdata/version1.db")), 0o600))
		time.Sleep(time.Minute)

		s := must(Open(path))
		var lines []string
		for _, r := range append(list(t, s, Filter{OldestFirst: true, WithBodies: true}), list(t, s, Filter{State: Refused, WithBodies: true})...) {
			lines = append(lines, fmt.Sprintln(r.ID, r.Scheme, r.State, r.Event, r.EventID, cmp.Or(r.Chave, string(r.Refusal)), r.Conflict, r.Attempts, r.LastStatus))
			equal(t, "arrival", r.Arrived.Format(time.RFC3339), "2000-01-01T00:01:00Z")
			equal(t, "body", string(r.Body), authorized(cmp.Or(r.DocumentID, r.EventID)))
			equal(t, "its headers verify", policy(secret, "").Judge(r.Delivery).OK(), r.State != Refused)
		}
		equal(t, "records", strings.Join(lines, ""), `2 tffiscal stored invoice.authorized stored chave-stored false 0 0
3 tffiscal stored invoice.authorized stored chave-conflict true 0 0
4 tffiscal forwarded invoice.authorized forwarded chave-forwarded false 1 204
5 tffiscal pending invoice.authorized pending chave-pending false 1 500
6 tffiscal refused invoice.authorized refused signature false 0 0
`)
		equal(t, "by document", eventIDs(t, s, Filter{DocumentID: "conflict"}), "stored")
		equal(t, "recheck, with the token's digest", recheck(t, s, policy("another secret", token)), "refused:accepted")
		must(0, s.Close())

		r := start(t, path, forwarding)
		equal(t, "forwarding resumes", r.forward(), "pending")
		r.expect(signed("pruned", authorized("pruned")), Duplicate)
		r.expect(signedWith(secret, pruned, "new id", authorized("pruned")), Duplicate)
		equal(t, "next id", r.expect(signed("new", authorized("new")), Accepted).ID, 7)
	})
}

// The same holds for testdata/version2.db, which was filled at the same moment.
func TestOpensVersion2(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		path, pruned := released(t, 2), time.Now()
		time.Sleep(time.Minute)

		s := must(Open(path))
		var lines []string
		for _, r := range append(list(t, s, Filter{OldestFirst: true, WithBodies: true}), list(t, s, Filter{State: Refused, WithBodies: true})...) {
			lines = append(lines, fmt.Sprintf("%d %s %s %t %d %d %q\n", r.ID, r.State, r.EventID, r.Conflict, r.Attempts, r.LastStatus, r.LastError))
			equal(t, "body", string(r.Body), authorized(cmp.Or(r.DocumentID, r.EventID)))
			equal(t, "its headers verify", policy(secret, "").Judge(r.Delivery).OK(), r.State != Refused)
		}
		equal(t, "records", strings.Join(lines, ""), `2 stored stored false 0 0 ""
3 stored stored true 0 0 ""
4 dropped dropped false 1 422 "no such order"
5 forwarded forwarded false 1 204 ""
6 pending pending false 1 500 "no such order"
7 refused refused false 0 0 ""
`)
		equal(t, "recheck, with no token", recheck(t, s, policy("another secret", "")), "refused:refused+hint")
		must(0, s.Close())

		r := start(t, path, forwarding)
		r.expect(signed("pruned", authorized("pruned")), Duplicate)
		r.expect(signedWith(secret, pruned, "new id", authorized("pruned")), Duplicate)
		r.expect(signed("later", result("NF-e", "", "pending", "Negada")), Accepted)
		equal(t, "forwarding resumes, in order", r.forward("pending"), "pending")
	})
}

// And for testdata/version3.db.
func TestOpensVersion3(t *testing.T) {
	r := start(t, released(t, 3), forwarding)
	equal(t, "states", r.standing(), "adopted:pending canceled:forwarded late:dropped:after_cancellation overruled:pending")
	equal(t, "company A's", eventIDs(t, r.Store, Filter{Empresa: "A"}), "overruled late canceled")
	equal(t, "forwarding resumes", r.forward(), "adopted overruled")
}

func TestEarlierVersionsEventsFollowTodaysRules(t *testing.T) {
	for version := 1; version < schemaVersion; version++ {
		r := start(t, released(t, version), forwarding, withOutdatedSecret)
		equal(t, "under another secret", r.forward(), "")
		r.stop()
		r = start(t, r.Store.Path, forwarding)
		equal(t, "a repeat", r.expect(signed("again", authorized("forwarded")), Accepted).Hold, Repeat)
		r.stop()

		path := released(t, version)
		dump(path, "UPDATE events SET event = 'invoice.canceled', chave = 'chave-pending' WHERE state = 'forwarded'")
		r = start(t, path, forwarding)
		equal(t, "after a cancellation", r.forward(), "")
		equal(t, "the hold", must(r.Store.Find(t.Context(), "pending")).Hold, AfterCancellation)
	}
}
