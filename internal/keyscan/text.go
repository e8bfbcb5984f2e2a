package keyscan

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// readText reads a plain list or a delimited table, whichever its head shows it to be.
func (s *Scanner) readText(ctx context.Context, src source, buffered *bufio.Reader, head []byte) error {
	var r io.Reader = buffered
	if firstLineEndsInCR(head) {
		r, head = carriageReturns{r}, bytes.ReplaceAll(head, []byte("\r"), []byte("\n"))
	}
	if len(head) == headSize {
		head = head[:bytes.LastIndexByte(head, '\n')+1]
	}
	sample := firstLines(head, sampleRows)
	if comma := s.delimiter(sample); comma != 0 {
		return s.readTable(ctx, Place{File: src.name}, csvRows(src.name, r, comma))
	}

	// A list is a table of one column, read faster.
	var lines []row
	for line := range strings.Lines(sample) {
		lines = append(lines, row{len(lines) + 1, []string{line}})
	}
	if !src.named && !slices.ContainsFunc(lines, func(r row) bool { return looksLikeKey(r.cells[0]) }) {
		return nil
	}
	header := s.headerRow(lines, []int{0})
	if s.Column != "" && s.Column != "1" && (header < 0 || !sameName(lines[header].cell(0), s.Column)) {
		return fault.Usage.New(msg.KeysNoSuchColumn(s.Column, []string{"1"}, input.Name(src.name)))
	}
	_, _ = buffered.Discard(len(firstLines(head, header+1)))
	return s.readList(ctx, src.name, r, header+1, chunkSize)
}

func firstLineEndsInCR(head []byte) bool {
	line, _, _ := bytes.Cut(head, []byte("\n"))
	return bytes.ContainsRune(bytes.TrimRight(line, "\r"), '\r')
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

func firstLines(text []byte, n int) string {
	end := 0
	for line := range bytes.Lines(text) {
		if n--; n < 0 {
			break
		}
		end += len(line)
	}
	return string(text[:end])
}

// delimiters are in order of preference. A bar also follows the key in a QR code, where the whole line wins.
const delimiters = "\t;,|"

func isKeyAlone(line string) bool { return !strings.ContainsAny(line, delimiters) && isWholeKey(line) }

// delimiter returns the one under which the most cells read as keys, or 0 if
// whole lines do as well as any.
func (s *Scanner) delimiter(sample string) (best rune) {
	score := func(cell string) int {
		switch {
		case looksLikeKey(cell):
			return 2
		case mentionsKey(cell) || sameName(cell, s.Column):
			return 1
		}
		return 0
	}
	most := 0
	for line := range strings.Lines(sample) {
		// Digits in neighbouring cells can add up to something as long as a key.
		if line = strings.TrimSpace(line); !strings.ContainsAny(line, delimiters) || isWholeKey(line) {
			most += score(line)
		}
	}
	for _, comma := range delimiters {
		if !strings.ContainsRune(sample, comma) {
			continue
		}
		total := 0
		for row, err := range csvRows("", strings.NewReader(sample), comma) {
			for _, cell := range row.cells {
				if err == nil && len(row.cells) > 1 {
					total += score(cell)
				}
			}
		}
		// With no key in sight it may still be a table, whose column is for the user to name.
		tabular := s.Column != "" || strings.Count(sample, string(comma)) >= max(2, strings.Count(sample, "\n"))
		if total > most || most == 0 && best == 0 && tabular {
			best, most = comma, total
		}
	}
	return best
}
