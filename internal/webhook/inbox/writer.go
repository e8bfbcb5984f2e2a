package inbox

import (
	"context"
	"database/sql"
	"errors"

	sqlite3 "modernc.org/sqlite/lib"
)

// A writer is one connection, which makes changes a transaction at a time.
type writer struct {
	store      *Store
	conn       *sql.Conn // nil from a mend until the next commit
	statements map[string]*sql.Stmt
	free       int64 // bytes on the disk, before the last transaction
	this       transaction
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
	return s.failed(errors.Join(work(w), w.close()))
}

func (w *writer) open() (err error) {
	w.statements = map[string]*sql.Stmt{}
	w.free = 0 // so that fitDisk sets this connection's limits
	w.conn, err = w.store.db.Conn(context.Background())
	return err
}

func (w *writer) close() (err error) {
	if w.conn == nil {
		return nil
	}
	for _, statement := range w.statements {
		err = errors.Join(err, statement.Close())
	}
	err = errors.Join(err, w.conn.Close())
	w.conn = nil
	return err
}

// prepared compiles each query once, since that costs more than running it.
func (w *writer) prepared(query string) (*sql.Stmt, error) {
	if statement := w.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := w.conn.PrepareContext(context.Background(), query)
	if err == nil {
		w.statements[query] = statement
	}
	return statement, err
}

// exec returns how many rows it changed. It takes no context: a change that was begun is not abandoned halfway.
func (w *writer) exec(query string, args ...any) (int64, error) {
	statement, err := w.prepared(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (w *writer) execOnce(statements string) error {
	_, err := w.conn.ExecContext(context.Background(), statements)
	return err
}

// scan reads the one row that a query returns.
func (w *writer) scan(query string, args []any, into ...any) error {
	statement, err := w.prepared(query)
	if err != nil {
		return err
	}
	return statement.QueryRow(args...).Scan(into...)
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
		_ = w.checkpoint("PASSIVE") // the commit stands without it
	}
	return w.store.checkInPlace()
}

func (w *writer) reopen() error {
	if w.conn != nil {
		return nil
	}
	if err := w.store.connect(shared); err != nil {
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

// checkpoint copies the log into the inbox. Any mode but PASSIVE waits for readers.
func (w *writer) checkpoint(mode string) error {
	var busy bool
	var frames, copied int
	err := w.scan("PRAGMA wal_checkpoint("+mode+")", nil, &busy, &frames, &copied)
	if err == nil && busy {
		return errors.New("another process is using its log")
	}
	return err
}
