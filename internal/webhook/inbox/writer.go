package inbox

import (
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// A writer is a session that makes changes a transaction at a time.
type writer struct {
	session // closed from a mend until the next commit
	store   *Store
	free    int64 // bytes on the disk, before the last transaction
	this    transaction
}

// A transaction is what the changes so far leave to be done before their commit.
type transaction struct {
	run         run
	refused     bool // a refusal was added, so others may have to go
	checkedRoom bool
}

// A change is part of a transaction. It may be run again if that fails.
type change func(*writer) error

func noChange(*writer) error { return nil }

func (s *Store) newWriter() (*writer, error) {
	w := &writer{store: s}
	return w, w.open()
}

// write runs work that has a writer to itself.
func (s *Store) write(work func(*writer) error) error {
	w, err := s.newWriter()
	if err != nil {
		return s.failed(err)
	}
	if err = work(w); err == nil {
		// Beside a listener, the log would be all that held the work, and only the listener's own can be stored again.
		if w.commit(noChange) == nil {
			_, _ = w.checkpoint("PASSIVE")
		}
	}
	return s.failed(errors.Join(err, w.close()))
}

func (w *writer) open() error {
	w.free = 0 // so that fitDisk sets this connection's limits
	return w.session.open(w.store.db)
}

// commit makes all of a change durable, or none of it.
func (w *writer) commit(c change) error {
	if err := w.reopen(); err != nil {
		return err
	}
	w.this = transaction{}
	err := w.begin()
	if err == nil {
		err = c(w)
	}
	if err == nil {
		err = w.end()
	}
	if err != nil {
		_, _ = w.exec("ROLLBACK") // SQLite may have done so already
		return err
	}
	if w.free < shortOfRoom {
		_, _ = w.checkpoint("PASSIVE") // the commit stands without it
	}
	return w.store.checkInPlace()
}

func (w *writer) reopen() error {
	if w.conn != nil {
		return nil
	}
	if err := w.store.reconnect(); err != nil {
		return err
	}
	return w.open()
}

func (w *writer) begin() error {
	err := w.fitDisk()
	if err == nil {
		_, err = w.exec("BEGIN IMMEDIATE")
	}
	// An overwritten log may itself be why SQLite could not begin.
	if err == nil || hasCode(err, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB) {
		if damage := w.store.watch.checkContents(w.store.pageSize); damage != nil {
			return damage
		}
	}
	if err != nil {
		return err
	}
	return w.store.checkInPlace()
}

func (w *writer) end() error {
	if err := w.this.run.save(w); err != nil {
		return err
	}
	if w.this.refused {
		if err := w.evict(); err != nil {
			return err
		}
	}
	_, err := w.exec("COMMIT")
	return err
}

// checkpoint copies the log into the inbox. PASSIVE stops short of what a reader
// is using, and any other mode waits for readers.
func (w *writer) checkpoint(mode string) (whole bool, err error) {
	var busy bool
	var frames, copied int
	err = w.scan("PRAGMA wal_checkpoint("+mode+")", nil, &busy, &frames, &copied)
	if err == nil && busy {
		err = errors.New("another process is using its log")
	}
	return err == nil && copied == frames, err
}
