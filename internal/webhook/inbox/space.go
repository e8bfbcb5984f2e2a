package inbox

import (
	"fmt"
	"math"
	"os"

	sqlite3 "modernc.org/sqlite/lib"
)

// A commit goes to the log, and the inbox grows only when the log is copied into
// it. Were the disk to fill in between, the log could never be emptied, and not
// even a prune could be written. So where room is short, the inbox takes no more
// than it could grow by, and each commit is copied at once.
const (
	shortOfRoom = 128 << 20 // the log at its largest, the same again for the inbox, and as much to spare
	roomForLog  = 256 << 10

	unknownSpace = math.MaxInt64
)

// fitDisk sets the limits for the next transaction.
func (w *writer) fitDisk() error {
	wasShort := w.free < shortOfRoom
	w.free = w.store.freeSpace(w.store.target)
	if w.free >= shortOfRoom && !wasShort {
		return nil
	}
	pages, logSize := int64(math.MaxUint32-1), 64<<20
	if w.free < shortOfRoom {
		file, err := os.Stat(w.store.target)
		if err != nil {
			return err
		}
		growth := max(w.free-roomForLog, 0) / 2 // a new page is written twice
		pages, logSize = (file.Size()+growth)/w.store.pageSize, roomForLog
	}
	return w.execOnce(fmt.Sprintf("PRAGMA max_page_count = %d; PRAGMA journal_size_limit = %d", pages, logSize))
}

// IsNoRoom reports whether an error comes of a full disk.
func IsNoRoom(err error) bool {
	return hasCode(err, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE, sqlite3.SQLITE_IOERR_SHMOPEN)
}

// checkRoom fails unless a delivery of the largest usual size would fit, with its index entries.
func (w *writer) checkRoom() error {
	if w.this.checkedRoom {
		return nil
	}
	w.this.checkedRoom = true
	if _, err := w.exec(`INSERT INTO scratch VALUES (zeroblob(?))`, 4*SmallBody); err != nil {
		return err
	}
	_, err := w.exec(`DELETE FROM scratch`)
	return err
}
