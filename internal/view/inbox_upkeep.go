package view

import (
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

type recheckedRecord struct {
	Outcome inbox.Outcome `json:"outcome"`
	inboxRecord
}

// RecheckRows are the columns of a recheck.
func RecheckRows() Columns { return columnsOf(recheckedRecord{}) }

// Rechecked prints what became of a refused delivery when it was judged again.
func (p *Printer) Rechecked(r inbox.Rechecked) {
	if !record(p, recheckedRecord{r.Outcome, inboxRecordOf(r.Record)}) {
		t, text := p.outcome(r.Record, r.Outcome)
		p.logLine(t, r.Arrived, "", r.Record, text)
	}
}

// RecheckSummary closes a recheck.
func (p *Printer) RecheckSummary(n map[inbox.Outcome]int) {
	accepted := n[inbox.Accepted] + n[inbox.Conflict]
	total := accepted + n[inbox.Duplicate] + n[inbox.NotProven]
	p.summary(toneOf(n[inbox.NotProven] < total || total == 0), msg.InboxRecheckedTotal(total), []count{
		{msg.InboxRecheckedAccepted, accepted},
		{msg.InboxRecheckedDuplicate, n[inbox.Duplicate]},
		{msg.InboxRecheckedRefused, n[inbox.NotProven]},
	})
}

type changedRecord struct {
	OK bool `json:"ok"`
	inboxRecord
}

// ChangedRows are the columns of a drop or a retry.
func ChangedRows() Columns { return columnsOf(changedRecord{}, idFailure{}) }

// Changed prints an event as it stands after a drop or a retry.
func (p *Printer) Changed(r inbox.Record, ok bool) {
	if !record(p, changedRecord{ok, inboxRecordOf(r)}) {
		p.logLine(toneOf(ok), r.Arrived, "", r, p.state(r))
	}
}

// Pruned prints what a prune did, or would do.
func (p *Printer) Pruned(n inbox.Pruned, before time.Time, dryRun bool) {
	if record(p, struct {
		Removed int64     `json:"removed"`
		Pending int64     `json:"kept_pending"`
		DryRun  bool      `json:"dry_run,omitempty"`
		Before  time.Time `json:"before"`
	}{n.Removed, n.Pending, dryRun, before.UTC().Truncate(time.Millisecond)}) {
		p.Note(msg.InboxCutoffNote(before))
		return
	}
	c := card{tone: good, title: p.t(msg.InboxPruned(int(n.Removed)))}
	if dryRun {
		c = card{title: p.t(msg.InboxWouldPrune(int(n.Removed)))}
	}
	c.add(p.t(msg.InboxCutoff()), p.when(before))
	if n.Pending > 0 {
		c.note(caution, p.t(msg.InboxKeptPending(int(n.Pending))))
	}
	p.show(c)
}

type statsRecord struct {
	OK            bool      `json:"ok"`
	Stored        int64     `json:"stored"`
	Pending       int64     `json:"pending"`
	Forwarded     int64     `json:"forwarded"`
	Refused       int64     `json:"refused"`
	Dropped       int64     `json:"dropped"`
	OldestPending time.Time `json:"oldest_pending_at,omitzero"`
	LastReceived  time.Time `json:"last_received_at,omitzero"`
	RefusedInARow int64     `json:"refused_in_a_row"`
}

// InboxStats prints an inbox's counts.
func (p *Printer) InboxStats(path string, s inbox.Stats, ok bool) {
	r := statsRecord{
		OK:            ok,
		Stored:        s.Counts[inbox.Stored],
		Pending:       s.Counts[inbox.Pending],
		Forwarded:     s.Counts[inbox.Forwarded],
		Refused:       s.Counts[inbox.Refused],
		Dropped:       s.Counts[inbox.Dropped],
		OldestPending: s.OldestPending,
		LastReceived:  s.LastReceived,
		RefusedInARow: s.RefusedInARow,
	}
	if record(p, r) {
		return
	}
	c := card{tone: failing(!ok, bad), title: p.t(msg.InboxStatsTitle(path))}
	number := func(label msg.Message, n int64) { c.add(p.t(label), strconv.FormatInt(n, 10)) }
	moment := func(label msg.Message, at time.Time) {
		if !at.IsZero() {
			c.add(p.t(label), p.when(at))
		}
	}
	number(msg.InboxStatsStored(), r.Stored)
	number(msg.InboxStatsPending(), r.Pending)
	number(msg.InboxStatsForwarded(), r.Forwarded)
	number(msg.InboxStatsDropped(), r.Dropped)
	number(msg.InboxStatsRefused(), r.Refused)
	moment(msg.InboxStatsOldestPending(), r.OldestPending)
	moment(msg.InboxStatsLastReceived(), r.LastReceived)
	number(msg.InboxStatsInARow(), r.RefusedInARow)
	p.show(c)
}
