package ui

import (
	"errors"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const eraseLine = "\r\x1b[K"

// An ErrorRecord is an error as JSON has it.
type ErrorRecord struct {
	Code       fault.Code      `json:"code"`
	Message    string          `json:"message"`
	Hint       string          `json:"hint,omitempty"`
	HTTPStatus int             `json:"http_status,omitempty"`
	Errors     []payload.Error `json:"errors,omitempty"`

	OutcomeUnknown bool `json:"outcome_unknown,omitempty"`
}

// ErrorRecord words an error and its hint.
func (p *Printer) ErrorRecord(err *fault.Error) ErrorRecord {
	hint := err.Hint
	if hint.IsZero() && p.Words.Has(err.Message.Hint()) {
		hint = err.Message.Hint()
	}
	return ErrorRecord{
		Code: err.Code, Message: p.T(err.Message), Hint: p.T(hint),
		HTTPStatus: err.HTTPStatus, Errors: err.Errors, OutcomeUnknown: err.OutcomeUnknown,
	}
}

// Error reports the error that ends a run.
func (p *Printer) Error(err *fault.Error) {
	e := p.ErrorRecord(err)
	if p.JSON {
		p.Send(p.Stderr, p.Mask(compact(struct {
			Error ErrorRecord `json:"error"`
		}{e}))+"\n")
		return
	}
	p.errorText(e)
}

// errorText keeps the cause on one line, whatever the terminal's width, so that it can be searched for.
func (p *Printer) errorText(e ErrorRecord) {
	text := p.prefix(Bad, msg.ErrorPrefix()) + e.Message + "\n"
	if e.Hint != "" {
		text += p.Stderr.hang(p.prefix(Faint, msg.ErrorHintPrefix()), Neutral, e.Hint)
	}
	p.Print(p.Stderr, text)
}

// prefix starts a line on standard error. A full-width colon brings its own space.
func (p *Printer) prefix(t Tone, m msg.Message) string {
	word := p.T(m)
	if strings.HasSuffix(word, "：") {
		return p.Stderr.Paint(t, word)
	}
	return p.Stderr.Paint(t, word) + " "
}

// A Subject is the input that a failure is about.
type Subject struct {
	File  string `json:"file,omitempty"`
	Index int    `json:"index,omitempty"`
	ID    string `json:"id,omitempty"`

	Empresa string `json:"empresa_id,omitempty"`
	Shared  bool   `json:"-"` // the run has several companies, so text names this one too
}

type failed struct {
	OK    bool        `json:"ok"`
	Error ErrorRecord `json:"error"`
}

// A FailureRecord is the result of an input that failed.
type FailureRecord struct {
	Subject
	failed
}

// Failure reports an input that failed, in a run that goes on to the others.
func (p *Printer) Failure(subject Subject, err *fault.Error) {
	if errors.Is(p.Err(), err) {
		return // it ends the run, and is told then
	}
	e := p.ErrorRecord(err)
	p.Record(FailureRecord{subject, failed{Error: e}})
	if p.JSON { // a field would lose the error and a report would bury it, so it is also told as text
		return
	}
	if subject.ID != "" {
		e.Message = locale.Printable(subject.ID) + ": " + e.Message
	}
	if subject.Shared {
		e.Message = locale.Printable(subject.Empresa) + "  " + e.Message
	}
	p.errorText(e)
}

// Warn reports something that needs attention but ends nothing.
func (p *Printer) Warn(m msg.Message) {
	if p.JSON {
		p.Send(p.Stderr, p.Mask(compact(struct {
			Warning string `json:"warning"`
		}{p.T(m)}))+"\n")
		return
	}
	p.Print(p.Stderr, p.Stderr.hang(p.prefix(Caution, msg.ErrorWarningPrefix()), Neutral, p.T(m)))
}

// Note tells a person what is going on. Under --json nobody is reading.
func (p *Printer) Note(m msg.Message) {
	if !p.JSON {
		p.Print(p.Stderr, p.Stderr.hang("", Neutral, p.T(m)))
	}
}

// Prompt asks a question, and leaves the cursor after it.
func (p *Printer) Prompt(m msg.Message) {
	p.Print(p.Stderr, strings.TrimSuffix(p.Stderr.hang("", Neutral, p.T(m)), "\n")+" ")
}

// EndPrompt ends the line of a question whose answer was not echoed.
func (p *Printer) EndPrompt() { p.Send(p.Stderr, "\n") }

// Progress shows a line on a terminal until anything else is printed.
func (p *Printer) Progress(m msg.Message) {
	if !p.Stderr.Terminal {
		return
	}
	line := wrap(p.Mask(p.T(m)), p.Stderr.Width-1)[0]
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.Stderr, eraseLine+p.Stderr.Paint(Faint, line))
	p.status = true
}

// Place words where in which input something is.
func (p *Printer) Place(file string, index int) string {
	if index > 0 {
		return p.T(msg.InputNumbered(input.Name(file), index))
	}
	return p.T(input.Name(file))
}

// OptionalError is [Printer.ErrorRecord] for an error that may be nil.
func (p *Printer) OptionalError(err *fault.Error) *ErrorRecord {
	if err == nil {
		return nil
	}
	return new(p.ErrorRecord(err))
}
