package keyscan

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// readText reads a plain list or a delimited table, whichever its head shows it to be.
func (s *Scanner) readText(ctx context.Context, file input.File, r io.Reader, head []byte) error {
	cut := len(head) == input.HeadSize
	if firstLineEndsInCR(head) {
		r = table.LineFeeds(r)
		head, _ = io.ReadAll(table.LineFeeds(bytes.NewReader(head)))
	}
	if cut {
		head = head[:bytes.LastIndexByte(head, '\n')+1]
	}
	sample := firstLines(head, table.SampleSize)
	comma := s.delimiter(sample)
	if comma == 0 {
		return s.readLines(ctx, file, r, sample)
	}
	return s.readTable(ctx, Place{File: file.Name}, closedQuotes(table.CSV(r, file.Name, comma), file.Name, comma))
}

// readLines finds a list's header. A list is a table of one column, read faster.
func (s *Scanner) readLines(ctx context.Context, file input.File, r io.Reader, sample string) error {
	var lines []table.Row
	var keys, hidden bool
	for line := range strings.Lines(sample) {
		lines = append(lines, table.Row{Number: len(lines) + 1, Cells: []string{line}})
		isKey := holdsKey(line)
		keys = keys || isKey
		hidden = hidden || !isKey && hasKeyInside([]byte(line))
	}
	if hidden || !keys && file.Named && strings.TrimSpace(sample) != "" {
		s.warn(msg.KeysNoList(input.Name(file.Name)))
	}
	if !keys && !file.Named {
		return nil
	}

	header := s.headerRow(lines, []int{0})
	isChosen := header >= 0 && table.SameName(lines[header].Cell(0), s.Column)
	if s.Column != "" && s.Column != "1" && !isChosen {
		return fault.Usage.New(msg.TableNoSuchColumn(input.Name(file.Name), s.Column, []string{"1"}))
	}
	heading := lines[:header+1]
	if header < 0 {
		heading = aboveLinks(lines)
		s.skipAll(file.Name, heading)
	}
	_, err := io.CopyN(io.Discard, r, int64(len(firstLines([]byte(sample), len(heading)))))
	if err != nil {
		return err
	}
	return s.readList(ctx, file.Name, r, heading, chunkSize)
}

// aboveLinks returns the lines of words over a list of QR links or file names. Over
// plain keys such a line may stand for one that is missing, and so is checked.
func aboveLinks(lines []table.Row) []table.Row {
	first := slices.IndexFunc(lines, func(r table.Row) bool {
		cell := r.Cell(0)
		return cell != "" && (!isWords(cell) || isLink(cell) || holdsKey(cell))
	})
	if first < 0 || !isLink(lines[first].Cell(0)) || !holdsKey(lines[first].Cell(0)) {
		return nil
	}
	return lines[:first]
}

// isLink reports a QR code's text, with or without its scheme, or a file's name.
func isLink(cell string) bool {
	isQRCode := strings.Contains(cell, "://") || strings.Contains(cell, "?") && strings.Contains(cell, "=") ||
		strings.Contains(cell, "|") && isWholeKey(cell)
	return isQRCode || hasExtension(cell) || namesKey(cell)
}

func (s *Scanner) skipAll(file string, lines []table.Row) {
	for _, line := range lines {
		if line.Filled() > 0 {
			s.skip(Place{File: file, Row: line.Number}, NoData)
		}
	}
}

func firstLineEndsInCR(head []byte) bool {
	line, _, _ := bytes.Cut(head, []byte("\n"))
	return bytes.ContainsRune(bytes.TrimRight(line, "\r"), '\r')
}

func firstLines(text []byte, n int) string {
	end := 0
	for line := range bytes.Lines(text) {
		if n == 0 {
			break
		}
		n--
		end += len(line)
	}
	return string(text[:end])
}

func isKeyAlone(line string) bool {
	return !strings.ContainsAny(line, table.Delimiters) && isWholeKey(line)
}

// closedQuotes ends a table at a quote that was never closed, and took later rows and their keys into its cell.
func closedQuotes(all table.Rows, file string, comma rune) table.Rows {
	swallowed := func(cell string) bool {
		_, later, found := strings.Cut(cell, "\n")
		return found && hasRowOfKeys(later, string(comma))
	}
	return func(yield func(table.Row, error) bool) {
		for row, err := range all {
			if err == nil && slices.ContainsFunc(row.Cells, swallowed) {
				err = fault.BadInput.New(msg.TableOpenQuote(input.Name(file), row.Number))
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
	}
}

func hasRowOfKeys(text, comma string) bool {
	for line := range strings.Lines(text) {
		cells := strings.Split(line, comma)
		if len(cells) > 1 && slices.ContainsFunc(cells, holdsKey) {
			return true
		}
	}
	return false
}
