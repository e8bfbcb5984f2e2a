package table

import (
	"bufio"
	"io"
	"strings"
	"unicode"
)

// A Value is one cell of a report. The zero Value is an empty cell.
type Value struct {
	Kind ValueKind
	Text string // a number or a truth value as JSON spells it, or a date as 2006-01-02
}

// A ValueKind tells a spreadsheet what a cell holds, so that it does not guess.
type ValueKind int

// The kinds of value.
const (
	TextValue ValueKind = iota
	NumberValue
	TruthValue
	MoneyValue // a number that is shown with its cents
	DateValue
)

// A CSVWriter writes rows as CSV in which no text is a formula.
type CSVWriter struct {
	out *bufio.Writer
}

// NewCSVWriter starts with a byte order mark, without which Excel misreads accents.
// The header goes out with the first row, or with [CSVWriter.Flush].
func NewCSVWriter(w io.Writer, header []string) *CSVWriter {
	c := &CSVWriter{out: bufio.NewWriterSize(w, 64<<10)}
	_, _ = c.out.WriteString("\ufeff") // a bufio.Writer keeps its error for the flush
	c.line(textValues(header))
	return c
}

// Write passes one row on, whole.
func (c *CSVWriter) Write(row []Value) error {
	c.line(row)
	return c.Flush()
}

// Flush writes the header, if no row has.
func (c *CSVWriter) Flush() error { return c.out.Flush() }

// line quotes more than encoding/csv does: in Brazil, Excel divides cells at semicolons.
func (c *CSVWriter) line(row []Value) {
	for i, value := range row {
		if i > 0 {
			_ = c.out.WriteByte(',')
		}
		text := value.Text
		if value.Kind == TextValue {
			text = defused(text)
		}
		if strings.ContainsAny(text, "\",;\t\r\n") || text != strings.TrimSpace(text) {
			text = `"` + strings.ReplaceAll(text, `"`, `""`) + `"`
		}
		_, _ = c.out.WriteString(text)
	}
	_ = c.out.WriteByte('\n')
}

// defused puts an apostrophe before whatever could start a formula. A spreadsheet
// that expects another separator ignores our quotes, so any of those starts a cell too.
func defused(text string) string {
	if text == "-" || !strings.ContainsFunc(text, startsFormula) {
		return text
	}
	var out strings.Builder
	for text != "" {
		end := strings.IndexAny(text, ";\t\r\n") + 1
		if end == 0 {
			end = len(text)
		}
		if isFormula(text) {
			out.WriteByte('\'')
		}
		out.WriteString(text[:end])
		text = text[end:]
	}
	return out.String()
}

func isFormula(text string) bool {
	const padding = 64 // looking no further keeps a long run of blank lines cheap
	for i, r := range text {
		if i > padding {
			return true
		}
		if !unicode.IsSpace(r) && !unicode.IsControl(r) && r != '"' && r != '\'' {
			return startsFormula(r)
		}
	}
	return false
}

// startsFormula includes the full-width signs, which Excel in Chinese takes as the plain ones.
func startsFormula(r rune) bool {
	switch r {
	case '=', '+', '-', '@', '＝', '＋', '－', '＠':
		return true
	}
	return false
}

func textValues(texts []string) []Value {
	values := make([]Value, len(texts))
	for i, text := range texts {
		values[i].Text = text
	}
	return values
}
