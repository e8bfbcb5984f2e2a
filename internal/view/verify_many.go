package view

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func (p *Printer) verificationLine(v Verification) {
	t, title := headline(v)
	parts := []string{p.place(v.Subject.File, v.Subject.Index), locale.Printable(v.Event), p.t(title)}
	var details []string
	for _, cause := range v.Search.Causes {
		details = append(details, p.t(msg.ExplainCause(cause)))
	}
	if v.Authentic() && !v.OK() {
		details = append(details, p.age(v))
	}
	for _, warning := range v.Warnings {
		details = append(details, p.t(msg.Warning(warning, string(v.OtherScheme))))
	}
	c := card{}
	for _, detail := range details {
		c.note(faint, detail)
	}
	p.line(t, spaced(parts...))
	p.print(p.out, p.render(p.out, c))
}

// A VerificationTally counts what a run over many inputs found.
type VerificationTally struct{ Authentic, OutOfTime, Failed, Unsigned, Unreadable, Unrelated, Skipped int }

// VerificationSummary closes a run over many inputs.
func (p *Printer) VerificationSummary(t VerificationTally) {
	total := t.Authentic + t.OutOfTime + t.Failed + t.Unsigned
	p.summary(toneOf(total == t.Authentic && t.Unreadable == 0), msg.VerifySummaryTotal(total), []count{
		{msg.VerifySummaryAuthentic, t.Authentic},
		{msg.VerifySummaryOutOfTime, t.OutOfTime},
		{msg.VerifySummaryFailed, t.Failed},
		{msg.VerifySummaryUnsigned, t.Unsigned},
		{msg.VerifySummaryUnreadable, t.Unreadable},
		{msg.VerifySummaryUnrelated, t.Unrelated},
		{msg.VerifySummarySkipped, t.Skipped},
	})
}
