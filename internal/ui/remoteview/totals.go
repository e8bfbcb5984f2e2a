package remoteview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A label words a count.
type label = func(count int) msg.Message

// Totals count what became of a batch's inputs.
type Totals struct {
	Inputs int
	Silent bool // they are not to be printed

	// Remaining is what the user has yet to do, whatever the exit code. It is told once, at the end.
	Remaining msg.Message

	total   label
	counts  []ui.Count
	yes, no label
}

// NewTotals returns totals with these parts, in this order, and then the failures.
func NewTotals(total label, parts ...label) *Totals {
	t := &Totals{total: total}
	for _, part := range append(parts, msg.DocumentSummaryFailed, msg.BatchNotTried) {
		t.counts = append(t.counts, ui.Count{Say: part})
	}
	return t
}

// AnswerTotals are for a question about documents, with its own words for yes and for no.
func AnswerTotals(yes, no label) *Totals {
	t := NewTotals(msg.DocumentSummaryTotal, yes, msg.DocumentSummaryAccepted, no, msg.DocumentSummaryTests, msg.DocumentSummaryPending)
	t.yes = yes
	t.no = no
	return t
}

// StatusTotals tell why documents are not authorized.
func StatusTotals() *Totals {
	t := NewTotals(msg.DocumentSummaryTotal, msg.DocumentSummaryAuthorized,
		msg.DocumentSummaryCancelled, msg.DocumentSummaryDenied, msg.DocumentSummaryNotAuthorized, msg.DocumentSummaryPending)
	t.yes = msg.DocumentSummaryAuthorized
	return t
}

// Add counts one more of a part.
func (t *Totals) Add(part label) {
	for i, c := range t.counts {
		if c.Say(0).Key() == part(0).Key() {
			t.counts[i].N++
		}
	}
}

// AddAnswer counts an answer.
func (t *Totals) AddAnswer(outcome document.Outcome) {
	switch {
	case outcome.Accepted:
		t.Add(msg.DocumentSummaryAccepted)
	case outcome.OnlyATest:
		t.Add(msg.DocumentSummaryTests)
	case outcome.Answer == document.Yes:
		t.Add(t.yes)
	case outcome.Answer == document.No:
		t.Add(t.no)
	case outcome.Answer == document.Pending:
		t.Add(msg.DocumentSummaryPending)
	default:
		t.Add(msg.DocumentSummaryFailed)
	}
}

// AddStatus counts an answer to whether a document is authorized.
func (t *Totals) AddStatus(outcome document.Outcome) {
	switch status := outcome.Status.Status; {
	case outcome.Answer != document.No:
		t.AddAnswer(outcome)
	case status == payload.Cancelada:
		t.Add(msg.DocumentSummaryCancelled)
	case status == payload.Negada || status == payload.Denegada:
		t.Add(msg.DocumentSummaryDenied)
	default:
		t.Add(msg.DocumentSummaryNotAuthorized)
	}
}

// AddFailure counts an input that ended in an error.
func (t *Totals) AddFailure(code fault.Code) {
	if code == fault.NotTried {
		t.Add(msg.BatchNotTried)
		return
	}
	t.Add(msg.DocumentSummaryFailed)
}

// Totals closes a batch.
func (p Printer) Totals(t *Totals, ok bool) {
	tone := ui.ToneOf(ok)
	if ok && !t.Remaining.IsZero() {
		tone = ui.Caution
	}
	if !t.Silent {
		p.Summary(tone, t.total(t.Inputs), t.counts)
	}
}
