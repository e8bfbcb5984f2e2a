package inbox

import (
	"context"
	"database/sql"
	"encoding/json"
	"slices"
	"time"
)

// A source runs queries: a store, or a writer, which also sees its own transaction.
type source interface {
	each(ctx context.Context, query clause, scan func(*sql.Rows) error) error
}

func (s *Store) each(ctx context.Context, query clause, scan func(*sql.Rows) error) error {
	s.mu.RLock()
	defer s.mu.RUnlock()
	statement, err := s.prepared(query.text)
	if err != nil {
		return s.failed(err)
	}
	rows, err := statement.QueryContext(ctx, query.args...)
	if err != nil {
		return s.failed(err)
	}
	return s.failed(eachRow(rows, scan))
}

// prepared compiles each query once for as long as the store is connected, since that costs more than running it.
func (s *Store) prepared(query string) (statement *sql.Stmt, err error) {
	s.compiling.Lock()
	defer s.compiling.Unlock()
	if s.statements[query] == nil {
		s.statements[query], err = s.db.Prepare(query)
	}
	return s.statements[query], err
}

// scan reads the one row that a query returns.
func (s *Store) scan(ctx context.Context, query clause, into ...any) error {
	return s.each(ctx, query, func(rows *sql.Rows) error { return rows.Scan(into...) })
}

func eachRow(rows *sql.Rows, scan func(*sql.Rows) error) error {
	defer rows.Close()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// byID returns records in the order of their ids here, less any that have been pruned.
func (s *Store) byID(ctx context.Context, ids []int64, withBodies bool) ([]Record, error) {
	var query clause
	query.add(`SELECT `+columns(withBodies)+` FROM (SELECT value FROM json_each(?))
		CROSS JOIN events ON id = value WHERE state <> 'pruned'`, jsonList(ids))
	return readRecords(ctx, s, query, withBodies)
}

func jsonList(ids []int64) string {
	list, _ := json.Marshal(append([]int64{}, ids...))
	return string(list)
}

func columns(withBodies bool) string {
	const summary = `id, received_at, scheme, state, event, event_id, document_id, chave, conflict, refusal, attempts, last_status,
		hold, state = 'pending' AND next_attempt = ` + aside + `, ` + company
	if withBodies {
		return summary + `, headers, body, last_error, subject, wrong_token, adoption`
	}
	return summary
}

func readRecords(ctx context.Context, from source, query clause, withBodies bool) ([]Record, error) {
	var (
		records    []Record
		row        Record
		receivedAt int64
		headers    string
	)
	into := []any{
		&row.ID, &receivedAt, (*string)(&row.Scheme), (*string)(&row.State), &row.Event, &row.EventID,
		&row.DocumentID, &row.Chave, &row.Conflict, (*string)(&row.Refusal), &row.Attempts, &row.LastStatus,
		(*string)(&row.Hold), &row.SetAside, &row.Empresa,
	}
	if withBodies {
		into = append(into, &headers, &row.Body, &row.LastError, &row.subject, &row.wrongToken, &row.adoption)
	}
	err := from.each(ctx, query, func(rows *sql.Rows) error {
		if err := rows.Scan(into...); err != nil {
			return err
		}
		row.Arrived = time.UnixMilli(receivedAt).UTC()
		row.overruled = ""
		if row.State != Dropped {
			row.Hold, row.overruled = "", row.Hold
		}
		if withBodies {
			row.Header = decodeHeader(headers)
		}
		if len(records) == cap(records) {
			records = slices.Grow(records, 9*len(records)+1) // a page in four steps
		}
		records = append(records, row)
		return nil
	})
	return records, err
}
