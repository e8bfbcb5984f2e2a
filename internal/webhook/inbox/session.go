package inbox

import (
	"context"
	"database/sql"
	"errors"
)

// A session is one connection. It compiles each query once, since that costs more than running it.
type session struct {
	conn       *sql.Conn // nil while it is closed
	statements map[string]*sql.Stmt
}

func (s *session) open(db *sql.DB) (err error) {
	s.statements = map[string]*sql.Stmt{}
	s.conn, err = db.Conn(context.Background())
	return err
}

func (s *session) close() (err error) {
	if s.conn == nil {
		return nil
	}
	for _, statement := range s.statements {
		err = errors.Join(err, statement.Close())
	}
	err = errors.Join(err, s.conn.Close())
	s.conn = nil
	return err
}

func (s *session) prepared(query string) (*sql.Stmt, error) {
	if statement := s.statements[query]; statement != nil {
		return statement, nil
	}
	statement, err := s.conn.PrepareContext(context.Background(), query)
	if err == nil {
		s.statements[query] = statement
	}
	return statement, err
}

// exec returns how many rows it changed. It takes no context: a change that was begun is not abandoned halfway.
func (s *session) exec(query string, args ...any) (int64, error) {
	statement, err := s.prepared(query)
	if err != nil {
		return 0, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (s *session) execOnce(statements string) error {
	_, err := s.conn.ExecContext(context.Background(), statements)
	return err
}

// scan reads the one row that a query returns.
func (s *session) scan(query string, args []any, into ...any) error {
	statement, err := s.prepared(query)
	if err != nil {
		return err
	}
	return statement.QueryRow(args...).Scan(into...)
}

func (s *session) each(_ context.Context, query clause, scan func(*sql.Rows) error) error {
	statement, err := s.prepared(query.text)
	if err != nil {
		return err
	}
	rows, err := statement.Query(query.args...)
	if err != nil {
		return err
	}
	return eachRow(rows, scan)
}
