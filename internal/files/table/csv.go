package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// Delimiters are what divides the cells of a text file, in order of preference.
const Delimiters = "\t;,|"

// CSV reads delimited text leniently, as spreadsheets do, within the limit on a row.
func CSV(r io.Reader, name string, comma rune) Rows {
	return func(yield func(Row, error) bool) {
		feed := &lineFeeder{lines: bufio.NewReader(r), comma: string(comma)}
		reader := newCSVReader(feed, comma)
		reader.LazyQuotes = true
		for {
			feed.startRow()
			cells, err := reader.Read()
			row := Row{Number: feed.first, Cells: cells}
			switch {
			case errors.Is(err, io.EOF):
				return
			case errors.Is(err, bufio.ErrTooLong):
				err = input.LongLine(name, row.Number)
			case err != nil:
				err = input.Unreadable(name, err)
			case feed.ended || feed.line > feed.first:
				_, strictErr := newCSVReader(bytes.NewReader(feed.row), comma).Read()
				row.openQuote = errors.Is(strictErr, csv.ErrQuote)
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func newCSVReader(r io.Reader, comma rune) *csv.Reader {
	reader := csv.NewReader(r)
	reader.Comma = comma
	reader.FieldsPerRecord = -1
	reader.TrimLeadingSpace = trimsSpace(comma)
	return reader
}

// trimsSpace is false where an empty cell's tab would be taken for space.
func trimsSpace(comma rune) bool { return comma != '\t' }

// A lineFeeder hands encoding/csv one line at a time, and so knows the text of each row.
type lineFeeder struct {
	lines *bufio.Reader
	comma string

	row         []byte
	handed      int // how much of row has been read
	first, line int // the numbers of the row's first line, and of the last line read
	ended       bool
}

func (f *lineFeeder) startRow() {
	f.row = f.row[:0]
	f.handed = 0
}

func (f *lineFeeder) Read(p []byte) (int, error) {
	if f.handed == len(f.row) {
		if err := f.nextLine(); err != nil {
			return 0, err
		}
	}
	n := copy(p, f.row[f.handed:])
	f.handed += n
	return n, nil
}

func (f *lineFeeder) nextLine() (err error) {
	if len(bytes.TrimLeft(f.row, "\r\n")) == 0 {
		f.startRow() // encoding/csv passes over an empty line
		f.first = f.line + 1
	}
	f.row, err = appendLine(f.row, f.lines)
	if err != nil {
		f.ended = true
		return err
	}
	f.line++
	if f.line == f.first {
		f.row = requote(f.row, []byte(f.comma))
	}
	return nil
}

// requote puts in quotes a cell that starts with one and goes on after it closes, as in
// `"A" e B` or `"A" `. encoding/csv would take the cells and the rows after it into that cell.
func requote(line, comma []byte) []byte {
	var mended []byte
	copied := 0
	for at := 0; bytes.IndexByte(line[at:], '"') >= 0; {
		text := line[at:]
		if trimsSpace(rune(comma[0])) {
			text = bytes.TrimLeftFunc(text, unicode.IsSpace)
		}
		closed := quotedLength(text)
		if closed < 0 {
			break
		}
		tail, after, _ := bytes.Cut(text[closed:], comma)
		next := len(line) - len(after)
		tail = bytes.TrimRight(tail, "\r\n")
		if closed > 0 && len(tail) > 0 && !bytes.HasSuffix(tail, quote()) && !closesLater(after, comma) {
			cell := text[:closed+len(tail)]
			start := len(line) - len(text)
			mended = append(mended, line[copied:start]...)
			mended = appendQuoted(mended, cell)
			copied = start + len(cell)
		}
		at = next
	}
	if mended == nil {
		return line
	}
	return append(mended, line[copied:]...)
}

func quote() []byte { return []byte{'"'} }

// quotedLength measures the quoted text that starts a cell: 0 if there is none, and -1 if it is never closed.
func quotedLength(text []byte) int {
	length := 0
	for bytes.HasPrefix(text[length:], quote()) { // a doubled quote closes and opens again
		end := bytes.IndexByte(text[length+1:], '"')
		if end < 0 {
			return -1
		}
		length += end + 2
	}
	return length
}

// closesLater reports that the next quote opens no cell, and so ends this one, as in `"TV 32" LED; 4K"`.
func closesLater(after, comma []byte) bool {
	before, _, found := bytes.Cut(after, quote())
	before = bytes.TrimRight(before, " =")
	return found && len(before) > 0 && !bytes.HasSuffix(before, comma)
}

func appendQuoted(to, cell []byte) []byte {
	to = append(to, '"')
	to = append(to, bytes.ReplaceAll(cell, quote(), []byte(`""`))...)
	return append(to, '"')
}
