package capture

import (
	"errors"
	"io"
	"strings"
)

// The bounds of one command. A parsed word takes a hundred times its two bytes, and the parser has no limit on nesting.
const (
	mostWords = 100_000
	deepest   = 100
)

var (
	errTooManyWords = errors.New("capture: too many words")
	errTooDeep      = errors.New("capture: nested too deep")
)

// A guard follows the shell's quoting, to stop the parser before one statement can overflow its stack or fill memory.
type guard struct {
	io.Reader
	words int // roughly, since the last statement

	quote    byte   // what ends the quotes or the comment that is open, if any
	outer    []byte // the quote around each bracket that is open
	escapes  bool   // a backslash escapes in the single quotes that are open
	escaped  bool
	previous byte
	lost     bool // a here-document or a backquote has rules of its own, so no quote is trusted after one
}

func (g *guard) Read(p []byte) (int, error) {
	if len(g.outer) > deepest {
		return 0, errTooDeep
	}
	if g.words > mostWords {
		return 0, errTooManyWords
	}
	n, err := g.Reader.Read(p)
	for _, b := range p[:n] {
		g.note(b)
		g.previous = b
	}
	return n, err
}

func (g *guard) note(b byte) {
	substitutes := g.previous == '$' && isOneOf(b, "({[")
	switch {
	case g.lost:
		g.count(b)
	case g.escaped:
		g.escaped = false
	case b == '\\' && g.quote != '\n' && (g.quote != '\'' || g.escapes):
		g.escaped = true
	case g.quote != 0 && b == g.quote:
		g.quote = 0
	case g.quote == '\'' || g.quote == '\n':
	case b == '`', g.quote == 0 && b == '<' && g.previous == '<':
		g.lost = true
	case substitutes, g.quote == 0 && b == '(':
		g.outer = append(g.outer, g.quote)
		g.quote = 0
	case g.quote == 0:
		g.noteUnquoted(b)
	case b == '$':
		g.words++
	}
}

func (g *guard) noteUnquoted(b byte) {
	g.count(b)
	switch last := len(g.outer) - 1; {
	case b == '\'' || b == '"':
		g.quote, g.escapes = b, g.previous == '$'
	case b == '#' && isOneOf(g.previous, "\x00"+gaps):
		g.quote = '\n'
	case isOneOf(b, ")}]") && last >= 0:
		g.quote, g.outer = g.outer[last], g.outer[:last]
	}
}

const gaps = " \t\r\n"

// count takes any sign for the start of another node, as it may be in arithmetic.
func (g *guard) count(b byte) {
	if isOneOf(b, gaps) && !isOneOf(g.previous, gaps) || isOneOf(b, "|&<>;$`'\"({[!~+-=?*,") {
		g.words++
	}
}

func isOneOf(b byte, set string) bool { return strings.IndexByte(set, b) >= 0 }
