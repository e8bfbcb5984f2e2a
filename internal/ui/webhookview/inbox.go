package webhookview

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type inboxRecord struct {
	ID          string        `json:"id"`
	EventID     string        `json:"event_id"`
	Event       string        `json:"event"`
	ReceivedAt  time.Time     `json:"received_at"`
	State       inbox.State   `json:"state"`
	Attempts    int           `json:"attempts"`
	Scheme      sign.Scheme   `json:"scheme,omitempty"`
	DocumentID  string        `json:"document_id,omitempty"`
	Chave       string        `json:"chave,omitempty"`
	Conflict    bool          `json:"conflict,omitempty"`
	Refusal     inbox.Refusal `json:"refusal,omitempty"`
	LastStatus  int           `json:"last_status,omitempty"`
	Empresa     string        `json:"empresa_id,omitempty"`
	DropReason  inbox.Hold    `json:"drop_reason,omitempty"`
	OtherSecret bool          `json:"other_secret,omitempty"`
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
		ID:          InboxID(r),
		EventID:     r.EventID,
		Event:       r.Event,
		ReceivedAt:  r.Arrived.UTC().Truncate(time.Millisecond),
		State:       r.State,
		Attempts:    r.Attempts,
		Scheme:      r.Scheme,
		DocumentID:  r.DocumentID,
		Chave:       r.Chave,
		Conflict:    r.Conflict,
		Refusal:     r.Refusal,
		LastStatus:  r.LastStatus,
		Empresa:     r.Empresa,
		DropReason:  r.Hold,
		OtherSecret: r.SetAside,
	}
}

// InboxRows are the columns of a listing.
func InboxRows() ui.Columns { return ui.ColumnsOf(inboxRecord{}) }

func (p Printer) state(r inbox.Record) string {
	state := msg.InboxState(r.State, msg.InboxRefusal(r.Refusal))
	switch {
	case r.Hold != "":
		state = msg.InboxHeld(msg.InboxHold(r.Hold))
	case r.SetAside:
		state = msg.InboxSetAside()
	}
	if r.Conflict {
		state = msg.InboxWithConflict(state)
	}
	return p.T(state)
}

// InboxPage lists records. A long listing is several pages, each with its own header,
// and with a column of companies if it has several.
func (p Printer) InboxPage(records []inbox.Record) {
	const companyAt = 4
	var rows [][]string
	companies := map[string]bool{}
	for _, r := range records {
		if !p.Record(inboxRecordOf(r)) {
			companies[r.Empresa] = true
			attempts := strconv.Itoa(r.Attempts)
			rows = append(rows, []string{InboxID(r), p.When(r.Arrived), r.Event, r.EventID, r.Empresa, r.DocumentID, attempts, p.state(r)})
		}
	}
	if len(rows) == 0 {
		return
	}
	header := p.Labels(
		msg.InboxColumnID(), msg.InboxColumnReceived(), msg.InboxColumnEvent(), msg.InboxColumnEventID(),
		msg.InboxColumnCompany(), msg.InboxColumnDocument(), msg.InboxColumnAttempts(), msg.InboxColumnState(),
	)
	if delete(companies, ""); len(companies) < 2 {
		header = slices.Delete(header, companyAt, companyAt+1)
		for i, row := range rows {
			rows[i] = slices.Delete(row, companyAt, companyAt+1)
		}
	}
	p.Table(header, rows)
}

// InboxLine prints a record of a listing that has no end, and so no columns.
func (p Printer) InboxLine(r inbox.Record) {
	if !p.Record(inboxRecordOf(r)) {
		p.logLine(ui.ToneOf(r.State != inbox.Refused), r.Arrived, "", r, p.state(r))
	}
}

func (p Printer) logLine(t ui.Tone, at time.Time, status string, r inbox.Record, text string) {
	id := InboxID(r)
	if id != "" {
		id = "#" + id
	}
	p.LogLine(p.Stdout, t, at, status, id, r.Event, cmp.Or(r.DocumentID, r.EventID), text)
}

type wholeRecord struct {
	inboxRecord
	LastError string              `json:"last_error,omitempty"`
	Headers   map[string]string   `json:"headers"`
	Payload   *payloadview.Record `json:"payload,omitempty"`
}

// InboxShowRows are the columns of records that are shown whole.
func InboxShowRows() ui.Columns { return ui.ColumnsOf(wholeRecord{}, ui.IDFailure{}) }

// InboxRecord prints one record with its payload. The hint says how to learn why a signature was wrong.
func (p Printer) InboxRecord(r inbox.Record, hint msg.Message) {
	body, err := payload.Parse(r.Body)
	whole := wholeRecord{inboxRecord: inboxRecordOf(r), LastError: r.LastError, Headers: ui.FlatHeader(r.PublicHeader())}
	if err == nil {
		whole.Payload = new(payloadview.RecordOf(body))
	}
	if p.Record(whole) {
		return
	}

	c := ui.Card{Tone: ui.Failing(r.State == inbox.Refused, ui.Bad), Title: p.T(msg.InboxTitle(int(r.ID), p.state(r)))}
	c.Add(p.T(msg.InboxColumnReceived()), p.When(r.Arrived))
	c.Add(p.T(msg.InboxColumnEvent()), r.Event)
	c.Add(p.T(msg.InboxColumnEventID()), r.EventID)
	if r.Attempts > 0 {
		c.Add(p.T(msg.InboxColumnAttempts()), strconv.Itoa(r.Attempts))
	}
	if r.LastStatus > 0 {
		c.Add(p.T(msg.InboxLastStatus()), strconv.Itoa(r.LastStatus))
	}
	c.Add(p.T(msg.InboxLastError()), strings.Join(strings.Fields(r.LastError), " "))
	if r.Conflict {
		c.Note(ui.Caution, p.T(msg.InboxConflictNext()))
	}
	if r.Refusal == inbox.BadSignature {
		c.Note(ui.Neutral, p.T(hint))
	}
	p.Show(c)
	if err == nil {
		body.Empresa = cmp.Or(body.Empresa, r.Empresa) // a cancellation names none, and its hints must
		p.Show(p.payloads().VouchedCard(body, r.State != inbox.Refused))
	}
}
