// Package inbox receives webhook deliveries and loses none that it has
// acknowledged: a listener, the SQLite file that it commits to, and a forwarder
// that passes events on.
package inbox

import (
	"context"
	"crypto/rand"
	"database/sql"
	_ "embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

//go:embed schema.sql
var schema string

const (
	applicationID = 0x54464649 // "TFFI", in the file's header
	schemaVersion = 1
)

// A Store is an open inbox file. Several processes may have one open at once.
type Store struct {
	Path string
	file fs.FileInfo // what Path named when it was opened
	db   *sql.DB
	salt []byte
}

// Open opens an inbox that exists.
func Open(path string) (*Store, error) { return open(path, false) }

// Create opens an inbox, making it, private to the user, if there is none.
func Create(path string) (*Store, error) { return open(path, true) }

func open(path string, create bool) (*Store, error) {
	empty, err := inspect(path)
	switch {
	case err != nil:
		return nil, err
	case empty && !create:
		return nil, fault.Unreadable.New(msg.InboxMissing(path))
	case empty:
		if err := makePrivate(path); err != nil {
			return nil, fault.Unwritable.New(msg.ErrorUnwritable(err, path))
		}
	}

	s := &Store{Path: path}
	if s.file, err = os.Stat(path); err != nil {
		return nil, s.failed(err)
	}
	_, _ = sqlite.Fdatasync(true) // as durable as fsync and quicker, where the system has it
	if s.db, err = sql.Open("sqlite", dataSource(path)); err != nil {
		return nil, s.failed(err)
	}
	if err := s.prepare(); err != nil {
		s.db.Close()
		return nil, s.failed(err)
	}
	return s, nil
}

func dataSource(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() + "?" + url.Values{
		"_txlock": {"immediate"},
		"_pragma": {
			"busy_timeout(5000)",
			"synchronous(FULL)",        // a commit outlives a power cut
			"wal_autocheckpoint(8000)", // pages: one that many commits change is copied back once
			"journal_size_limit(67108864)",
			"cache_size(-6000)", // KiB
		},
	}.Encode()
}

func (s *Store) prepare() error {
	version, err := userVersion(s.db)
	if err == nil && version == 0 {
		version, err = s.createSchema()
	}
	if err != nil {
		return err
	}
	if err := checkVersion(s.Path, version); err != nil {
		return err
	}
	// Only now, so that the header that inspect reads is in the file itself and not in its log.
	if err := s.useLog(); err != nil {
		return err
	}
	return s.db.QueryRow("SELECT salt FROM inbox").Scan(&s.salt)
}

// useLog turns on write-ahead logging. For this alone, SQLite does not wait
// when another process is opening the new file too.
func (s *Store) useLog() (err error) {
	for range 100 {
		_, err = s.db.Exec("PRAGMA journal_mode = WAL")
		if e, ok := errors.AsType[*sqlite.Error](err); !ok || e.Code() != sqlite3.SQLITE_BUSY {
			break
		}
		time.Sleep(20 * time.Millisecond)
	}
	return err
}

func userVersion(q interface{ QueryRow(string, ...any) *sql.Row }) (version int, err error) {
	err = q.QueryRow("PRAGMA user_version").Scan(&version)
	return version, err
}

func (s *Store) createSchema() (int, error) {
	tx, err := s.db.Begin()
	if err != nil {
		return 0, err
	}
	defer func() { _ = tx.Rollback() }()
	if version, err := userVersion(tx); err != nil || version != 0 {
		return version, err // another process was first
	}
	marks := fmt.Sprintf("PRAGMA application_id = %d; PRAGMA user_version = %d;", applicationID, schemaVersion)
	if _, err := tx.Exec(schema + marks); err != nil {
		return 0, err
	}
	if _, err := tx.Exec("INSERT INTO inbox VALUES (?, FALSE)", []byte(rand.Text())); err != nil {
		return 0, err
	}
	return schemaVersion, tx.Commit()
}

// Close closes the file.
func (s *Store) Close() error { return s.failed(s.db.Close()) }

// failed describes an error from the database.
func (s *Store) failed(err error) error {
	if _, described := errors.AsType[*fault.Error](err); err == nil || described || errors.Is(err, context.Canceled) {
		return err
	}
	return fault.Unwritable.New(msg.InboxFailed(err, s.Path))
}
