package remoteview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// A label words a count.
type label = func(count int) msg.Message

// Totals count what became of a batch's inputs.
type Totals struct {
	Inputs int
	Silent bool // they are not to be printed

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
	t := NewTotals(msg.DocumentSummaryTotal, yes, msg.DocumentSummaryAccepted, no, msg.DocumentSummaryPending)
	t.yes = yes
	t.no = no
	return t
}

// DownloadTotals count files, and the documents that have none.
func DownloadTotals() *Totals {
	t := NewTotals(msg.DocumentSummaryTotal, msg.DocumentSummarySaved, msg.DocumentSummaryKept,
		msg.DocumentSummaryNotSaved, msg.DocumentSummaryNotAuthorized, msg.DocumentSummaryPending)
	t.no = msg.DocumentSummaryNotAuthorized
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
func (t *Totals) AddAnswer(answer document.Answer) {
	switch answer {
	case document.Yes:
		t.Add(t.yes)
	case document.No:
		t.Add(t.no)
	case document.Pending:
		t.Add(msg.DocumentSummaryPending)
	case document.Unknown:
		t.Add(msg.DocumentSummaryFailed)
	}
}

// AddFile counts one file of a download.
func (t *Totals) AddFile(file document.File) {
	switch {
	case file.Err != nil:
		t.Add(msg.DocumentSummaryNotSaved)
	case file.Skipped:
		t.Add(msg.DocumentSummaryKept)
	default:
		t.Add(msg.DocumentSummarySaved)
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
	if !t.Silent {
		p.Summary(ui.ToneOf(ok), t.total(t.Inputs), t.counts)
	}
}
