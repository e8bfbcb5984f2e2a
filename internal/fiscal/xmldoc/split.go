package xmldoc

import (
	"iter"
	"strings"

	"golang.org/x/net/html/atom"
)

// A Piece is a root element, and the text that stands before it. The last piece
// has only text, unless its root never ends.
type Piece struct{ Before, Root string }

// Split cuts up a text that has several roots, or other text around one. It goes
// by ASCII alone, so the pieces may be in different encodings, and it checks none.
func Split(text string) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for {
			start := nextRoot(text)
			if start < 0 {
				yield(Piece{Before: text})
				return
			}
			end, closed := rootEnd(text, start)
			if !yield(Piece{Before: text[:start], Root: text[start:end]}) || !closed {
				return
			}
			text = text[end:]
		}
	}
}

// nextRoot passes over HTML, in which servers print their errors, and whose tags need not close.
func nextRoot(text string) int {
	for at := 0; ; at++ {
		next := strings.IndexByte(text[at:], '<')
		if next < 0 {
			return -1
		}
		at += next
		if strings.HasPrefix(text[at:], "<!--") {
			length := len(markupAt(text[at:]).raw)
			if length == 0 {
				return at // for the parser to refuse
			}
			at += length - 1
		} else if opensRoot(text[at:]) {
			return at
		}
	}
}

func opensRoot(rest string) bool {
	if next := strings.IndexByte(rest[1:], '<'); next >= 0 {
		rest = rest[:next+1]
	}
	switch t := tokenAt(rest, 0); t.kind {
	case doctype: // for the parser to refuse
		return !strings.HasPrefix(strings.ToLower(rest[:min(len(rest), 20)]), "<!doctype html")
	case startTag, emptyTag:
		_, wellFormed := appendAttrs(nil, t.body)
		return wellFormed && isQualifiedName(t.name) && atom.Lookup([]byte(strings.ToLower(t.name))) == 0
	}
	return false
}

func rootEnd(text string, at int) (end int, closed bool) {
	for depth := 0; at < len(text); {
		t := tokenAt(text, at)
		switch t.kind {
		case doctype, unfinished:
			return len(text), false
		case startTag:
			depth++
		case endTag:
			depth--
		}
		if at += len(t.raw); depth == 0 {
			return at, true
		}
	}
	return len(text), false
}
