package view

import (
	"cmp"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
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
func AnswerRows() Columns { return columnsOf(payloadRecord{}, idFailure{}) }

// RequestRows are those of a report of requests, which may only have been accepted.
func RequestRows() Columns { return columnsOf(payloadRecord{}, doneRecord{}, failureRecord{}) }

// Answer prints an answer.
func (p *Printer) Answer(a Answer) {
	r := recordOf(a.Payload)
	r.OK = &a.OK
	r.File = a.File
	m := meaning.Of(a.Payload).AsAnswer(a.OK)
	switch {
	case record(p, r):
		if !a.OK {
			p.warnOfReason(a.Payload)
		}
	case a.Brief:
		p.line(toneOfStanding(m.Standing), p.answerLine(a))
	default:
		p.show(p.warnedCard(a.Payload, m))
	}
}

func (p *Printer) answerLine(a Answer) string {
	reason := reasonOf(a.Payload)
	if a.Environment == payload.Homologacao {
		reason = strings.TrimSpace("(" + p.t(msg.CardEnvironmentTest()) + ") " + reason)
	}
	state := spaced(string(a.Verdict), string(a.Status))
	return locale.Printable(spaced(a.File, cmp.Or(a.ID, a.Chave), cmp.Or(state, "…"), reason))
}

// warnOfReason tells why the answer was no, when --field leaves that out of the result.
func (p *Printer) warnOfReason(v payload.Payload) {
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
func DownloadRows() Columns { return columnsOf(downloadRecord{}, payloadRecord{}, idFailure{}) }

// Downloaded prints a file that was saved, or that was there already.
func (p *Printer) Downloaded(of payload.Document, id string, file document.File) {
	r := downloadRecord{
		Kind: "download", OK: true, Document: of, ID: id,
		Format: file.Format, File: file.Path, Bytes: file.Size, Skipped: file.Skipped,
	}
	switch {
	case record(p, r):
	case file.Skipped:
		p.line(faint, p.t(msg.DocumentKept(file.Path)))
	default:
		p.line(good, p.t(msg.DocumentSaved(file.Path, int(file.Size))))
	}
}
