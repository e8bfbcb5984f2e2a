// Package inbox keeps webhook deliveries in an SQLite file, and loses none that it
// has taken. It decides which event is forwarded next, and touches no network.
package inbox

import (
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Store is an open inbox file. Several processes may have one open at once.
type Store struct {
	Path  string
	Flags string // that name this inbox in a hinted command, each after a space

	target    string      // Path without symbolic links, which SQLite names its side files after
	file      fs.FileInfo // what Path named when it was opened
	freeSpace func(path string) int64
	salt      []byte

	mu       sync.RWMutex // guards the rest against reconnect
	db       *sql.DB
	access   access
	watch    *watch // nil unless the access is shared
	inUse    bool   // by another process, when this one connected
	version  int
	pageSize int64

	compiling  sync.Mutex
	statements map[string]*sql.Stmt
}

// Read opens an inbox that exists, which may be a read-only copy, and changes nothing
// in it. Of an older version, it reads a temporary copy that has been migrated.
func Read(path string) (*Store, error) {
	return open(path, (*Store).connectToRead, (*Store).migrateCopy)
}

// Open opens an inbox that exists, to change it. It migrates one of an older version.
func Open(path string) (*Store, error) { return open(path, (*Store).connectToWrite, (*Store).migrate) }

// OpenToPrune opens an inbox for [Store.Prune] alone. It migrates nothing, since that takes room on the disk.
func OpenToPrune(path string) (*Store, error) { return open(path, (*Store).connectToRead) }

// Create opens an inbox, making it, private to the user, if there is none.
func Create(path string) (*Store, error) {
	empty, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if !empty {
		return Open(path)
	}
	if err := makePrivate(path); err != nil {
		return nil, fault.Unwritable.New(msg.ErrorUnwritable(path, err))
	}
	return newStore(path, (*Store).connectToWrite)
}

func open(path string, steps ...func(*Store) error) (*Store, error) {
	empty, err := inspect(path)
	if err != nil {
		return nil, err
	}
	if empty {
		return nil, fault.Unreadable.New(msg.InboxMissing(path))
	}
	return newStore(path, steps...)
}

func newStore(path string, steps ...func(*Store) error) (*Store, error) {
	s := &Store{Path: path, freeSpace: freeSpace, statements: map[string]*sql.Stmt{}}
	err := s.locate()
	for _, step := range steps {
		if err == nil {
			err = step(s)
		}
	}
	if err == nil {
		err = s.db.QueryRow("SELECT salt FROM inbox").Scan(&s.salt)
	}
	if err != nil {
		_ = s.disconnect()
		return nil, s.failed(err)
	}
	return s, nil
}

func (s *Store) locate() error {
	absolute, err := filepath.Abs(s.Path)
	if err != nil {
		return err
	}
	s.target, err = filepath.EvalSymlinks(absolute)
	if err != nil {
		return err
	}
	s.file, err = os.Stat(s.target)
	return err
}

// Close closes the file.
func (s *Store) Close() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.failed(s.disconnect())
}

// failed describes an error from the database.
func (s *Store) failed(err error) error {
	_, described := errors.AsType[*fault.Error](err)
	switch {
	case err == nil || described || errors.Is(err, context.Canceled):
		return err
	case errors.Is(err, errGone):
		return fault.Unwritable.New(msg.InboxGone(s.Path))
	case errors.Is(err, errOtherLog):
		return fault.Unwritable.New(msg.InboxOtherLog(s.Path))
	case hasCode(err, sqlite3.SQLITE_FULL):
		return fault.Unwritable.New(msg.InboxFull(s.Path, s.Flags)).Wrapping(err)
	}
	return fault.Unwritable.New(msg.InboxFailed(s.Path, err)).Wrapping(err)
}
