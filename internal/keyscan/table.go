package keyscan

import (
	"context"
	"iter"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// sampleRows is how many rows are looked at to find the header and the key column.
const sampleRows = 500

type row struct {
	number int
	cells  []string
}

type rows = iter.Seq2[row, error]

func (r row) cell(column int) string {
	if column < len(r.cells) {
		return strings.TrimSpace(r.cells[column])
	}
	return ""
}

func (r *row) set(column int, value string) {
	r.cells = append(r.cells, make([]string, max(0, column+1-len(r.cells)))...)
	r.cells[column] = value
}

// filled counts the cells that are not blank.
func (r row) filled() (n int) {
	for i := range r.cells {
		if r.cell(i) != "" {
			n++
		}
	}
	return n
}

// readTable checks the key column in every row below the header that is not blank.
func (s *Scanner) readTable(ctx context.Context, place Place, all rows) error {
	var sample []row
	column, size := -1, 0
	var entry Entry
	check := func(r row) error {
		place.Row = r.number
		entry = Entry{Place: place, Input: append(entry.Input[:0], r.cell(column)...)}
		return s.check(ctx, &entry)
	}
	// start ends the sampling, and checks the rows that it held back.
	start := func() (err error) {
		var header int
		if column, header, err = s.locate(place, sample); err != nil {
			return err
		}
		for _, r := range sample[header+1:] {
			if err := check(r); err != nil {
				return err
			}
		}
		return nil
	}

	for r, err := range all {
		switch {
		case err != nil:
			if column < 0 {
				_ = start() // the rows before the damage still count, and the damage is the news
			}
		case r.filled() == 0:
		case column >= 0:
			err = check(r)
		default:
			sample, size = append(sample, r), size+len(r.cells)+len(strings.Join(r.cells, ""))
			if len(sample) == sampleRows || size > int(input.MaxLine) {
				err = start()
			}
		}
		if err != nil {
			return err
		}
	}
	if column < 0 {
		return start()
	}
	return nil
}
