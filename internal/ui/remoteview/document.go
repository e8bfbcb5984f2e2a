package remoteview

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Form is how a run's results are laid out as text.
type Form struct {
	Brief  bool // there are many: each gets a line, not a card
	Shared bool // they are of several companies, so each line starts with its own
}

func (f Form) line(empresa string, parts ...string) string {
	if !f.Shared {
		empresa = ""
	}
	return ui.Spaced(append([]string{locale.Printable(empresa)}, parts...)...)
}

// An Answer is the API's answer to a question.
type Answer struct {
	document.Outcome
	Form
	File     string // where the question came from
	Download string // the command that saves the document's files, if it is the user's own
}

type answerRecord struct {
	payloadview.Record
	Problems []string `json:"problems,omitempty"`
}

// AnswerRows are the columns of a report of answers.
func AnswerRows() ui.Columns { return ui.ColumnsOf(payloadview.Record{}, ui.IDFailure{}) }

// VerdictRows are those of a report of verifications.
func VerdictRows() ui.Columns { return withoutCompany(ui.ColumnsOf(answerRecord{}, ui.IDFailure{})) }

// RequestRows are those of a report of requests, which may only have been accepted.
func RequestRows() ui.Columns {
	return ui.ColumnsOf(payloadview.Record{}, doneRecord{}, ui.FailureRecord{})
}

// withoutCompany is for rows that are about none of the user's companies.
func withoutCompany(columns ui.Columns) ui.Columns {
	return slices.DeleteFunc(columns, func(key string) bool { return key == "empresa_id" })
}

// Answer prints an answer.
func (p Printer) Answer(a Answer) {
	ok := a.Answer == document.Yes
	r := answerRecord{Record: payloadview.RecordOf(a.Status)}
	r.OK = &ok
	r.File = a.File
	if a.OnlyATest {
		r.Problems = []string{"not_production"}
	}
	m := meaning.Of(a.Status).AsAnswer(ok)
	switch {
	case p.Record(r):
		if !ok && !a.OnlyATest {
			p.warnOfReason(a.Form, a.Status)
		}
	case a.Brief:
		p.Line(payloadview.ToneOfStanding(m.Standing), p.answerLine(a))
	default:
		p.Show(p.payloads().WarnedCard(a.Status, m, a.Download))
	}
}

func (p Printer) answerLine(a Answer) string {
	v := a.Status
	state := ui.Spaced(string(v.Verdict), string(v.Status))
	reason := strings.TrimSpace(p.worth(v) + " " + reasonOf(v))
	return a.line(v.Empresa, locale.Printable(ui.Spaced(a.File, cmp.Or(v.ID, v.Chave), cmp.Or(state, "…"), reason)))
}

// worth marks the line of a document that has no fiscal value, whatever its status.
func (p Printer) worth(v payload.Payload) string {
	switch {
	case v.Environment == payload.Homologacao:
		return "(" + p.T(msg.CardEnvironmentTest()) + ")"
	case meaning.Simulated(v):
		return "(" + p.T(msg.CardEnvironmentSimulated()) + ")"
	}
	return ""
}

// warnOfReason tells why the answer was no, when --field leaves that out of the result.
func (p Printer) warnOfReason(f Form, v payload.Payload) {
	if p.Field != "" && reasonOf(v) != "" {
		state := cmp.Or(string(v.Verdict), string(v.Status))
		p.Warn(msg.DocumentReason(f.line(v.Empresa, cmp.Or(v.ID, v.Chave)), state, reasonOf(v)))
	}
}

func reasonOf(v payload.Payload) string {
	reason := cmp.Or(v.Finding, v.Reason)
	if v.CStat == "" || reason == "" {
		return v.CStat + reason
	}
	return v.CStat + " - " + reason
}
