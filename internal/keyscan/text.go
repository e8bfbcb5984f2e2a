package keyscan

import (
	"bufio"
	"bytes"
	"context"
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// readText reads a plain list or a delimited table, whichever its head shows it to be.
func (s *Scanner) readText(ctx context.Context, src source, buffered *bufio.Reader, head []byte) error {
	var r io.Reader = buffered
	if !bytes.Contains(head, []byte("\n")) && bytes.Contains(head, []byte("\r")) {
		r, head = carriageReturns{r}, bytes.ReplaceAll(head, []byte("\r"), []byte("\n"))
	}
	if len(head) == headSize {
		head = head[:bytes.LastIndexByte(head, '\n')+1]
	}
	sample := firstLines(string(head), sampleRows)
	if comma := s.delimiter(sample); comma != 0 {
		return s.readTable(ctx, Place{File: src.name}, csvRows(src.name, r, comma))
	}

	skip, rows, aboutKeys := s.heading(sample)
	if !aboutKeys && !src.named {
		return nil
	}
	if s.Column != "" && s.Column != "1" && !sameName(lastLine(sample[:skip]), s.Column) {
		return fault.Usage.New("keys.no_such_column", "file", input.Name(src.name), "column", s.Column, "columns", "1")
	}
	_, _ = buffered.Discard(skip)
	return s.readList(ctx, src.name, r, rows, chunkSize)
}

// carriageReturns reads the lone CRs that Excel for Mac ends lines with as LFs.
type carriageReturns struct{ io.Reader }

func (c carriageReturns) Read(p []byte) (int, error) {
	n, err := c.Reader.Read(p)
	for i, b := range p[:n] {
		if b == '\r' {
			p[i] = '\n'
		}
	}
	return n, err
}

func firstLines(text string, n int) string {
	end := 0
	for line := range strings.Lines(text) {
		if n--; n < 0 {
			break
		}
		end += len(line)
	}
	return text[:end]
}

func lastLine(text string) string {
	text = strings.TrimSpace(text)
	return text[strings.LastIndexByte(text, '\n')+1:]
}

// delimiter returns the one under which the most cells read as keys, or 0 if
// whole lines do as well as any.
func (s *Scanner) delimiter(sample string) (best rune) {
	score := func(cell string) int {
		switch {
		case looksLikeKey(cell):
			return 2
		case namesColumn(cell) || s.Column != "" && sameName(cell, s.Column):
			return 1
		}
		return 0
	}
	most := 0
	for line := range strings.Lines(sample) {
		// Digits in neighbouring cells can add up to something as long as a key.
		if line = strings.TrimSpace(line); !strings.ContainsAny(line, "\t;,") || isWholeKey(line) {
			most += score(line)
		}
	}
	for _, comma := range "\t;," {
		total := 0
		for row, err := range csvRows("", strings.NewReader(sample), comma) {
			for _, cell := range row.cells {
				if err == nil && len(row.cells) > 1 {
					total += score(cell)
				}
			}
		}
		if total > most || most == 0 && best == 0 && s.Column != "" && strings.ContainsRune(sample, comma) {
			best, most = comma, total
		}
	}
	return best
}

// heading measures a list's header, with any title above it. Only a line that
// names the keys is a header: any other could be a key gone wrong.
func (s *Scanner) heading(sample string) (size, rows int, aboutKeys bool) {
	offset, row := 0, 0
	for line := range strings.Lines(sample) {
		if looksLikeKey(line) {
			return size, rows, true
		}
		offset, row = offset+len(line), row+1
		if namesColumn(line) || namesList(line) || s.Column != "" && sameName(line, s.Column) {
			size, rows = offset, row
		}
		if mostlyDigits(line) {
			break
		}
	}
	for line := range strings.Lines(sample[offset:]) {
		aboutKeys = aboutKeys || looksLikeKey(line)
	}
	return size, rows, aboutKeys
}

// csvRows reads delimited text leniently, as spreadsheets do, within the limit on a line.
func csvRows(file string, r io.Reader, comma rune) rows {
	return func(yield func(row, error) bool) {
		const readAhead = 8 << 10
		window := &io.LimitedReader{R: r}
		reader := csv.NewReader(window)
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = comma, -1, true
		for line := 0; ; {
			window.N = int64(input.MaxLine) + readAhead
			start := reader.InputOffset()
			cells, err := reader.Read()
			if len(cells) > 0 {
				line, _ = reader.FieldPos(0)
			}
			switch {
			case window.N == 0 || reader.InputOffset()-start > int64(input.MaxLine)+2:
				err = input.LongLine(file, max(line, 1))
			case errors.Is(err, io.EOF):
				return
			case err == nil && swallowedRows(cells, comma):
				err = fault.BadInput.New("keys.open_quote", "file", input.Name(file), "row", line)
			}
			if !yield(row{line, cells}, err) || err != nil {
				return
			}
		}
	}
}

// swallowedRows reports a quote that was never closed, and took later rows and their keys into its cell.
func swallowedRows(cells []string, comma rune) bool {
	for _, cell := range cells {
		_, later, _ := strings.Cut(cell, "\n")
		for line := range strings.Lines(later) {
			for part := range strings.SplitSeq(line, string(comma)) {
				if len(part) < len(line) && isWholeKey(part) {
					return true
				}
			}
		}
	}
	return false
}
