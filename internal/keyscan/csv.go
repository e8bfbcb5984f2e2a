package keyscan

import (
	"encoding/csv"
	"errors"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// csvRows reads delimited text leniently, as spreadsheets do, within the limit on a line.
func csvRows(file string, r io.Reader, comma rune) rows {
	return func(yield func(row, error) bool) {
		const readAhead = 8 << 10
		window := &io.LimitedReader{R: r}
		reader := csv.NewReader(window)
		reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = comma, -1, true
		reader.TrimLeadingSpace = comma != '\t' // it would take an empty cell's tab for space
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
				err = fault.BadInput.New(msg.KeysOpenQuote(input.Name(file), line))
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
				if len(part) < len(line) && looksLikeKey(part) {
					return true
				}
			}
		}
	}
	return false
}
