package remoteview

import (
	"cmp"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An Answer is the API's answer to a question whose exit code is 0 if OK.
type Answer struct {
	payload.Payload
	OK    bool
	File  string // where the question came from
	Brief bool   // one of many: a line, not a card
}

// AnswerRows are the columns of a report of answers.
func AnswerRows() ui.Columns { return ui.ColumnsOf(payloadview.Record{}, ui.IDFailure{}) }

// RequestRows are those of a report of requests, which may only have been accepted.
func RequestRows() ui.Columns {
	return ui.ColumnsOf(payloadview.Record{}, doneRecord{}, ui.FailureRecord{})
}

// Answer prints an answer.
func (p Printer) Answer(a Answer) {
	r := payloadview.RecordOf(a.Payload)
	r.OK = &a.OK
	r.File = a.File
	m := meaning.Of(a.Payload).AsAnswer(a.OK)
	switch {
	case p.Record(r):
		if !a.OK {
			p.warnOfReason(a.Payload)
		}
	case a.Brief:
		p.Line(payloadview.ToneOfStanding(m.Standing), p.answerLine(a))
	default:
		p.Show(p.payloads().WarnedCard(a.Payload, m))
	}
}

func (p Printer) answerLine(a Answer) string {
	reason := reasonOf(a.Payload)
	if a.Environment == payload.Homologacao {
		reason = strings.TrimSpace("(" + p.T(msg.CardEnvironmentTest()) + ") " + reason)
	}
	state := ui.Spaced(string(a.Verdict), string(a.Status))
	return locale.Printable(ui.Spaced(a.File, cmp.Or(a.ID, a.Chave), cmp.Or(state, "…"), reason))
}

// warnOfReason tells why the answer was no, when --field leaves that out of the result.
func (p Printer) warnOfReason(v payload.Payload) {
	if p.Field != "" && reasonOf(v) != "" {
		state := cmp.Or(string(v.Verdict), string(v.Status))
		p.Warn(msg.DocumentReason(cmp.Or(v.ID, v.Chave), state, reasonOf(v)))
	}
}

func reasonOf(v payload.Payload) string {
	reason := cmp.Or(v.Finding, v.Reason)
	if v.CStat == "" {
		return reason
	}
	return v.CStat + " - " + reason
}

type downloadRecord struct {
	Kind     string           `json:"kind"`
	OK       bool             `json:"ok"`
	Document payload.Document `json:"document"`
	ID       string           `json:"id"`
	Format   document.Format  `json:"format"`
	File     string           `json:"file"`
	Bytes    int64            `json:"bytes"`
	Skipped  bool             `json:"skipped,omitempty"`
}

// DownloadRows are the columns of a report of downloads. A document with no files has its status.
func DownloadRows() ui.Columns {
	return ui.ColumnsOf(downloadRecord{}, payloadview.Record{}, ui.IDFailure{})
}

// Downloaded prints a file that was saved, or that was there already.
func (p Printer) Downloaded(of payload.Document, id string, file document.File) {
	r := downloadRecord{
		Kind: "download", OK: true, Document: of, ID: id,
		Format: file.Format, File: file.Path, Bytes: file.Size, Skipped: file.Skipped,
	}
	switch {
	case p.Record(r):
	case file.Skipped:
		p.Line(ui.Faint, p.T(msg.DocumentKept(file.Path)))
	default:
		p.Line(ui.Good, p.T(msg.DocumentSaved(file.Path, int(file.Size))))
	}
}
