package keyscan

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// readFreeText checks whatever in a text has a key's form. It goes by
// blocks, since a key may run on to the next line, and a line may be a whole file.
func (s *Scanner) readFreeText(ctx context.Context, file string, r io.Reader) error {
	r = table.LineFeeds(r)
	place := Place{File: file, Row: 1}
	var text bytes.Buffer
	for {
		_, readErr := io.CopyN(&text, r, input.HeadSize)
		limit := text.Len()
		if readErr == nil {
			limit = settled(text.Bytes())
		}
		done, err := s.checkText(ctx, place, text.Bytes(), limit)
		if err != nil || errors.Is(readErr, io.EOF) {
			return err
		}
		if readErr != nil {
			return readErr
		}
		place.Row += lineEnds(text.Next(done))
	}
}

// settled returns how much of a block is far enough from its end for any key that starts there
// to be whole. It does not cut a number in two, unless that takes up the block.
func settled(block []byte) int {
	const longestKey = (longestNFSeTypo + 1) * (widestGap + 1)
	start := block[:len(block)-longestKey]
	return cmp.Or(len(bytes.TrimRight(start, "0123456789%")), len(start))
}

func lineEnds(text []byte) int { return bytes.Count(text, []byte("\n")) }

// checkText checks the keys that start before limit, and returns where the next could start.
func (s *Scanner) checkText(ctx context.Context, place Place, text []byte, limit int) (next int, err error) {
	next = limit
	counted := 0
	for start, end := range keysIn(text, limit) {
		next = max(next, end)
		place.Row += lineEnds(text[counted:start])
		counted = start
		if err := s.check(ctx, &Entry{Place: place, Input: text[start:end]}); err != nil {
			return next, err
		}
	}
	return next, ctx.Err()
}

// readFreeCells is readFreeText for each cell of a sheet.
func (s *Scanner) readFreeCells(ctx context.Context, place Place, all table.Rows) error {
	for row, err := range all {
		if err != nil {
			return err
		}
		place.Row = row.Number
		for _, cell := range row.Cells {
			oneLine := bytes.ReplaceAll([]byte(cell), []byte("\n"), []byte(" "))
			if _, err := s.checkText(ctx, place, oneLine, len(oneLine)); err != nil {
				return err
			}
		}
	}
	return nil
}
