package inbox

import (
	"context"
	"database/sql"
	"errors"
)

// A writer is one connection, which makes changes a transaction at a time.
type writer struct {
	store      *Store
	conn       *sql.Conn
	statements map[string]*sql.Stmt
	refused    bool // this transaction has added a refused delivery
}

// A change is part of a transaction.
type change func(*writer) error

func (s *Store) newWriter() (*writer, error) {
	conn, err := s.db.Conn(context.Background())
	return &writer{store: s, conn: conn, statements: map[string]*sql.Stmt{}}, err
}

func (w *writer) close() (err error) {
	for _, statement := range w.statements {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, w.conn.Close())
}

// prepared compiles each query once, since that costs more than running it.
func (w *writer) prepared(query string) (statement *sql.Stmt, err error) {
	if statement = w.statements[query]; statement == nil {
		if statement, err = w.conn.PrepareContext(context.Background(), query); err == nil {
			w.statements[query] = statement
		}
	}
	return statement, err
}

// exec takes no context: a change that was begun is not abandoned halfway.
func (w *writer) exec(query string, args ...any) (sql.Result, error) {
	statement, err := w.prepared(query)
	if err != nil {
		return nil, err
	}
	return statement.Exec(args...)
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
	if _, err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	w.refused = false
	err := c(w)
	if err == nil && w.refused {
		err = w.evict()
	}
	if err == nil {
		_, err = w.exec("COMMIT")
	}
	if err != nil {
		_, _ = w.exec("ROLLBACK") // SQLite may have done so already
		return err
	}
	return w.store.checkInPlace()
}
