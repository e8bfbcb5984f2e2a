package view

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type inboxRecord struct {
	ID         string        `json:"id"`
	EventID    string        `json:"event_id"`
	Event      string        `json:"event"`
	ReceivedAt time.Time     `json:"received_at"`
	State      inbox.State   `json:"state"`
	Attempts   int           `json:"attempts"`
	Scheme     sign.Scheme   `json:"scheme,omitempty"`
	DocumentID string        `json:"document_id,omitempty"`
	Chave      string        `json:"chave,omitempty"`
	Conflict   bool          `json:"conflict,omitempty"`
	Refusal    inbox.Refusal `json:"refusal,omitempty"`
	LastStatus int           `json:"last_status,omitempty"`
}

// InboxID writes a record's id, which is 0 for one that was not stored.
func InboxID(r inbox.Record) string {
	if r.ID == 0 {
		return ""
	}
	return strconv.FormatInt(r.ID, 10)
}

func inboxRecordOf(r inbox.Record) inboxRecord {
	return inboxRecord{
		ID:         InboxID(r),
		EventID:    r.EventID,
		Event:      r.Event,
		ReceivedAt: r.Arrived.UTC().Truncate(time.Millisecond),
		State:      r.State,
		Attempts:   r.Attempts,
		Scheme:     r.Scheme,
		DocumentID: r.DocumentID,
		Chave:      r.Chave,
		Conflict:   r.Conflict,
		Refusal:    r.Refusal,
		LastStatus: r.LastStatus,
	}
}

// InboxRows are the columns of a listing.
func InboxRows() Columns { return columnsOf(inboxRecord{}) }

func (p *Printer) state(r inbox.Record) string {
	state := msg.InboxState(r.State, msg.InboxRefusal(r.Refusal))
	if r.Conflict {
		state = msg.InboxWithConflict(state)
	}
	return p.t(state)
}

// InboxPage lists records. A long listing is several pages, each with its own header.
func (p *Printer) InboxPage(records []inbox.Record) {
	var rows [][]string
	for _, r := range records {
		if !record(p, inboxRecordOf(r)) {
			attempts := strconv.Itoa(r.Attempts)
			rows = append(rows, []string{InboxID(r), p.when(r.Arrived), r.Event, r.EventID, r.DocumentID, attempts, p.state(r)})
		}
	}
	if len(rows) > 0 {
		p.table(p.labels(
			msg.InboxColumnID(), msg.InboxColumnReceived(), msg.InboxColumnEvent(), msg.InboxColumnEventID(),
			msg.InboxColumnDocument(), msg.InboxColumnAttempts(), msg.InboxColumnState(),
		), rows)
	}
}

// InboxLine prints a record of a listing that has no end, and so no columns.
func (p *Printer) InboxLine(r inbox.Record) {
	if !record(p, inboxRecordOf(r)) {
		p.logLine(toneOf(r.State != inbox.Refused), r.Arrived, "", r, p.state(r))
	}
}

func (p *Printer) logLine(t tone, at time.Time, status string, r inbox.Record, text string) {
	id := InboxID(r)
	if id != "" {
		id = "#" + id
	}
	p.log(p.out, t, at, status, id, r.Event, cmp.Or(r.DocumentID, r.EventID), text)
}

type wholeRecord struct {
	inboxRecord
	LastError string            `json:"last_error,omitempty"`
	Headers   map[string]string `json:"headers"`
	Payload   *payloadRecord    `json:"payload,omitempty"`
}

// InboxShowRows are the columns of records that are shown whole.
func InboxShowRows() Columns { return columnsOf(wholeRecord{}, idFailure{}) }

// InboxRecord prints one record with its payload. The hint says how to learn why a signature was wrong.
func (p *Printer) InboxRecord(r inbox.Record, hint msg.Message) {
	body, err := payload.Parse(r.Body)
	whole := wholeRecord{inboxRecord: inboxRecordOf(r), LastError: r.LastError, Headers: flatHeader(r.PublicHeader())}
	if err == nil {
		whole.Payload = new(recordOf(body))
	}
	if record(p, whole) {
		return
	}

	c := card{tone: failing(r.State == inbox.Refused, bad), title: p.t(msg.InboxTitle(int(r.ID), p.state(r)))}
	c.add(p.t(msg.InboxColumnReceived()), p.when(r.Arrived))
	c.add(p.t(msg.InboxColumnEvent()), r.Event)
	c.add(p.t(msg.InboxColumnEventID()), r.EventID)
	if r.Attempts > 0 {
		c.add(p.t(msg.InboxColumnAttempts()), strconv.Itoa(r.Attempts))
	}
	if r.LastStatus > 0 {
		c.add(p.t(msg.InboxLastStatus()), strconv.Itoa(r.LastStatus))
	}
	c.add(p.t(msg.InboxLastError()), strings.Join(strings.Fields(r.LastError), " "))
	if r.Conflict {
		c.note(caution, p.t(msg.InboxConflictNext()))
	}
	if r.Refusal == inbox.BadSignature {
		c.note(neutral, p.t(hint))
	}
	p.show(c)
	if err == nil {
		p.show(p.vouchedCard(body, r.State != inbox.Refused))
	}
}
