// Package ui prints: text for people, or the JSON and rows that scripts read. Results go
// to standard output and everything else to standard error. It takes its words from the
// catalogue, and knows no document or webhook: those are for the views in its folders.
package ui

import (
	"bufio"
	"cmp"
	"io"
	"reflect"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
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
	JSON     bool
	Field    string // a gjson path into each JSON record
	CSV      bool
	Workbook string // the path of one to write
	Reveal   bool   // show the tokens in download links
}

// A Printer writes a command's output. It is safe for concurrent use.
type Printer struct {
	Options
	Words          *locale.Catalog
	Stdout, Stderr *Pane
	spare          *spare
	report         *report

	suggested atomic.Bool // a mistyped --field has had its warning

	mu      sync.Mutex
	batch   *bufio.Writer
	secrets []string
	failure error
	status  bool // a progress line is showing
	cards   int
	begun   bool // a result has been written

	reportFailure error
	missed        []reflect.Type // of the records in which --field found nothing
}

// New returns a printer for two streams.
func New(out, err Stream, words *locale.Catalog, options Options) *Printer {
	if !options.JSON {
		words.Zone = time.Local
	}
	return &Printer{Options: options, Words: words, Stdout: newPane(out), Stderr: newPane(err)}
}

// ForScripts reports whether results are records: JSON, one field of it, or the rows of a report.
func (p *Printer) ForScripts() bool { return p.JSON || p.Field != "" || p.report != nil }

// Batch holds results back until [Printer.Close], for a run that prints millions.
func (p *Printer) Batch() {
	if !p.Stdout.Terminal {
		p.batch = bufio.NewWriterSize(p.Stdout, 64<<10)
	}
}

// Err returns the first failure to write a result.
func (p *Printer) Err() error {
	p.mu.Lock()
	defer p.mu.Unlock()
	return cmp.Or(p.failure, p.reportFailure)
}

// Close writes what is held back and returns [Printer.Err].
func (p *Printer) Close() error {
	p.Send(p.Stderr, "")
	return p.Err()
}

// Raw writes bytes that are the result itself. They reach a pipe unchanged,
// and are made safe for a terminal.
func (p *Printer) Raw(data []byte) {
	if !p.Stdout.Terminal {
		p.Send(p.Stdout, string(data))
		return
	}
	var text strings.Builder
	for line := range strings.Lines(string(data)) {
		text.WriteString(printableLine(strings.TrimRight(line, "\r\n")) + "\n")
	}
	p.Print(p.Stdout, text.String())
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

// Print writes text for people, without the credentials that it may hold.
func (p *Printer) Print(to *Pane, text string) { p.Send(to, p.Mask(p.MaskLinks(text))) }

// Send writes text as it is, with nothing masked.
func (p *Printer) Send(to *Pane, text string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.status {
		_, _ = io.WriteString(p.Stderr, eraseLine)
		p.status = false
	}
	p.begun = p.begun || to == p.Stdout && text != ""
	var err error
	switch {
	case to == p.Stderr:
		if p.batch != nil {
			err = p.batch.Flush() // so that the two streams keep their order
		}
		if text != "" {
			_, _ = io.WriteString(to, text)
		}
	case p.batch != nil:
		_, err = p.batch.WriteString(text)
	default:
		_, err = io.WriteString(to.Writer, text) // a file takes a string uncopied
	}
	if p.failure == nil {
		p.failure = err
	}
}

// Gap sets what follows apart from the results before it, if there are any.
func (p *Printer) Gap() {
	p.mu.Lock()
	begun := p.begun
	p.mu.Unlock()
	if begun {
		p.Send(p.Stdout, "\n")
	}
}

// T words a message in the reader's language.
func (p *Printer) T(m msg.Message) string { return p.Words.Text(m) }

// PrintableLines makes outside text safe to display, with a prefix on each line.
func PrintableLines(prefix, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(prefix + printableLine(strings.TrimRight(line, "\r\n")) + "\n")
	}
	return out.String()
}
