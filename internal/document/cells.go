package document

import (
	"bufio"
	"io"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// encoding/csv would not do here. It has no limit on a row and no lone CRs, and it
// either refuses a stray quote or lets it swallow the rows below, ids and all.

// scan reads rows that end in LF, CRLF, or the lone CR of Excel for Mac.
func (t idTable) scan(r io.Reader) *bufio.Scanner {
	rows := bufio.NewScanner(r)
	rows.Buffer(nil, int(input.MaxLine))
	rows.Split(func(data []byte, atEOF bool) (advance int, row []byte, err error) {
		switch end := t.index(data, "\r\n"); {
		case end >= 0 && end+1 < len(data) && string(data[end:end+2]) == "\r\n":
			return end + 2, data[:end], nil
		case end >= 0 && (end+1 < len(data) || atEOF || data[end] == '\n'):
			return end + 1, data[:end], nil
		case atEOF && len(data) > 0:
			return len(data), data, nil
		}
		return 0, nil, nil
	})
	return rows
}

// index finds the first of the stops that is not inside a table's quoted cell, or returns -1.
func (t idTable) index(data []byte, stops string) int {
	quoted, mayOpen := false, true
	for i, c := range data {
		switch {
		case c == '"' && t.comma != 0 && (quoted || mayOpen):
			quoted, mayOpen = !quoted, true // a doubled quote closes and opens again
		case quoted:
		case strings.IndexByte(stops, c) >= 0:
			return i
		default:
			mayOpen = c == t.comma || mayOpen && c == ' '
		}
	}
	return -1
}

// cells splits a row, and leaves each cell its quotes.
func (t idTable) cells(row string) (cells []string) {
	if t.comma == 0 {
		// A spreadsheet saves a list with the empty columns beside it.
		return []string{strings.TrimRight(row, separators+" ")}
	}
	for rest := []byte(row); ; {
		end := t.index(rest, string(t.comma))
		if end < 0 {
			return append(cells, string(rest))
		}
		cells, rest = append(cells, string(rest[:end])), rest[end+1:]
	}
}

// isOpen reports a cell whose quote is never closed.
func isOpen(cell string) bool {
	return strings.HasPrefix(trim(cell), `"`) && strings.Count(cell, `"`)%2 == 1
}

// unquote reads "text", and the ="0042" that keeps a spreadsheet from dropping zeros.
func unquote(cell string) (text string, quoted bool) {
	text = trim(cell)
	inner, opens := strings.CutPrefix(strings.TrimPrefix(text, "="), `"`)
	inner, closes := strings.CutSuffix(inner, `"`)
	if !opens || !closes || strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return text, false
	}
	text, _ = unquote(strings.ReplaceAll(inner, `""`, `"`))
	return text, true
}

// trim also drops what cannot be seen, such as the byte order mark of a file that was joined on.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}
