// Package inbox receives webhook deliveries and loses none that it has
// acknowledged: a listener, the SQLite file that it commits to, and a forwarder
// that passes events on.
package inbox

import (
	"context"
	"crypto/rand"
	"database/sql"
	_ "embed"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver

	"github.com/tffiscal-cli/tffiscal/internal/fault"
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
		return nil, fault.Unreadable.New("inbox.missing", "file", path)
	case empty:
		if err := makePrivate(path); err != nil {
			return nil, fault.Unwritable.New("error.unwritable", "file", path, "cause", err)
		}
	}

	s := &Store{Path: path}
	if s.db, err = sql.Open("sqlite", dataSource(path)); err != nil {
		return nil, s.failed(err)
	}
	if err := s.prepare(); err != nil {
		s.db.Close()
		return nil, s.failed(err)
	}
	return s, nil
}

// inspect reads the file's header by itself, since SQLite may write to a file just by opening it.
func inspect(path string) (empty bool, err error) {
	const versionAt, applicationAt = 60, 68
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return true, nil
	}
	header := make([]byte, 100)
	if err == nil {
		defer file.Close()
		_, err = io.ReadFull(file, header)
	}
	switch {
	case errors.Is(err, io.EOF):
		return true, nil
	case err != nil && !errors.Is(err, io.ErrUnexpectedEOF):
		return false, fault.Unreadable.New("input.unreadable", "file", path, "cause", err)
	case !strings.HasPrefix(string(header), "SQLite format 3\x00") || binary.BigEndian.Uint32(header[applicationAt:]) != applicationID:
		return false, fault.BadInput.New("inbox.foreign", "file", path)
	}
	return false, checkVersion(path, int(binary.BigEndian.Uint32(header[versionAt:])))
}

func checkVersion(path string, version int) error {
	if version != schemaVersion {
		return fault.BadInput.New("inbox.newer", "file", path, "version", version)
	}
	return nil
}

// makePrivate creates the file before SQLite does, which gives its side files the same mode.
func makePrivate(path string) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_WRONLY, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(file.Chmod(0o600), file.Close())
}

func dataSource(path string) string {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	// synchronous(FULL) syncs the log at each commit, so that a commit outlives a power cut.
	return "file:" + (&url.URL{Path: filepath.ToSlash(path)}).EscapedPath() +
		"?_txlock=immediate&_pragma=busy_timeout(5000)&_pragma=synchronous(FULL)&_pragma=journal_size_limit(67108864)"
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
	if _, err := s.db.Exec("PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return s.db.QueryRow("SELECT salt FROM inbox").Scan(&s.salt)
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
	return fault.Unwritable.New("inbox.failed", "file", s.Path, "cause", err)
}
