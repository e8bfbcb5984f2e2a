package view

import (
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const eraseLine = "\r\x1b[K"

type errorRecord struct {
	Code       fault.Code      `json:"code"`
	Message    string          `json:"message"`
	Hint       string          `json:"hint,omitempty"`
	HTTPStatus int             `json:"http_status,omitempty"`
	Errors     []payload.Error `json:"errors,omitempty"`
}

func (p *Printer) errorRecord(err *fault.Error) errorRecord {
	hint := err.Hint
	if hint.IsZero() && p.words.Has(err.Message.Key+"_hint") {
		hint = locale.Msg(err.Message.Key+"_hint", err.Message.Args...)
	}
	return errorRecord{err.Code, p.words.Text(err.Message), p.words.Text(hint), err.HTTPStatus, err.Errors}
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
	text := p.prefix(bad, "error.prefix") + e.Message + "\n"
	if e.Hint != "" {
		text += p.err.hang(p.prefix(faint, "error.hint_prefix"), neutral, e.Hint)
	}
	p.print(p.err, text)
}

// prefix starts a line on standard error. A full-width colon brings its own space.
func (p *Printer) prefix(t tone, key string) string {
	if word := p.t(key); strings.HasSuffix(word, "：") {
		return p.err.paint(t, word)
	}
	return p.err.paint(t, p.t(key)) + " "
}

// A Subject is the input that a failure is about.
type Subject struct {
	File  string `json:"file,omitempty"`
	Index int    `json:"index,omitempty"`
	ID    string `json:"id,omitempty"`
}

// Failure reports an input that failed, in a run that goes on to the others.
func (p *Printer) Failure(subject Subject, err *fault.Error) {
	e := p.errorRecord(err)
	record(p, struct {
		Subject
		OK    bool        `json:"ok"`
		Error errorRecord `json:"error"`
	}{subject, false, e})
	if p.JSON { // under --field the error would be lost, so it is also told as text
		return
	}
	if subject.ID != "" {
		e.Message = locale.Printable(subject.ID) + ": " + e.Message
	}
	p.errorText(e)
}

// Warn reports something that needs attention but ends nothing.
func (p *Printer) Warn(m locale.Message) {
	if p.JSON {
		p.send(p.err, p.Mask(compact(struct {
			Warning string `json:"warning"`
		}{p.words.Text(m)}))+"\n")
		return
	}
	p.print(p.err, p.err.hang(p.prefix(caution, "error.warning_prefix"), neutral, p.words.Text(m)))
}

// Note tells a person what is going on. Under --json nobody is reading.
func (p *Printer) Note(m locale.Message) {
	if !p.JSON {
		p.print(p.err, p.err.hang("", neutral, p.words.Text(m)))
	}
}

// Prompt asks a question, and leaves the cursor after it.
func (p *Printer) Prompt(m locale.Message) {
	p.print(p.err, strings.TrimSuffix(p.err.hang("", neutral, p.words.Text(m)), "\n")+" ")
}

// EndPrompt ends the line of a question whose answer was not echoed.
func (p *Printer) EndPrompt() { p.send(p.err, "\n") }

// Progress shows a line on a terminal until anything else is printed.
func (p *Printer) Progress(m locale.Message) {
	if !p.err.Terminal {
		return
	}
	line := wrap(p.Mask(p.words.Text(m)), p.err.Width-1)[0]
	p.mu.Lock()
	defer p.mu.Unlock()
	_, _ = io.WriteString(p.err, eraseLine+p.err.paint(faint, line))
	p.status = true
}

// place words where in which input something is.
func (p *Printer) place(file string, index int) string {
	if index > 0 {
		return p.t("input.numbered", "file", input.Name(file), "index", index)
	}
	return p.words.Text(input.Name(file))
}
