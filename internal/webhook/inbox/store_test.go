package inbox

import (
	"bytes"
	"crypto/sha256"
	"database/sql"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
)

func messageKey(err error) string {
	if err == nil {
		return ""
	}
	return fault.From(err).Message.Key()
}

// folderOf returns the content of every file beside an inbox, and its own.
func folderOf(path string) map[string][]byte {
	files := map[string][]byte{}
	for _, name := range must(filepath.Glob(filepath.Join(filepath.Dir(path), "*"))) {
		files[filepath.Base(name)] = must(os.ReadFile(name))
	}
	return files
}

func TestFilesArePrivate(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("no file modes")
	}
	folder := filepath.Join(t.TempDir(), "new")
	touched := tempPath(t)
	must(0, os.WriteFile(touched, nil, 0o644))
	for _, path := range []string{filepath.Join(folder, "inbox.db"), touched} {
		start(t, path).accept("1")
		for _, suffix := range []string{"", "-wal", "-shm"} {
			equal(t, path+suffix, must(os.Stat(path+suffix)).Mode(), 0o600)
		}
	}
	equal(t, "folder", must(os.Stat(folder)).Mode().Perm(), fs.FileMode(0o700))
}

func TestHoldsNoCredential(t *testing.T) {
	var digests []string
	for range 2 {
		r := start(t, tempPath(t))
		accepted := signed("1", authorized("a"))
		accepted.Header.Set("Authorization", "Bearer proxy-credential")
		r.post(accepted)
		r.post(forged("2", authorized("b")))
		digests = append(digests, list(t, r.Store, Filter{WithBodies: true})[0].Header.Get("Token"))
		r.stop()

		file, unsalted := must(os.ReadFile(r.Store.Path)), sha256.Sum256([]byte(token))
		equal(t, "bodies can be searched for", bytes.Contains(file, []byte(authorized("b"))), true)
		for _, text := range []string{secret, token, "credential", string(unsalted[:]), fmt.Sprintf("%x", unsalted)} {
			equal(t, fmt.Sprintf("holds %q", text), bytes.Contains(file, []byte(text)), false)
		}
	}
	equal(t, "two inboxes share a digest", digests[0] == digests[1], false)
}

func TestOtherFilesAreLeftUntouched(t *testing.T) {
	text := func(content string) func(string) {
		return func(path string) { must(0, os.WriteFile(path, []byte(content), 0o644)) }
	}
	database := func(statements string) func(string) {
		return func(path string) {
			db := must(sql.Open("sqlite", path))
			must(db.Exec(statements))
			must(0, db.Close())
		}
	}
	for _, test := range []struct {
		name string
		make func(path string)
		want string
	}{
		{"text", text("notes\n"), "inbox.foreign"},
		{"half a header", text("SQLite format 3\x00"), "inbox.foreign"},
		{"another database", database("CREATE TABLE events (id); PRAGMA user_version = 1"), "inbox.foreign"},
		{"another with a log", database("PRAGMA journal_mode = WAL; CREATE TABLE t (id)"), "inbox.foreign"},
		{"a newer inbox", func(path string) {
			must(0, must(Create(path)).Close())
			database(fmt.Sprint("PRAGMA user_version = ", schemaVersion+1))(path)
		}, "inbox.newer"},
	} {
		path := tempPath(t)
		test.make(path)
		state := func() string { return fmt.Sprintf("%v %x", must(os.Stat(path)).Mode(), folderOf(path)) }
		before := state()
		for _, open := range []func(string) (*Store, error){Read, Open, Create} {
			_, err := open(path)
			equal(t, test.name, messageKey(err), test.want)
			equal(t, test.name+" is untouched", state() == before, true)
		}
	}
}

func TestOnlyARegularFileIsAnInbox(t *testing.T) {
	_, err := Create(t.TempDir())
	equal(t, "a folder", messageKey(err), "inbox.foreign")
}

func TestOpenCreatesNothing(t *testing.T) {
	path := tempPath(t)
	_, err := Open(path)
	equal(t, "error", messageKey(err), "inbox.missing")
	equal(t, "files", len(folderOf(path)), 0)
}

func TestAwkwardPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notas São #1 100%41&x=y.db")
	r := start(t, path)
	r.accept("1")
	r.stop()
	equal(t, "files", len(folderOf(path)), 1)
	equal(t, "stored", eventIDs(t, start(t, path).Store, Filter{}), "1")
}

func TestCreatedBySeveralAtOnce(t *testing.T) {
	for range 5 {
		path := tempPath(t)
		var group sync.WaitGroup
		for range 4 {
			group.Go(func() {
				s, err := Create(path)
				if equal(t, "error", err, nil); err == nil {
					s.Close()
				}
			})
		}
		group.Wait()
	}
}
