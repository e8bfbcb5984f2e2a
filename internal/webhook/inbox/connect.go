package inbox

import (
	"database/sql"
	"errors"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"runtime"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// An access is a way of having the file open.
type access int

const (
	shared    access = iota // to write, through the log, beside other processes
	reading                 // beside other processes; the last to close removes the side files
	readOnly                // the same, for a file that we may not write
	copyAlone               // with no locks or side files, as in a read-only folder
	copyOfLog               // the same, where the copy has a log
)

func (a access) parameters() url.Values {
	const patience = "busy_timeout(5000)"
	switch a {
	case reading:
		return url.Values{"mode": {"rw"}, "_pragma": {patience, "query_only(ON)"}}
	case readOnly:
		return url.Values{"mode": {"ro"}, "_pragma": {patience}}
	case copyAlone:
		return url.Values{"mode": {"ro"}, "immutable": {"1"}}
	case copyOfLog: // in exclusive mode, SQLite indexes the log in memory
		return url.Values{"mode": {"ro"}, "vfs": {locklessVFS()}, "_pragma": {"locking_mode(EXCLUSIVE)"}}
	}
	return url.Values{"mode": {"rw"}, "_txlock": {"immediate"}, "_pragma": {
		patience,
		"synchronous(FULL)",        // a commit outlives a power cut
		"fullfsync(ON)",            // on macOS too, where fsync stops at the drive's cache
		"wal_autocheckpoint(8000)", // pages: one that many commits change is copied back once
		"cache_size(-6000)",        // KiB
	}}
}

func locklessVFS() string {
	if runtime.GOOS == "windows" {
		return "win32-none"
	}
	return "unix-none"
}

func (s *Store) address(a access) string {
	path := url.URL{Path: filepath.ToSlash(s.target)}
	return "file:" + path.EscapedPath() + "?" + a.parameters().Encode()
}

// connect opens the database, in place of any connections that there were.
func (s *Store) connect(a access) error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.disconnect() // what it left undone is recovered on opening
	return s.join(a)
}

// reconnect is connect for a listener that is starting a new log. It waits for nobody who has the old one.
func (s *Store) reconnect() error {
	s.mu.Lock()
	defer s.mu.Unlock()
	_ = s.disconnect()
	return s.dial(shared)
}

func (s *Store) dial(a access) error {
	_, _ = sqlite.Fdatasync(true) // as durable as fsync and quicker, where the system has it
	if a == shared || a == reading {
		// Or SQLite would open it read-only, and leave side files that its owner cannot write.
		if err := checkWritable(s.target); err != nil {
			return err
		}
	}
	db, err := sql.Open("sqlite", s.address(a))
	if err != nil {
		return err
	}
	s.db, s.access = db, a
	err = db.QueryRow("SELECT * FROM pragma_user_version, pragma_page_size").Scan(&s.version, &s.pageSize)
	if err == nil && s.version == 0 && a == shared {
		err = s.migrate()
	}
	if err == nil {
		err = checkVersion(s.Path, s.version)
	}
	if err == nil && a == shared {
		err = s.useLog()
	}
	return err
}

func (s *Store) connectToWrite() error { return s.connect(shared) }

// connectToRead takes the first access that works, from the one that is safest beside a listener.
func (s *Store) connectToRead() error {
	err := s.connect(reading)
	if _, missing := os.Stat(s.target + indexSuffix); cannotWrite(err) && missing == nil {
		err = s.connect(readOnly)
	}
	if cannotWrite(err) {
		return s.connectToCopy()
	}
	return err
}

func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return err
	}
	return file.Close()
}

func cannotWrite(err error) bool {
	_, refused := errors.AsType[*fs.PathError](err)
	return refused || IsNoRoom(err) || hasCode(err, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY)
}

func (s *Store) connectToCopy() error {
	if log, err := os.Stat(s.target + logSuffix); err == nil && log.Size() > 0 {
		return s.connect(copyOfLog)
	}
	return s.connect(copyAlone)
}

// useLog turns on write-ahead logging. For this alone, SQLite does not wait
// when another process is opening the new file too.
func (s *Store) useLog() error {
	// The query makes the side files, which the watch then holds.
	const statements = "PRAGMA journal_mode = WAL; SELECT 1 FROM inbox"
	_, err := s.db.Exec(statements)
	for tries := 0; hasCode(err, sqlite3.SQLITE_BUSY) && tries < 100; tries++ {
		time.Sleep(20 * time.Millisecond)
		_, err = s.db.Exec(statements)
	}
	if err == nil {
		s.watch, err = newWatch(s.target)
	}
	return err
}

// disconnect closes the watch last: closing any descriptor of a file drops the process's locks on it.
func (s *Store) disconnect() error {
	if s.db == nil {
		return nil
	}
	err := s.db.Close() // and its statements
	clear(s.statements)
	s.watch.close()
	s.watch = nil
	return err
}

// hasCode reports whether an error is SQLite's, with one of these primary or extended codes.
func hasCode(err error, codes ...int) bool {
	e, ok := errors.AsType[*sqlite.Error](err)
	for _, code := range codes {
		if ok && (e.Code() == code || e.Code()&0xff == code) {
			return true
		}
	}
	return false
}
