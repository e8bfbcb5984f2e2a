package inbox

import (
	"bufio"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"modernc.org/sqlite"
)

const victimVariable = "TFFISCAL_TEST_VICTIM_INBOX"

// released copies the file that a version of the schema wrote.
func released(t *testing.T, version int) string {
	path := tempPath(t)
	must(0, os.WriteFile(path, must(os.ReadFile(fmt.Sprintf("testdata/version%d.db", version))), 0o600))
	return path
}

// dump returns what some queries find, through nothing but the driver.
func dump(path string, queries ...string) string {
	db := must(sql.Open("sqlite", path))
	defer db.Close()
	var text strings.Builder
	for _, query := range queries {
		dumpRows(&text, db, query)
	}
	return text.String()
}

func dumpRows(w io.Writer, db *sql.DB, query string) {
	rows, err := db.Query(query)
	must(0, err)
	defer rows.Close()
	values := make([]any, len(must(rows.Columns())))
	into := make([]any, len(values))
	for i := range values {
		into[i] = &values[i]
	}
	for rows.Next() {
		must(0, rows.Scan(into...))
		fmt.Fprintln(w, values...)
	}
	must(0, rows.Err())
}

func schemaOf(path string) string {
	return dump(path, "PRAGMA user_version", "SELECT name, sql FROM sqlite_schema ORDER BY name")
}

// contentOf is all that version 1 holds, but the credit of refusals, which is scored anew.
func contentOf(path string) string {
	return dump(path, "PRAGMA integrity_check", "SELECT salt FROM inbox", "SELECT * FROM signed", "SELECT * FROM sqlite_sequence",
		`SELECT id, scheme, state, event, event_id, document_id, chave, received_at, conflict, refusal,
			attempts, next_attempt, last_status, digest, headers, body FROM events`)
}

func migrate(path string) {
	must(0, must(Open(path)).Close())
}

func TestMigratesWhole(t *testing.T) {
	path, fresh := released(t, 1), tempPath(t)
	before := contentOf(path)
	migrate(path)
	must(0, must(Create(fresh)).Close())
	equal(t, "content", contentOf(path), before)
	equal(t, "schema", schemaOf(path), schemaOf(fresh))
	equal(t, "listeners", dump(path, "SELECT * FROM listeners"), "emissao 1 0\ntffiscal 1 1\n")
	equal(t, "subjects", dump(path, "SELECT id, subject FROM events WHERE subject <> ''"), "5 NF-e  pending\n")
}

func TestMigratesVersion2Whole(t *testing.T) {
	path, fresh := released(t, 2), tempPath(t)
	content := func() string {
		return contentOf(path) + dump(path, "SELECT credit, subject, wrong_token, last_error FROM events", "SELECT * FROM listeners")
	}
	before := content()
	migrate(path)
	must(0, must(Create(fresh)).Close())
	equal(t, "content", content(), before)
	equal(t, "schema", schemaOf(path), schemaOf(fresh))
}

// A trigger in the victim's copy halts it inside the transaction, after version 2's changes to the
// schema, and with more written than SQLite's cache holds, so that some has reached the log.
func TestMigrationSurvivesSIGKILL(t *testing.T) {
	if path := os.Getenv(victimVariable); path != "" {
		sqlite.MustRegisterScalarFunction("halt", 0, func(*sqlite.FunctionContext, []driver.Value) (driver.Value, error) {
			fmt.Println("midway")
			_, err := io.Copy(io.Discard, os.Stdin) // ends if the parent does
			return nil, err
		})
		migrate(path)
		return
	}

	path := released(t, 1)
	dump(path, `CREATE TABLE ballast (data); CREATE TRIGGER halt AFTER UPDATE OF credit ON events
		BEGIN INSERT INTO ballast VALUES (zeroblob(8000000)); SELECT halt(); END`)
	schema, content := schemaOf(path), contentOf(path)

	victim := exec.CommandContext(t.Context(), must(os.Executable()), "-test.run=^TestMigrationSurvivesSIGKILL$")
	victim.Env, victim.Stderr = append(os.Environ(), victimVariable+"="+path), os.Stderr
	must(victim.StdinPipe())
	stdout := bufio.NewReader(must(victim.StdoutPipe()))
	must(0, victim.Start())
	equal(t, "the victim says", must(stdout.ReadString('\n')), "midway\n")
	must(0, victim.Process.Kill())
	_ = victim.Wait() // it reports the kill

	equal(t, "the log holds part of it", must(os.Stat(path+"-wal")).Size() > 1<<20, true)
	equal(t, "schema after the kill", schemaOf(path), schema)
	equal(t, "content after the kill", contentOf(path), content)
	dump(path, "DROP TRIGGER halt; DROP TABLE ballast")
	migrate(path)
	equal(t, "version at the second try", dump(path, "PRAGMA user_version"), "3\n")
	equal(t, "content at the second try", contentOf(path), content)
}

func TestMigratedRefusalStillNeedsItsToken(t *testing.T) {
	path := released(t, 1)
	dump(path, "UPDATE events SET refusal = 'token' WHERE state = 'refused'")
	s := must(Open(path))
	defer s.Close()
	equal(t, "recheck", recheck(t, s, policy("another secret", "")), "refused:refused+hint")
}

// readAll uses each query that the reading commands have.
func readAll(t *testing.T, s *Store) string {
	stats := must(s.Stats(t.Context()))
	return fmt.Sprintln(
		eventIDs(t, s, Filter{WithBodies: true, Limit: 1}), eventIDs(t, s, Filter{DocumentID: "conflict"}),
		eventIDs(t, s, Filter{Chave: "chave-forwarded"}), must(s.Find(t.Context(), "stored")).ID,
		stats.Counts[Stored], stats.RefusedInARow, must(s.Prune(t.Context(), time.Now(), time.Now(), true)).Pending,
	)
}

func TestReadingChangesNothing(t *testing.T) {
	for version := 1; version <= schemaVersion; version++ {
		for _, mode := range []fs.FileMode{0o700, 0o500} {
			path := released(t, min(version, 2))
			if version == schemaVersion {
				migrate(path)
			}
			before := fmt.Sprint(folderOf(path))
			must(0, errors.Join(os.Chmod(path, mode&0o600), os.Chmod(filepath.Dir(path), mode)))
			s := must(Read(path))
			want := "pending stored forwarded 3 2 1 1\n"
			equal(t, "read", readAll(t, s), want)
			must(0, errors.Join(s.connect(copyAlone), s.migrateCopy())) // no mode stops root
			equal(t, "read with no locks", readAll(t, s), want)
			must(0, errors.Join(s.Close(), os.Chmod(filepath.Dir(path), 0o700)))
			equal(t, "untouched", fmt.Sprint(folderOf(path)) == before, true)
		}
	}
}

func TestReadOnlyCopyWithItsLog(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		r := start(t, tempPath(t))
		r.accept("in the log")
		path := copyOf(t, r.Store.Path)
		before := fmt.Sprint(folderOf(path))
		s := must(open(path, (*Store).connectToCopy))
		equal(t, "read", eventIDs(t, s, Filter{}), "in the log")
		must(0, s.Close())
		equal(t, "untouched", fmt.Sprint(folderOf(path)) == before, true)
	})
}
