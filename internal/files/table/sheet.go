package table

import (
	"context"
	"errors"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

const maxColumns = 1 << 14 // Excel's own limit

// Rows streams one sheet.
func (b *Workbook) Rows(ctx context.Context, sheet Sheet) Rows {
	return func(yield func(Row, error) bool) {
		stopped := errors.New("stopped")
		s := sheetReader{book: b}
		err := b.walk(ctx, sheet.part, func(open []input.Element) error {
			e := &open[len(open)-1]
			switch e.Name {
			case "c":
				return s.endCell(e)
			case "row":
				if !yield(s.endRow(e), nil) {
					return stopped
				}
			default:
				gatherText(&s.text, open)
			}
			return nil
		})
		if err != nil && !errors.Is(err, stopped) {
			yield(Row{}, err)
		}
	}
}

type sheetReader struct {
	book *Workbook
	row  Row
	size int
	next int // the column of a cell that does not say its own
	text strings.Builder
}

func (s *sheetReader) endRow(e *input.Element) Row {
	row := s.row
	row.Number++
	if n, err := strconv.Atoi(e.Attribute("r")); err == nil {
		row.Number = n
	}
	row.Hidden, _ = strconv.ParseBool(e.Attribute("hidden"))
	*s = sheetReader{book: s.book, row: Row{Number: row.Number}}
	return row
}

func (s *sheetReader) endCell(e *input.Element) error {
	column := columnOf(e.Attribute("r"), s.next)
	kind := e.Attribute("t")
	value, known := s.book.cellText(kind, s.text.String())
	if !known || column < 0 || column >= maxColumns {
		return s.book.damaged(e.Attribute("r"))
	}
	s.text.Reset()
	s.next = column + 1
	if value == "" {
		return nil
	}
	s.size += len(value)
	if s.size > int(input.MaxLine) {
		return input.LongLine(s.book.archive.Name, s.row.Number+1)
	}
	s.row.set(column, value)
	switch kind {
	case "", "n":
		style, _ := strconv.Atoi(e.Attribute("s")) // the first, unless it says
		s.row.numbers = append(s.row.numbers, number{column: column, style: style})
	case "b", "d", "e": // a truth value, a date or an error
		s.row.numbers = append(s.row.numbers, number{column: column, style: noStyle})
	}
	return nil
}

// columnOf reads the letters of a reference such as AB7.
func columnOf(reference string, otherwise int) int {
	letters := strings.TrimRight(reference, "0123456789")
	if letters == "" {
		return otherwise
	}
	column := 0
	for _, letter := range letters[:min(len(letters), 4)] {
		column = column*26 + int(letter-'A') + 1
	}
	return column - 1
}

func (b *Workbook) cellText(kind, value string) (text string, known bool) {
	switch {
	case kind == "s" && value != "":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(b.offsets)-1 {
			return "", false
		}
		value = string(b.shared[b.offsets[index]:b.offsets[index+1]])
	case kind == "" || kind == "n":
		// A number holds 15 digits, however many were written. Show it as the spreadsheet will.
		if n, err := strconv.ParseFloat(value, 64); err == nil && n >= 1e30 {
			value = strconv.FormatFloat(n, 'E', -1, 64)
		}
	}
	return unescaped(value), true
}

// unescaped reads _x000D_, which is how a workbook spells the carriage return that pasted text often ends with.
func unescaped(text string) string {
	var plain strings.Builder
	for {
		before, after, found := strings.Cut(text, "_x")
		if !found || len(after) < len("000D_") {
			break
		}
		plain.WriteString(before)
		code, err := strconv.ParseUint(after[:4], 16, 16)
		if err != nil || after[4] != '_' {
			plain.WriteString("_x")
			text = after
			continue
		}
		plain.WriteRune(rune(code))
		text = after[len("000D_"):]
	}
	return plain.String() + text
}
