package inbox

import (
	"errors"
	"io/fs"
	"os"
	"time"
)

// A process whose -wal or -shm file is removed goes on using it. One that came along then would
// make its own: it would miss events, and what it wrote would be undone when the first saved its log.

var errOtherLog = errors.New("another process is using a log that was removed")

// The bytes that SQLite locks while it has each file open, by sqlite.org/walformat.html.
const (
	databaseLocks, databaseLocksSize = 1<<30 + 2, 510
	indexLocks, indexLocksSize       = 120, 9
)

// join connects once the side files are those that other processes are using. A listener starts new ones within [LookAgain].
func (s *Store) join(a access) error {
	const patience, pause = 5 * time.Second, 10 * time.Millisecond
	for range patience / pause {
		s.inUse = isLocked(s.target, databaseLocks, databaseLocksSize)
		if !s.inUse {
			return s.dial(a)
		}
		log, index := s.sideFiles()
		if log != nil && isLocked(s.target+indexSuffix, indexLocks, indexLocksSize) {
			err := s.dial(a)
			if logNow, indexNow := s.sideFiles(); err != nil || os.SameFile(log, logNow) && os.SameFile(index, indexNow) {
				return err
			}
			_ = s.disconnect() // it has written nothing
		}
		time.Sleep(pause)
	}
	return errOtherLog
}

// sideFiles returns nil for one that is missing.
func (s *Store) sideFiles() (log, index fs.FileInfo) {
	log, _ = os.Stat(s.target + logSuffix)
	index, _ = os.Stat(s.target + indexSuffix)
	return log, index
}
