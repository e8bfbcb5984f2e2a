// Package view decides how results look: as text for people, or as the JSON
// that scripts read. Results go to standard output and everything else to
// standard error. It takes its words from the catalogue and decides nothing.
package view

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strings"
	"sync"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// A Stream is an output and what is known of it.
type Stream struct {
	io.Writer
	Terminal bool
	Color    bool
	Width    int // 0 if lines are not to be wrapped
}

// Options are the user's choices about output.
type Options struct {
	JSON   bool
	Field  string // a gjson path into each JSON record
	Reveal bool   // show the tokens in download links
}

// A Printer writes a command's output. It is safe for concurrent use.
type Printer struct {
	Options
	words    *locale.Catalog
	out, err *pane

	mu      sync.Mutex
	batch   *bufio.Writer
	secrets []string
	failure error
	status  bool // a progress line is showing
	cards   int
}

// New returns a printer for two streams.
func New(out, err Stream, words *locale.Catalog, options Options) *Printer {
	return &Printer{Options: options, words: words, out: newPane(out), err: newPane(err)}
}

// ForScripts reports whether results are JSON, or one field of it.
func (p *Printer) ForScripts() bool { return p.JSON || p.Field != "" }

// Batch holds results back until [Printer.Close], for a run that prints millions.
func (p *Printer) Batch() {
	if !p.out.Terminal {
		p.batch = bufio.NewWriterSize(p.out, 64<<10)
	}
}

// Err returns the first failure to write a result.
func (p *Printer) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.failure
}

// Close writes what is held back and returns [Printer.Err].
func (p *Printer) Close() error {
	p.send(p.err, "")
	return p.Err()
}

// Raw writes bytes that are the result itself. They reach a pipe unchanged,
// and are made safe for a terminal.
func (p *Printer) Raw(data []byte) {
	if !p.out.Terminal {
		p.send(p.out, string(data))
		return
	}
	var text strings.Builder
	for line := range strings.Lines(string(data)) {
		text.WriteString(printableLine(strings.TrimRight(line, "\r\n")) + "\n")
	}
	p.print(p.out, text.String())
}

// RawWriter is [Printer.Raw] for a result that is streamed.
func (p *Printer) RawWriter() io.Writer { return rawWriter{p} }

type rawWriter struct{ *Printer }

func (w rawWriter) Write(data []byte) (int, error) {
	w.Raw(data)
	return len(data), w.Err()
}

func printableLine(line string) string {
	cells := strings.Split(line, "\t")
	for i, cell := range cells {
		cells[i] = locale.Printable(cell)
	}
	return strings.Join(cells, "\t")
}

// print writes text for people, without the credentials that it may hold.
func (p *Printer) print(to *pane, text string) { p.send(to, p.Mask(p.maskLinks(text))) }

func (p *Printer) send(to *pane, text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.status {
		_, _ = io.WriteString(p.err, eraseLine)
		p.status = false
	}
	var err error
	switch {
	case to == p.err:
		if p.batch != nil {
			err = p.batch.Flush() // so that the two streams keep their order
		}
		if text != "" {
			_, _ = io.WriteString(to, text)
		}
	case p.batch != nil:
		_, err = p.batch.WriteString(text)
	default:
		_, err = io.WriteString(to, text)
	}
	if p.failure == nil {
		p.failure = err
	}
}

// record writes a result for scripts, and reports whether that is what was asked for.
func record[T any](p *Printer, value T) bool {
	if !p.ForScripts() {
		return false
	}
	line := compact(value)
	if p.Field != "" {
		line = p.field(line)
	}
	p.send(p.out, p.Mask(line)+"\n")
	return true
}

func (p *Printer) field(document string) string {
	value := gjson.Get(document, p.Field)
	switch {
	case value.Type != gjson.String && value.Type != gjson.Null:
		return escapeHidden(gjson.Get(value.Raw, "@ugly").Raw)
	case p.out.Terminal:
		return locale.Printable(value.Str)
	}
	return value.Str
}

func compact[T any](value T) string {
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // the records are this package's own types
	}
	return escapeHidden(strings.ToValidUTF8(strings.TrimSuffix(out.String(), "\n"), "\ufffd"))
}

// escapeHidden spells out, in compact JSON, the characters that act on a
// terminal. To a JSON parser it is the same text.
func escapeHidden(text string) string {
	if !strings.ContainsFunc(text, locale.Hidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if !locale.Hidden(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}

func (p *Printer) t(m msg.Message) string { return p.words.Text(m) }
