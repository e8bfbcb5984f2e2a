package inbox

import (
	"context"
	"database/sql"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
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

// Outcomes lists the outcomes.
func Outcomes() []Outcome { return []Outcome{Accepted, Conflict, Duplicate, NotProven, NotStored} }

// admit stores a record unless it is a duplicate, and drops a pending one that must not reach the application.
func (w *writer) admit(r *Record, state State, secrets []sign.Secret) (Outcome, error) {
	outcome, err := w.add(r, state)
	if err == nil {
		r.Hold, err = holdOf(context.Background(), w, *r, secrets)
	}
	if err != nil || r.Hold == "" {
		return outcome, err
	}
	r.State = Dropped
	return outcome, w.holdBack(*r)
}

// add stores a record unless it is a duplicate. An accepted one takes the given state.
//
// The event id is not signed, so it cannot be trusted either way: a signature
// seen before is a duplicate under any id, and a known id with a new body is kept.
func (w *writer) add(r *Record, state State) (Outcome, error) {
	if r.State == Refused {
		w.this.refused = true
		_, err := w.insert(r, "")
		return NotProven, err
	}
	added, err := w.exec(`INSERT OR IGNORE INTO signed VALUES (?, ?)`, r.signedAt, r.digest)
	if err != nil || added == 0 {
		return Duplicate, err
	}
	r.State = state
	// Nearly every id is new, and asking that within the insert saves a statement.
	inserted, err := w.insert(r, r.EventID)
	if err != nil || inserted {
		return Accepted, err
	}

	var sameBody sql.NullBool // null if only refusals, or another scheme, have the id
	err = w.scan(`SELECT max(digest = ?) FROM events INDEXED BY by_event_id
		WHERE event_id = ? AND scheme = ? AND state <> 'refused'`, []any{r.digest, r.EventID, string(r.Scheme)}, &sameBody)
	if err != nil || sameBody.Bool {
		r.State = ""
		return Duplicate, err
	}
	r.Conflict = sameBody.Valid
	_, err = w.insert(r, "")
	if r.Conflict {
		return Conflict, err
	}
	return Accepted, err
}

// insert stores a record and gives it an id, unless it has one. If an event id is named that some
// record has, it takes that one's id, and so stores nothing. OR ROLLBACK spares SQLite a journal
// for undoing this statement alone.
func (w *writer) insert(r *Record, unlessKnown string) (inserted bool, err error) {
	statement, err := w.prepared(`INSERT OR ROLLBACK INTO events (id, scheme, state, event, event_id, document_id, chave,
			received_at, conflict, refusal, credit, digest, headers, body, subject, wrong_token, empresa)
		VALUES (ifnull((SELECT id FROM events INDEXED BY by_event_id WHERE event_id = nullif(?, '')), nullif(?, 0)),
			?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ifnull(?, x''), ?, ?, ?)
		ON CONFLICT (id) DO NOTHING`)
	if err != nil {
		return false, err
	}
	subject := ""
	if r.State == Pending {
		subject = r.subject
	}
	result, err := statement.Exec(unlessKnown, r.ID, string(r.Scheme), string(r.State), r.Event, r.EventID, r.DocumentID, r.Chave,
		r.Arrived.UnixMilli(), r.Conflict, string(r.Refusal), r.credit, r.digest, encodeHeader(r.Header), r.Body, subject, r.wrongToken, r.Empresa)
	if err != nil {
		return false, err
	}
	if added, err := result.RowsAffected(); err != nil || added == 0 {
		return false, err
	}
	r.ID, err = result.LastInsertId()
	return true, err
}

func acceptedState(forwarding bool) State {
	if forwarding {
		return Pending
	}
	return Stored
}

// An arrival is a delivery on its way to the disk.
type arrival struct {
	terms          *Terms
	judged, stored Record
	outcome        Outcome
}

func (a *arrival) store(w *writer) (err error) {
	secrets := a.terms.Policy.Secrets
	a.stored = a.judged
	w.this.run.add(a.judged)
	a.outcome, err = w.admit(&a.stored, acceptedState(a.terms.Forwarding), secrets)
	if err == nil && a.outcome == Duplicate && a.terms.Forwarding {
		return w.adoptTwin(a.judged, secrets[0])
	}
	return err
}

// storeAgain keeps the id that the delivery had, which a forward in flight knows it by.
func (a *arrival) storeAgain(w *writer) error {
	r := a.judged
	r.ID = a.stored.ID
	_, err := w.admit(&r, acceptedState(a.terms.Forwarding), a.terms.Policy.Secrets)
	return err
}
