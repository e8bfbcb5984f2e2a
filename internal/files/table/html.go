package table

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// IsHTML reports whether a file that starts with head is a web page or a part of one, and not XML.
func IsHTML(head []byte) bool {
	if !bytes.HasPrefix(bytes.TrimSpace(head), []byte("<")) {
		return false
	}
	tokens := html.NewTokenizer(bytes.NewReader(head))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.StartTagToken || kind == html.SelfClosingTagToken {
			first := tokens.Token().DataAtom
			return first == atom.Html || first != 0 && bytes.Contains(bytes.ToLower(head), []byte("<td"))
		}
	}
	return false
}

// HTML reads the rows of every table in a page as one table, which is how a spreadsheet opens it.
// The text that is in no cell goes to outside, unless that is nil, with the number of the next row.
func HTML(r io.Reader, name string, outside func(text string, row int)) Rows {
	return func(yield func(Row, error) bool) {
		tokens := html.NewTokenizer(r)
		tokens.SetMaxBuf(int(input.MaxLine))
		var g grid
		for {
			kind := tokens.Next()
			token := tokens.Token()
			if kind == html.TextToken && !g.inCell && outside != nil {
				outside(token.Data, g.row.Number+1)
			}
			ended := g.take(kind, token)
			err := tokens.Err()
			if errors.Is(err, html.ErrBufferExceeded) || g.size > int(input.MaxLine) || g.next > maxColumns {
				yield(Row{}, input.LongLine(name, g.row.Number+1))
				return
			}
			if kind == html.ErrorToken && !errors.Is(err, io.EOF) {
				yield(Row{}, input.Unreadable(name, err))
				return
			}
			if ended && !yield(g.endRow(), nil) || kind == html.ErrorToken {
				return
			}
			if token.DataAtom == atom.Tr {
				g.row.Hidden = slices.ContainsFunc(token.Attr, hides)
			}
		}
	}
}

// A grid places cells in their columns. It needs no end tags, which HTML lets a page leave out.
type grid struct {
	row    Row
	size   int
	text   strings.Builder
	inRow  bool
	inCell bool
	hidden bool        // inside a script or a style
	column int         // of the open cell
	next   int         // the first column that the next cell may take
	taken  map[int]int // for a column, the last row that a cell above reaches down to
}

// take reports whether the token ends a row.
func (g *grid) take(kind html.TokenType, token html.Token) (ended bool) {
	switch token.DataAtom {
	case atom.Tr, atom.Table:
		return g.inRow
	case atom.Td, atom.Th:
		g.endCell()
		if kind != html.EndTagToken {
			g.startCell(token)
		}
	case atom.Script, atom.Style:
		g.hidden = kind == html.StartTagToken
	case atom.Br, atom.P, atom.Div:
		g.write(" ")
	}
	if kind == html.TextToken {
		g.write(token.Data)
	}
	return kind == html.ErrorToken && g.inRow
}

func (g *grid) write(text string) {
	if g.inCell && !g.hidden {
		g.text.WriteString(text)
		g.size += len(text)
	}
}

func (g *grid) startCell(token html.Token) {
	for g.taken[g.next] > g.row.Number {
		g.next++
	}
	g.column = g.next
	g.next += span(token, "colspan")
	g.inRow = true
	g.inCell = true

	rows := span(token, "rowspan")
	if rows == 1 {
		return
	}
	if g.taken == nil {
		g.taken = map[int]int{}
	}
	for column := g.column; column < g.next; column++ {
		g.taken[column] = g.row.Number + rows
	}
}

func hides(a html.Attribute) bool {
	return a.Key == "hidden" || a.Key == "style" && strings.Contains(strings.ReplaceAll(a.Val, " ", ""), "display:none")
}

func span(token html.Token, name string) int {
	const widest = 1000 // as in browsers
	for _, attribute := range token.Attr {
		if attribute.Key == name {
			n, _ := strconv.Atoi(strings.TrimSpace(attribute.Val))
			return min(max(n, 1), widest)
		}
	}
	return 1
}

func (g *grid) endCell() {
	if text := strings.Join(strings.Fields(g.text.String()), " "); text != "" {
		g.row.set(g.column, text)
	}
	g.text.Reset()
	g.inCell = false
}

func (g *grid) endRow() Row {
	g.endCell()
	g.row.Number++
	row := g.row
	*g = grid{row: Row{Number: row.Number}, taken: g.taken}
	return row
}
