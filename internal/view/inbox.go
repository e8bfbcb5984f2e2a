package view

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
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
		InboxID(r), r.EventID, r.Event, r.Arrived.UTC().Truncate(time.Millisecond), r.State, r.Attempts,
		r.Scheme, r.DocumentID, r.Chave, r.Conflict, r.Refusal, r.LastStatus,
	}
}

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
		record(p, inboxRecordOf(r))
		rows = append(rows, []string{
			InboxID(r), r.Arrived.Format(time.RFC3339), r.Event, r.EventID, r.DocumentID, strconv.Itoa(r.Attempts), p.state(r),
		})
	}
	if !p.ForScripts() && len(rows) > 0 {
		p.table(p.labels(msg.InboxColumnID(), msg.InboxColumnReceived(), msg.InboxColumnEvent(), msg.InboxColumnEventID(), msg.InboxColumnDocument(), msg.InboxColumnAttempts(), msg.InboxColumnState()), rows)
	}
}

// InboxRecord prints one record with its payload.
func (p *Printer) InboxRecord(r inbox.Record) {
	body, err := payload.Parse(r.Body)
	whole := struct {
		inboxRecord
		Headers map[string]string `json:"headers"`
		Payload *payloadRecord    `json:"payload,omitempty"`
	}{inboxRecord: inboxRecordOf(r), Headers: flatHeader(r.PublicHeader())}
	if err == nil {
		whole.Payload = new(recordOf(body))
	}
	if record(p, whole) {
		return
	}

	c := card{tone: failing(r.State == inbox.Refused, bad), title: p.t(msg.InboxTitle(int(r.ID), p.state(r)))}
	c.add(p.t(msg.InboxColumnReceived()), r.Arrived.Format(time.RFC3339))
	c.add(p.t(msg.InboxColumnEvent()), r.Event)
	c.add(p.t(msg.InboxColumnEventID()), r.EventID)
	if r.Attempts > 0 {
		c.add(p.t(msg.InboxColumnAttempts()), strconv.Itoa(r.Attempts))
	}
	if r.LastStatus > 0 {
		c.add(p.t(msg.InboxLastStatus()), strconv.Itoa(r.LastStatus))
	}
	if r.Conflict {
		c.note(caution, p.t(msg.InboxConflictNext()))
	}
	if r.Refusal == inbox.BadSignature {
		c.note(neutral, p.t(msg.InboxRefusedNext()))
	}
	if p.show(c); err == nil {
		p.show(p.vouchedCard(body, r.State != inbox.Refused))
	}
}

// Listening says that the listener is ready.
func (p *Printer) Listening(address, inboxPath, forwardTo string) {
	if record(p, struct {
		Type    string `json:"type"`
		URL     string `json:"url"`
		Inbox   string `json:"inbox"`
		Forward string `json:"forward,omitempty"`
	}{"ready", address, inboxPath, forwardTo}) {
		return
	}
	c := card{tone: good, title: p.t(msg.ListenReady(address))}
	c.add(p.t(msg.ListenInbox()), inboxPath)
	c.add(p.t(msg.ListenForward()), forwardTo)
	p.print(p.out, p.render(p.out, c))
}

// Receipt prints what the listener did with a delivery.
func (p *Printer) Receipt(r inbox.Receipt) {
	if record(p, struct {
		Type    string        `json:"type"`
		Outcome inbox.Outcome `json:"outcome"`
		Status  int           `json:"http_status"`
		inboxRecord
	}{"delivery", r.Outcome, r.Status, inboxRecordOf(r.Record)}) {
		return
	}
	t, outcome := p.outcome(r.Record, r.Outcome)
	if r.Outcome == inbox.NotStored {
		outcome = p.t(msg.ListenNotStored(http.StatusText(r.Status)))
	}
	p.logLine(t, r.Arrived, strconv.Itoa(r.Status), r.Record, outcome)
}

func (p *Printer) outcome(r inbox.Record, outcome inbox.Outcome) (tone, string) {
	t := map[inbox.Outcome]tone{inbox.Accepted: good, inbox.Conflict: caution, inbox.Duplicate: faint}[outcome]
	return cmp.Or(t, bad), p.t(msg.InboxOutcome(outcome, msg.InboxRefusal(r.Refusal)))
}

func (p *Printer) logLine(t tone, at time.Time, status string, r inbox.Record, text string) {
	id := InboxID(r)
	if id != "" {
		id = "#" + id
	}
	p.log(p.out, t, at, status, id, r.Event, cmp.Or(r.DocumentID, r.EventID), text)
}

// Forwarded prints one attempt to pass an event on.
func (p *Printer) Forwarded(a inbox.Attempt, at time.Time) {
	if record(p, struct {
		Type   string `json:"type"`
		OK     bool   `json:"ok"`
		Status int    `json:"http_status"`
		inboxRecord
	}{"forward", a.Answer.Accepted(), a.Answer.Status, inboxRecordOf(a.Record)}) {
		return
	}
	if a.Answer.Accepted() {
		p.logLine(good, at, "", a.Record, p.t(msg.ListenForwarded(p.answer(a.Answer))))
		return
	}
	p.logLine(caution, at, "", a.Record, p.t(msg.ListenForwardFailed(p.answer(a.Answer), a.Retry)))
}

// Rechecked prints what became of a refused delivery when it was judged again.
func (p *Printer) Rechecked(r inbox.Record, outcome inbox.Outcome) {
	if !record(p, struct {
		Outcome inbox.Outcome `json:"outcome"`
		inboxRecord
	}{outcome, inboxRecordOf(r)}) {
		t, text := p.outcome(r, outcome)
		p.logLine(t, r.Arrived, "", r, text)
	}
}

// RecheckSummary closes a recheck.
func (p *Printer) RecheckSummary(n map[inbox.Outcome]int) {
	accepted := n[inbox.Accepted] + n[inbox.Conflict]
	total := accepted + n[inbox.Duplicate] + n[inbox.NotProven]
	p.summary(toneOf(n[inbox.NotProven] < total || total == 0), msg.InboxRecheckedTotal(total), []count{
		{msg.InboxRecheckedAccepted, accepted}, {msg.InboxRecheckedDuplicate, n[inbox.Duplicate]}, {msg.InboxRecheckedRefused, n[inbox.NotProven]},
	})
}

// Pruned prints what a prune did, or would do.
func (p *Printer) Pruned(n inbox.Pruned, dryRun bool) {
	if record(p, struct {
		Removed int64 `json:"removed"`
		Pending int64 `json:"kept_pending"`
		DryRun  bool  `json:"dry_run,omitempty"`
	}{n.Removed, n.Pending, dryRun}) {
		return
	}
	c := card{tone: good, title: p.t(msg.InboxPruned(int(n.Removed)))}
	if dryRun {
		c = card{title: p.t(msg.InboxWouldPrune(int(n.Removed)))}
	}
	if n.Pending > 0 {
		c.note(caution, p.t(msg.InboxKeptPending(int(n.Pending))))
	}
	p.show(c)
}
