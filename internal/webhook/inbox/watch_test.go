package inbox

import (
	"bytes"
	"errors"
	"os"
	"runtime"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func needsUnixFiles(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("an open file cannot be removed")
	}
}

// afterKill returns what a listener that was killed now would find on its restart.
func afterKill(t *testing.T, path string) string {
	s := must(Open(copyOf(t, path)))
	defer s.Close()
	equal(t, "integrity", integrity(s), "ok")
	return eventIDs(t, s, Filter{OldestFirst: true})
}

// copyOf copies an inbox and its log as they lie.
func copyOf(t *testing.T, path string) string {
	copied := tempPath(t)
	for _, suffix := range []string{"", logSuffix} {
		if data, err := os.ReadFile(path + suffix); err == nil {
			must(0, os.WriteFile(copied+suffix, data, 0o600))
		}
	}
	return copied
}

func integrity(s *Store) (verdict string) {
	must(0, s.db.QueryRow("PRAGMA integrity_check").Scan(&verdict))
	return verdict
}

func TestLogTamperedWith(t *testing.T) {
	needsUnixFiles(t)
	replace := func(path string, data []byte) error {
		return errors.Join(os.WriteFile(path+".new", data, 0o600), os.Rename(path+".new", path))
	}
	const (
		moved, overwritten = "listen.log_moved", "listen.log_overwritten"
	)
	for name, test := range map[string]struct {
		harm    func(path string, olderLog []byte) error
		warning string
	}{
		"removed":       {func(p string, _ []byte) error { return os.Remove(p + "-wal") }, moved},
		"index removed": {func(p string, _ []byte) error { return os.Remove(p + "-shm") }, moved},
		"replaced":      {func(p string, _ []byte) error { return replace(p+"-wal", []byte("{}")) }, moved},
		"restored":      {func(p string, older []byte) error { return replace(p+"-wal", older) }, moved},
		"emptied":       {func(p string, _ []byte) error { return os.Truncate(p+"-wal", 0) }, overwritten},
		"copied over":   {func(p string, older []byte) error { return os.WriteFile(p+"-wal", older, 0o600) }, overwritten},
		"written over": {func(p string, _ []byte) error {
			return os.WriteFile(p+"-wal", bytes.Repeat([]byte("junk"), 1<<18), 0o600)
		}, overwritten},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var warnings []string
				r := start(t, tempPath(t), func(r *rig) { r.OnMend = func(m msg.Message) { warnings = append(warnings, m.Key()) } })
				path := r.Store.Path
				olderLog := must(os.ReadFile(path + "-wal"))
				r.accept("settled")
				time.Sleep(2 * settleAfter)
				r.post(forged("forged", "{}"))
				recent := r.expect(signed("recent", authorized("recent")), Accepted)

				must(0, test.harm(path, olderLog))
				r.accept("next", "last")
				equal(t, "warnings", strings.Join(warnings, " "), test.warning)
				equal(t, "found", afterKill(t, path), "settled recent next last")
				equal(t, "its id", must(r.Store.Find(t.Context(), "recent")).ID, recent.ID)
			})
		})
	}
}

func TestRemovedLogIsSavedWithNoFurtherDelivery(t *testing.T) {
	needsUnixFiles(t)
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		r.accept("1")
		must(0, os.Remove(r.Store.Path+"-wal"))
		time.Sleep(2 * settleAfter)
		equal(t, "found", afterKill(t, r.Store.Path), "1")
	})
}

func TestEmptiedLogIsStoredAgainWithNoFurtherDelivery(t *testing.T) {
	needsUnixFiles(t)
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t), forwarding)
		r.accept("retried")
		r.forward()
		r.retry(named(1))
		r.accept("recent")
		must(0, os.Truncate(r.Store.Path+"-wal", 0))
		time.Sleep(2 * settleAfter)
		equal(t, "found", afterKill(t, r.Store.Path), "retried recent")
		equal(t, "states", r.standing(), "retried:pending recent:pending")
	})
}

func TestListenerThatLostItsLockStops(t *testing.T) {
	needsUnixFiles(t)
	first := start(t, tempPath(t))
	path := first.Store.Path + "-tffiscal.lock"
	must(0, os.Remove(path))
	equal(t, "alone", first.Tend(), nil)
	_, err := tryLock(path)
	equal(t, "put back", err, errTaken)

	must(0, os.Remove(path))
	second := start(t, first.Store.Path)
	equal(t, "displaced", messageKey(first.Tend()), "listen.taken")
	first.stop()
	equal(t, "the second's lock is left", second.lock.isNamed(), true)
}

func TestANewcomerWaitsForARemovedLock(t *testing.T) {
	needsUnixFiles(t)
	synctest.Test(t, func(t *testing.T) {
		first := start(t, tempPath(t))
		second := must(Open(first.Store.Path))
		defer second.Close()
		second.inUse = true // as it would find in a process of its own
		must(0, os.Remove(first.lock.Path()))
		refused := make(chan error)
		go func() {
			_, err := second.takeLock(first.Policy.Scheme)
			refused <- err
		}()
		time.Sleep(LookAgain)
		equal(t, "the first", first.Tend(), nil)
		equal(t, "the second", messageKey(<-refused), "listen.taken")
	})
}

func TestAnotherProcessMayEmptyTheLog(t *testing.T) {
	r := start(t, tempPath(t), func(r *rig) { r.OnMend = func(m msg.Message) { t.Errorf("warned: %s", m.Key()) } })
	other := must(Open(r.Store.Path))
	defer other.Close()
	for _, mode := range []string{"PASSIVE", "RESTART", "TRUNCATE"} {
		r.accept(mode)
		must(other.db.Exec("PRAGMA wal_checkpoint(" + mode + "); UPDATE listeners SET refused_in_a_row = refused_in_a_row + 1"))
	}
	r.accept("last")
	equal(t, "stored", eventIDs(t, r.Store, Filter{OldestFirst: true}), "PASSIVE RESTART TRUNCATE last")
}

func TestUnhealthyWhenNothingCanBeStored(t *testing.T) {
	needsUnixFiles(t)
	for name, test := range map[string]struct {
		harm  func(*rig)
		cause string
	}{
		"removed":  {func(r *rig) { must(0, os.Remove(r.Store.Path)) }, "inbox.gone"},
		"replaced": {func(r *rig) { must(0, os.Rename(released(t, 2), r.Store.Path)) }, "inbox.gone"},
		"emptied":  {func(r *rig) { must(0, os.Truncate(r.Store.Path, 0)) }, "inbox.gone"},
		"full":     {func(r *rig) { r.limitPages(1); r.fillUp() }, "inbox.full"},
	} {
		r := start(t, tempPath(t))
		equal(t, name+", before", r.CheckRoom(), nil)
		test.harm(r)
		equal(t, name, messageKey(r.CheckRoom()), test.cause)
		_, outcome, err := r.Receive(signed("1", kilobyte("1")))
		equal(t, name+", a delivery", outcome, NotStored)
		equal(t, name+", the cause", messageKey(err), test.cause)
	}
}

func TestOneListenerForEachScheme(t *testing.T) {
	first := start(t, tempPath(t))
	paths := []string{first.Store.Path}
	if link := tempPath(t); os.Symlink(first.Store.Path, link) == nil {
		paths = append(paths, link)
	}
	for _, path := range paths {
		second := must(Create(path))
		_, err := second.Intake(t.Context(), first.Terms)
		equal(t, "a second", messageKey(err), "listen.taken")
		must(0, second.Close())
	}
	start(t, first.Store.Path, func(r *rig) { r.Policy.Scheme = sign.Emissao })
	first.stop()
	start(t, first.Store.Path).accept("1")
}

func TestCommitsAreSyncedInFull(t *testing.T) {
	var synchronous, fullfsync int
	must(0, start(t, tempPath(t)).queue.do(func(w *writer) error {
		return errors.Join(w.scan("PRAGMA synchronous", nil, &synchronous), w.scan("PRAGMA fullfsync", nil, &fullfsync))
	}))
	equal(t, "synchronous is FULL", synchronous, 2)
	equal(t, "fullfsync", fullfsync, 1)
}
