package fiscalview

import (
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

type checkRecord struct {
	OK       bool            `json:"ok"`
	ID       string          `json:"id,omitempty"`
	File     string          `json:"file"`
	Index    int             `json:"index,omitempty"`
	Findings []findingRecord `json:"findings"`
}

type findingRecord struct {
	Code     string        `json:"code"`
	Severity lint.Severity `json:"severity"`
	Path     string        `json:"path"`
	Line     int           `json:"line"`
	Message  string        `json:"message"`
	CStat    string        `json:"cstat,omitempty"`

	StateOption bool `json:"state_option,omitempty"`
}

// CheckRows are the columns of `nfe check`.
func CheckRows() ui.Columns { return ui.ColumnsOf(checkRecord{}, ui.FileFailure{}) }

// Checked prints a document's findings. People are not shown one that has none: the totals count it.
func (p Printer) Checked(d draft.Draft, findings lint.Findings, ok bool) {
	if p.ForScripts() {
		p.Record(p.checkRecord(d, findings, ok))
		return
	}
	if len(findings) == 0 {
		return
	}
	c := ui.Card{Tone: ui.Bad, Title: p.T(checkTitle(d, findings))}
	if ok {
		c.Tone = ui.Caution
	}
	for _, f := range findings {
		t := ui.Caution
		if f.Severity == lint.Error {
			t = ui.Bad
		}
		c.Note(t, p.T(msg.LintAtLine(f.Line, findingText(f))))
	}
	p.Show(c)
}

func (p Printer) checkRecord(d draft.Draft, findings lint.Findings, ok bool) checkRecord {
	r := checkRecord{OK: ok, ID: d.ID, File: d.File, Index: d.Index, Findings: []findingRecord{}}
	for _, f := range findings {
		r.Findings = append(r.Findings, findingRecord{
			Code: f.Code, Severity: f.Severity, Path: f.Path, Line: f.Line, Message: p.T(f.Message), CStat: f.CStat,
			StateOption: f.StateOption,
		})
	}
	return r
}

func checkTitle(d draft.Draft, findings lint.Findings) msg.Message {
	name := input.Name(d.File)
	if d.ID != "" {
		name = msg.LintNamed(name, d.ID)
	}
	var counts []msg.Message
	if n := findings.Count(lint.Error); n > 0 {
		counts = append(counts, msg.LintErrors(n))
	}
	if n := findings.Count(lint.Warning); n > 0 {
		counts = append(counts, msg.LintWarnings(n))
	}
	return msg.UnitSummary(name, counts)
}

func findingText(f lint.Finding) msg.Message {
	text := f.Message
	if f.Path != "" {
		text = msg.LintAtPath(f.Path, text)
	}
	if f.CStat != "" {
		text = msg.LintPredicts(text, f.CStat)
	}
	return text
}

// CheckTotals ends a run of `nfe check`.
func (p Printer) CheckTotals(t lint.Totals, skipped int, ncmChecked bool) {
	p.Summary(ui.ToneOf(t.Failed+t.Unreadable == 0), msg.LintSummaryTotal(t.Documents()), []ui.Count{
		{Say: msg.LintSummaryClean, N: t.Clean},
		{Say: msg.LintSummaryWarned, N: t.Warned},
		{Say: msg.LintSummaryFailed, N: t.Failed},
		{Say: msg.LintSummaryUnreadable, N: t.Unreadable},
	})
	if skipped > 0 {
		p.Note(msg.LintSkipped(skipped))
	}
	if !ncmChecked {
		p.Note(msg.LintNcmNotChecked())
	}
	if t.Clean+t.Warned > 0 {
		p.Note(msg.LintNoPromise())
	}
}

// WarnOfFinding tells of a finding on standard error, in a run that is about something else.
func (p Printer) WarnOfFinding(d draft.Draft, f lint.Finding) {
	p.Warn(msg.LintInFile(input.Name(d.File), f.Line, findingText(f)))
}

// Sample prints a request, laid out for editing unless a script asked for it.
func (p Printer) Sample(body []byte) {
	if !p.Record(json.RawMessage(body)) {
		p.Raw(body)
	}
}
