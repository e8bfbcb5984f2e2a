package keyscan

import (
	"context"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/table"
)

// readFreeText checks whatever in a text has a key's form, even if it runs on to the next line.
func (s *Scanner) readFreeText(ctx context.Context, file string, r io.Reader) error {
	var text []byte // what is left of one line, and all of the next
	place := Place{File: file}
	for line, err := range table.Lines(table.LineFeeds(r), file) {
		if err != nil {
			_, _ = s.checkText(ctx, place, text, len(text)) // an end to the scan is kept in s.stopped
			return err
		}
		limit := len(text)
		text = append(append(text, line.Cells[0]...), '\n')
		end, err := s.checkText(ctx, place, text, limit)
		if err != nil {
			return err
		}
		text = append(text[:0], text[end:]...)
		place.Row = line.Number
	}
	_, err := s.checkText(ctx, place, text, len(text))
	return err
}

// readFreeCells is readFreeText for each cell of a sheet.
func (s *Scanner) readFreeCells(ctx context.Context, place Place, all table.Rows) error {
	for row, err := range all {
		if err != nil {
			return err
		}
		place.Row = row.Number
		for _, cell := range row.Cells {
			if _, err := s.checkText(ctx, place, []byte(cell), len(cell)); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkText checks the keys that start before limit, and returns where the next could start.
func (s *Scanner) checkText(ctx context.Context, place Place, text []byte, limit int) (next int, err error) {
	next = limit
	for start, end := range keysIn(text, limit) {
		next = max(next, end)
		if err := s.check(ctx, &Entry{Place: place, Input: text[start:end]}); err != nil {
			return next, err
		}
	}
	return next, ctx.Err()
}
