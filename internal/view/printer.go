// Package view decides how results look: as text for people, or as the JSON
// that scripts read. Results go to standard output and everything else to
// standard error. It takes its words from the catalogue and decides nothing.
package view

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
	words    *locale.Catalog
	out, err *pane
	report   *report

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
	return &Printer{Options: options, words: words, out: newPane(out), err: newPane(err)}
}

// ForScripts reports whether results are records: JSON, one field of it, or the rows of a report.
func (p *Printer) ForScripts() bool { return p.JSON || p.Field != "" || p.report != nil }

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
	return cmp.Or(p.failure, p.reportFailure)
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
	p.begun = p.begun || to == p.out && text != ""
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
		_, err = io.WriteString(to.Writer, text) // a file takes a string uncopied
	}
	if p.failure == nil {
		p.failure = err
	}
}

// gap sets what follows apart from the results before it, if there are any.
func (p *Printer) gap() {
	p.mu.Lock()
	begun := p.begun
	p.mu.Unlock()
	if begun {
		p.send(p.out, "\n")
	}
}

func (p *Printer) t(m msg.Message) string { return p.words.Text(m) }

func printableLines(prefix, text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(prefix + printableLine(strings.TrimRight(line, "\r\n")) + "\n")
	}
	return out.String()
}
