package view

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

type errorRecord struct {
	Code       fault.Code      `json:"code"`
	Message    string          `json:"message"`
	Hint       string          `json:"hint,omitempty"`
	HTTPStatus int             `json:"http_status,omitempty"`
	Errors     []payload.Error `json:"errors,omitempty"`

	OutcomeUnknown bool `json:"outcome_unknown,omitempty"`
}

func (p *Printer) errorRecord(err *fault.Error) errorRecord {
	hint := err.Hint
	if hint.IsZero() && p.words.Has(err.Message.Hint()) {
		hint = err.Message.Hint()
	}
	return errorRecord{
		Code: err.Code, Message: p.t(err.Message), Hint: p.t(hint),
		HTTPStatus: err.HTTPStatus, Errors: err.Errors, OutcomeUnknown: err.OutcomeUnknown,
	}
}

// Error reports the error that ends a run.
func (p *Printer) Error(err *fault.Error) {
	e := p.errorRecord(err)
	if p.JSON {
		p.send(p.err, p.Mask(compact(struct {
			Error errorRecord `json:"error"`
		}{e}))+"\n")
		return
	}
	p.errorText(e)
}

// errorText keeps the cause on one line, whatever the terminal's width, so that it can be searched for.
func (p *Printer) errorText(e errorRecord) {
	text := p.prefix(bad, msg.ErrorPrefix()) + e.Message + "\n"
	if e.Hint != "" {
		text += p.err.hang(p.prefix(faint, msg.ErrorHintPrefix()), neutral, e.Hint)
	}
	p.print(p.err, text)
}

// prefix starts a line on standard error. A full-width colon brings its own space.
func (p *Printer) prefix(t tone, m msg.Message) string {
	word := p.t(m)
	if strings.HasSuffix(word, "：") {
		return p.err.paint(t, word)
	}
	return p.err.paint(t, word) + " "
}

// A Subject is the input that a failure is about.
type Subject struct {
	File  string `json:"file,omitempty"`
	Index int    `json:"index,omitempty"`
	ID    string `json:"id,omitempty"`
}

type failed struct {
	OK    bool        `json:"ok"`
	Error errorRecord `json:"error"`
}

type failureRecord struct {
	Subject
	failed
}

// Failure reports an input that failed, in a run that goes on to the others.
func (p *Printer) Failure(subject Subject, err *fault.Error) {
	if errors.Is(p.Err(), err) {
		return // it ends the run, and is told then
	}
	e := p.errorRecord(err)
	record(p, failureRecord{subject, failed{Error: e}})
	if p.JSON { // a field would lose the error and a report would bury it, so it is also told as text
		return
	}
	if subject.ID != "" {
		e.Message = locale.Printable(subject.ID) + ": " + e.Message
	}
	p.errorText(e)
}

// Warn reports something that needs attention but ends nothing.
func (p *Printer) Warn(m msg.Message) {
	if p.JSON {
		p.send(p.err, p.Mask(compact(struct {
			Warning string `json:"warning"`
		}{p.t(m)}))+"\n")
		return
	}
	p.print(p.err, p.err.hang(p.prefix(caution, msg.ErrorWarningPrefix()), neutral, p.t(m)))
}

// Note tells a person what is going on. Under --json nobody is reading.
func (p *Printer) Note(m msg.Message) {
	if !p.JSON {
		p.print(p.err, p.err.hang("", neutral, p.t(m)))
	}
}

// Prompt asks a question, and leaves the cursor after it.
func (p *Printer) Prompt(m msg.Message) {
	p.print(p.err, strings.TrimSuffix(p.err.hang("", neutral, p.t(m)), "\n")+" ")
}

// EndPrompt ends the line of a question whose answer was not echoed.
func (p *Printer) EndPrompt() { p.send(p.err, "\n") }

// Progress shows a line on a terminal until anything else is printed.
func (p *Printer) Progress(m msg.Message) {
	if !p.err.Terminal {
		return
	}
	line := wrap(p.Mask(p.t(m)), p.err.Width-1)[0]
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.err, eraseLine+p.err.paint(faint, line))
	p.status = true
}

// place words where in which input something is.
func (p *Printer) place(file string, index int) string {
	if index > 0 {
		return p.t(msg.InputNumbered(input.Name(file), index))
	}
	return p.t(input.Name(file))
}

func (p *Printer) optionalError(err *fault.Error) *errorRecord {
	if err == nil {
		return nil
	}
	return new(p.errorRecord(err))
}
