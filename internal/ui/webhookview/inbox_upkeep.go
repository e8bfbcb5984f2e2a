package webhookview

import (
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

type recheckedRecord struct {
	Outcome inbox.Outcome `json:"outcome"`
	inboxRecord
}

// RecheckRows are the columns of a recheck.
func RecheckRows() ui.Columns { return ui.ColumnsOf(recheckedRecord{}) }

// Rechecked prints what became of a refused delivery when it was judged again.
func (p Printer) Rechecked(r inbox.Rechecked) {
	if !p.Record(recheckedRecord{r.Outcome, inboxRecordOf(r.Record)}) {
		t, text := p.outcome(r.Record, r.Outcome)
		p.logLine(t, r.Arrived, "", r.Record, text)
	}
}

// RecheckSummary closes a recheck.
func (p Printer) RecheckSummary(n map[inbox.Outcome]int) {
	accepted := n[inbox.Accepted] + n[inbox.Conflict]
	total := accepted + n[inbox.Duplicate] + n[inbox.NotProven]
	p.Summary(ui.ToneOf(n[inbox.NotProven] < total || total == 0), msg.InboxRecheckedTotal(total), []ui.Count{
		{Say: msg.InboxRecheckedAccepted, N: accepted},
		{Say: msg.InboxRecheckedDuplicate, N: n[inbox.Duplicate]},
		{Say: msg.InboxRecheckedRefused, N: n[inbox.NotProven]},
	})
}

type changedRecord struct {
	OK bool `json:"ok"`
	inboxRecord
}

// ChangedRows are the columns of a drop or a retry.
func ChangedRows() ui.Columns { return ui.ColumnsOf(changedRecord{}, ui.IDFailure{}) }

// Changed prints an event as it stands after a drop or a retry.
func (p Printer) Changed(r inbox.Record, ok bool) {
	if !p.Record(changedRecord{ok, inboxRecordOf(r)}) {
		p.logLine(ui.ToneOf(ok), r.Arrived, "", r, p.state(r))
	}
}

// ResendRisks warns of what a retry or a replay would send against the listener's rules,
// and of what it leaves out. The flags name the inbox and the company in a hint.
func (p Printer) ResendRisks(plan inbox.Plan, flags string) {
	warn := func(count int, say func(int) msg.Message) {
		if count > 0 {
			p.Warn(say(count))
		}
	}
	warn(plan.Foreign, msg.InboxRiskOtherSecret)
	warn(plan.Overruled[inbox.AfterCancellation], msg.InboxRiskAfterCancellation)
	warn(plan.Overruled[inbox.Repeat], msg.InboxRiskRepeat)
	late, repeats := plan.LeftOut[inbox.AfterCancellation], plan.LeftOut[inbox.Repeat]
	if late+repeats > 0 {
		p.Warn(msg.InboxLeftOut(late, repeats, flags))
	}
}

// Pruned prints what a prune did, or would do.
func (p Printer) Pruned(n inbox.Pruned, before time.Time, dryRun bool) {
	if p.Record(struct {
		Removed int64     `json:"removed"`
		Pending int64     `json:"kept_pending"`
		DryRun  bool      `json:"dry_run,omitempty"`
		Before  time.Time `json:"before"`
	}{n.Removed, n.Pending, dryRun, before.UTC().Truncate(time.Millisecond)}) {
		p.Note(msg.InboxCutoffNote(before))
		return
	}
	c := ui.Card{Tone: ui.Good, Title: p.T(msg.InboxPruned(int(n.Removed)))}
	if dryRun {
		c = ui.Card{Title: p.T(msg.InboxWouldPrune(int(n.Removed)))}
	}
	c.Add(p.T(msg.InboxCutoff()), p.When(before))
	if n.Pending > 0 {
		c.Note(ui.Caution, p.T(msg.InboxKeptPending(int(n.Pending))))
	}
	p.Show(c)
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
func (p Printer) InboxStats(path string, s inbox.Stats, ok bool) {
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
	if p.Record(r) {
		return
	}
	c := ui.Card{Tone: ui.Failing(!ok, ui.Bad), Title: p.T(msg.InboxStatsTitle(path))}
	number := func(label msg.Message, n int64) { c.Add(p.T(label), strconv.FormatInt(n, 10)) }
	moment := func(label msg.Message, at time.Time) {
		if !at.IsZero() {
			c.Add(p.T(label), p.When(at))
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
	p.Show(c)
}
