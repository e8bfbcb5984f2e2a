package inbox

import (
	"context"
	"database/sql"
	"errors"
)

// What is kept of refused deliveries.
const (
	maxRefused      = 1000
	maxRefusedBytes = 32 << 20
)

// An Outcome is what became of a delivery.
type Outcome string

// The outcomes.
const (
	Accepted  Outcome = "accepted"
	Conflict  Outcome = "conflict" // accepted, though its event id had been seen with another body
	Duplicate Outcome = "duplicate"
	NotProven Outcome = "refused"
	NotStored Outcome = "not_stored"
)

// A writer is one connection with its statements, which makes changes a transaction at a time.
type writer struct {
	conn                  *sql.Conn
	sign, twins, put, set *sql.Stmt
	refused               bool // this transaction has added a refused delivery
}

// A change is part of a transaction.
type change func(*writer) error

func (s *Store) newWriter() (*writer, error) {
	conn, err := s.db.Conn(context.Background())
	if err != nil {
		return nil, err
	}
	w := &writer{conn: conn}
	for statement, query := range map[**sql.Stmt]string{
		&w.sign: `INSERT OR IGNORE INTO signed VALUES (?, ?)`,
		&w.twins: `SELECT max(digest = ?) FROM events INDEXED BY by_event_id
			WHERE event_id = ? AND scheme = ? AND state <> 'refused'`,
		&w.put: `INSERT INTO events (id, scheme, state, event, event_id, document_id, chave, received_at,
			conflict, refusal, credit, digest, headers, body) VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)`,
		&w.set: `UPDATE events SET state = ?, attempts = ?, last_status = ?, next_attempt = ? WHERE id = ? AND state = 'pending'`,
	} {
		if *statement, err = conn.PrepareContext(context.Background(), query); err != nil {
			return nil, errors.Join(err, conn.Close())
		}
	}
	return w, nil
}

func (w *writer) close() error {
	return errors.Join(w.sign.Close(), w.twins.Close(), w.put.Close(), w.set.Close(), w.conn.Close())
}

// exec runs to its end: a change that was begun is not abandoned halfway.
func (w *writer) exec(query string, args ...any) (rows int64, err error) {
	result, err := w.conn.ExecContext(context.Background(), query, args...)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

// commit makes all of the changes durable, or none.
func (w *writer) commit(changes ...change) error {
	if _, err := w.exec("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	err := w.apply(changes)
	if err == nil {
		_, err = w.exec("COMMIT")
	}
	if err != nil {
		_, _ = w.exec("ROLLBACK") // SQLite may have done so already
	}
	return err
}

func (w *writer) apply(changes []change) error {
	w.refused = false
	for _, change := range changes {
		if err := change(w); err != nil {
			return err
		}
	}
	if !w.refused {
		return nil
	}
	_, err := w.exec(`DELETE FROM events WHERE id IN (SELECT id FROM (
		SELECT id, row_number() OVER best AS place, sum(length(body) + octet_length(headers)) OVER best AS size
		FROM events INDEXED BY by_state WHERE state = 'refused' WINDOW best AS (ORDER BY credit DESC, id DESC)
	) WHERE place > ? OR size > ?)`, maxRefused, maxRefusedBytes)
	return err
}

// admit stores a record unless it is a duplicate. An accepted one takes the given state.
//
// The event id is not signed, so it cannot be trusted either way: a signature
// seen before is a duplicate under any id, and a known id with a new body is kept.
func (w *writer) admit(r *Record, state State) (Outcome, error) {
	if r.State == Refused {
		w.refused = true
		return NotProven, w.insert(r)
	}
	result, err := w.sign.Exec(r.signedAt, r.digest[:])
	if err != nil {
		return NotStored, err
	}
	if added, err := result.RowsAffected(); err != nil || added == 0 {
		return Duplicate, err
	}
	var sameBody sql.NullBool // null if the id is new
	if r.EventID != "" {
		if err := w.twins.QueryRow(r.digest[:], r.EventID, string(r.Scheme)).Scan(&sameBody); err != nil || sameBody.Bool {
			return Duplicate, err
		}
	}
	if r.State, r.Conflict = state, sameBody.Valid; r.Conflict {
		return Conflict, w.insert(r)
	}
	return Accepted, w.insert(r)
}

func (w *writer) insert(r *Record) error {
	result, err := w.put.Exec(r.ID, string(r.Scheme), string(r.State), r.Event, r.EventID, r.DocumentID, r.Chave, r.Arrived.UnixMilli(),
		r.Conflict, string(r.Refusal), r.credit, r.digest[:], encodeHeader(r.Header), append([]byte{}, r.Body...))
	if err == nil {
		r.ID, err = result.LastInsertId()
	}
	return err
}
