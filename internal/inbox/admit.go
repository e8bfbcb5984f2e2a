package inbox

import "database/sql"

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

// Outcomes lists the outcomes.
func Outcomes() []Outcome { return []Outcome{Accepted, Conflict, Duplicate, NotProven, NotStored} }

// admit stores a record unless it is a duplicate. An accepted one takes the given state.
//
// The event id is not signed, so it cannot be trusted either way: a signature
// seen before is a duplicate under any id, and a known id with a new body is kept.
func (w *writer) admit(r *Record, state State) (Outcome, error) {
	if r.State == Refused {
		w.this.refused = true
		return NotProven, w.insert(r)
	}
	added, err := w.exec(`INSERT OR IGNORE INTO signed VALUES (?, ?)`, r.signedAt, r.digest)
	if err != nil || added == 0 {
		return Duplicate, err
	}
	var sameBody sql.NullBool // null if the id is new
	if r.EventID != "" {
		err := w.scan(`SELECT max(digest = ?) FROM events INDEXED BY by_event_id
			WHERE event_id = ? AND scheme = ? AND state <> 'refused'`, []any{r.digest, r.EventID, string(r.Scheme)}, &sameBody)
		if err != nil || sameBody.Bool {
			return Duplicate, err
		}
	}
	r.State = state
	r.Conflict = sameBody.Valid
	if r.Conflict {
		return Conflict, w.insert(r)
	}
	return Accepted, w.insert(r)
}

// insert gives the record an id, unless it has one. OR ROLLBACK spares SQLite
// a journal for undoing this statement alone.
func (w *writer) insert(r *Record) error {
	statement, err := w.prepared(`INSERT OR ROLLBACK INTO events (id, scheme, state, event, event_id, document_id, chave,
		received_at, conflict, refusal, credit, digest, headers, body, subject, wrong_token)
		VALUES (nullif(?, 0), ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ifnull(?, x''), ?, ?)`)
	if err != nil {
		return err
	}
	result, err := statement.Exec(r.ID, string(r.Scheme), string(r.State), r.Event, r.EventID, r.DocumentID, r.Chave,
		r.Arrived.UnixMilli(), r.Conflict, string(r.Refusal), r.credit, r.digest, encodeHeader(r.Header), r.Body, r.subject, r.wrongToken)
	if err == nil {
		r.ID, err = result.LastInsertId()
	}
	return err
}
