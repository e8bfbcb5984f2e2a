package webhookview

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

func (p Printer) verificationLine(v Verification) {
	t, title := headline(v)
	parts := []string{p.Place(v.Subject.File, v.Subject.Index), locale.Printable(v.Event), p.T(title)}
	var details []string
	for _, cause := range v.Search.Causes {
		details = append(details, p.T(msg.ExplainCause(cause)))
	}
	if v.Authentic() && !v.OK() {
		details = append(details, p.age(v))
	}
	for _, warning := range v.Warnings {
		details = append(details, p.T(msg.Warning(warning, string(v.OtherScheme))))
	}
	c := ui.Card{}
	for _, detail := range details {
		c.Note(ui.Faint, detail)
	}
	p.Line(t, ui.Spaced(parts...))
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

// A VerificationTally counts what a run over many inputs found.
type VerificationTally struct{ Authentic, OutOfTime, Failed, Unsigned, Unreadable, Unrelated, Skipped int }

// VerificationSummary closes a run over many inputs.
func (p Printer) VerificationSummary(t VerificationTally) {
	total := t.Authentic + t.OutOfTime + t.Failed + t.Unsigned
	p.Summary(ui.ToneOf(total == t.Authentic && t.Unreadable == 0), msg.VerifySummaryTotal(total), []ui.Count{
		{Say: msg.VerifySummaryAuthentic, N: t.Authentic},
		{Say: msg.VerifySummaryOutOfTime, N: t.OutOfTime},
		{Say: msg.VerifySummaryFailed, N: t.Failed},
		{Say: msg.VerifySummaryUnsigned, N: t.Unsigned},
		{Say: msg.VerifySummaryUnreadable, N: t.Unreadable},
		{Say: msg.VerifySummaryUnrelated, N: t.Unrelated},
		{Say: msg.VerifySummarySkipped, N: t.Skipped},
	})
}
