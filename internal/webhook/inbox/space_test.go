package inbox

import (
	"crypto/rand"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"
)

// limitPages is a full disk that any system can have.
func (r *rig) limitPages(pages int) {
	must(0, r.queue.do(func(w *writer) error { return w.execOnce("PRAGMA max_page_count = " + strconv.Itoa(pages)) }))
}

// fillUp posts deliveries until one is not stored, and returns how many were.
func (r *rig) fillUp() int {
	for count := range 5000 {
		id := rand.Text()
		if r.post(signed(id, kilobyte(id))) != Accepted {
			return count
		}
	}
	r.t.Fatal("it never filled")
	return 0
}

// onDisk has the listener take its folder for a disk of some size.
func onDisk(size int64) func(*rig) {
	return func(r *rig) {
		r.Store.freeSpace = func(path string) int64 { return size - folderSize(path) }
	}
}

func folderSize(path string) (total int64) {
	for _, name := range must(filepath.Glob(path + "*")) {
		total += must(os.Stat(name)).Size()
	}
	return total
}

func TestRefusalsGiveUpTheirRoom(t *testing.T) {
	const pages = 100
	clean := start(t, tempPath(t))
	clean.limitPages(pages)
	fits := clean.fillUp()

	r := start(t, tempPath(t))
	r.limitPages(pages)
	for r.post(forged("junk", strings.Repeat("x", 10<<10))) == NotProven {
		continue
	}
	r.expect(forged("the vendor's", kilobyte("a")+strings.Repeat(" ", 12<<10)), NotProven)
	equal(t, "health", r.CheckRoom(), nil)
	if got := r.fillUp(); got < fits*9/10 {
		t.Errorf("%d deliveries fitted after junk, and %d without", got, fits)
	}
	equal(t, "refusals left", eventIDs(t, r.Store, Filter{State: Refused}), "")
}

func TestJunkLeavesMostOfASmallDisk(t *testing.T) {
	const disk = 16 << 20
	r := start(t, tempPath(t), onDisk(disk))
	for i := range 30 {
		r.expect(forged(strconv.Itoa(i), strings.Repeat("x", 512<<10)), NotProven)
	}
	if used := folderSize(r.Store.Path); used > disk/3 {
		t.Errorf("junk took %d bytes of %d", used, disk)
	}
}

func TestPruneMakesRoomOnAFullDisk(t *testing.T) {
	const disk = 800 << 10
	r := start(t, tempPath(t), onDisk(disk))
	stored := r.fillUp()
	if used := folderSize(r.Store.Path); stored < 50 || used > disk {
		t.Fatalf("%d deliveries took %d bytes of %d", stored, used, disk)
	}

	s := must(OpenToPrune(r.Store.Path))
	defer s.Close()
	s.freeSpace = func(string) int64 { return 0 }
	equal(t, "pruned", must(s.Prune(t.Context(), time.Now().Add(time.Second), time.Now(), false)).Removed, int64(stored))
	equal(t, "health", r.CheckRoom(), nil)
	if again := r.fillUp(); again < stored/2 {
		t.Errorf("%d deliveries fitted after the prune, and %d before", again, stored)
	}
}

func TestPruneMigratesNothing(t *testing.T) {
	for version := 1; version < schemaVersion; version++ {
		path := released(t, version)
		schema := schemaOf(path)
		s := must(OpenToPrune(path))
		must(s.Prune(t.Context(), time.Now(), time.Unix(0, 0), false))
		must(0, s.Close())
		equal(t, "schema", schemaOf(path), schema)

		r := start(t, path)
		equal(t, "left", eventIDs(t, r.Store, Filter{}), "pending")
		r.expect(signed("stored", authorized("stored")), Duplicate)
		equal(t, "integrity", integrity(r.Store), "ok")
	}
}

func TestJunkEvictsNoRefusalOfTheVendors(t *testing.T) {
	withoutToken := func(secret string) func(*rig) { return func(r *rig) { r.Policy = policy(secret, "") } }
	for name, test := range map[string]struct {
		acceptedBefore bool
		junk           string
	}{
		"junk that is no payload":       {false, "{}"},
		"a likeness with another token": {true, authorized("junk")},
	} {
		r := start(t, tempPath(t), withoutToken(secret))
		if test.acceptedBefore {
			r.accept("earlier")
		}
		r.stop()
		r = start(t, r.Store.Path, withoutToken("outdated"))
		r.post(signed("real", authorized("a")))
		var senders sync.WaitGroup
		for range 50 {
			senders.Go(func() {
				for range maxRefused/50 + 1 {
					junk := forged("junk", test.junk)
					junk.Header["Token"], junk.Header["X-Token"] = []string{"a guess"}, []string{"a guess"}
					r.post(junk)
				}
			})
		}
		senders.Wait()
		equal(t, name+": kept", len(list(t, r.Store, Filter{State: Refused})), maxRefused)
		equal(t, name+": the oldest", eventIDs(t, r.Store, Filter{State: Refused, OldestFirst: true, Limit: 1}), "real")
	}
}

func TestFullDisk(t *testing.T) {
	r, body := start(t, tempPath(t)), strings.Repeat("x", 100<<10)
	now := time.Now()
	r.limitPages(1)
	if got := r.expect(signedWith(secret, now, "1", body), NotStored); got.ID != 0 || got.State != "" {
		t.Errorf("a record with id %d and state %q", got.ID, got.State)
	}
	// Nothing of the failed attempt may be left to make it a duplicate.
	r.limitPages(100000)
	r.expect(signedWith(secret, now, "1", body), Accepted)
}
