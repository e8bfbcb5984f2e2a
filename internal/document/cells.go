package document

import (
	"bufio"
	"bytes"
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
	c := cursor{comma: t.comma}
	rows.Split(func(data []byte, atEOF bool) (advance int, row []byte, err error) {
		found := c.seek(data, "\r\n")
		switch rest := data[c.at:]; {
		case len(data) == 0, !atEOF && (!found || string(rest) == "\r"):
			return 0, nil, nil
		case bytes.HasPrefix(rest, []byte("\r\n")):
			advance = c.at + 2
		default:
			advance = min(c.at+1, len(data))
		}
		row, c = data[:c.at], cursor{comma: t.comma}
		return advance, row, nil
	})
	return rows
}

// A cursor moves through a row, and keeps its place while more of the row arrives.
type cursor struct {
	comma          byte // 0 in a plain list, where quotes hide nothing
	at             int
	quoted, inText bool // a quote in the middle of a cell's text opens nothing
}

// seek stops at the first of the stops that is outside quotes, or else at the end.
func (c *cursor) seek(row []byte, stops string) (found bool) {
	for ; c.at < len(row); c.at++ {
		switch b := row[c.at]; {
		case b == '"' && c.comma != 0 && !c.inText:
			c.quoted = !c.quoted // a doubled quote closes and opens again
		case c.quoted:
		case strings.IndexByte(stops, b) >= 0:
			return true
		case b != ' ':
			c.inText = b != c.comma
		}
	}
	return false
}

// cells splits a row, and leaves each cell its quotes.
func (t idTable) cells(row string) (cells []string) {
	if t.comma == 0 {
		// A spreadsheet saves a list with the empty columns beside it.
		return []string{strings.TrimRight(row, separators+" ")}
	}
	for rest := []byte(row); ; {
		c := cursor{comma: t.comma}
		if !c.seek(rest, string(t.comma)) {
			return append(cells, string(rest))
		}
		cells, rest = append(cells, string(rest[:c.at])), rest[c.at+1:]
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
