package xmldoc

import (
	"iter"
	"strings"
)

// Asides yields what the comments, instructions and CDATA sections of a well-formed
// text hold: the places where something may look like a tag, and be none.
func Asides(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := 0; ; {
			next := strings.IndexAny(text[at:], "!?")
			if next < 0 {
				return
			}
			at += next + 1
			if start := at - len("<!"); start >= 0 && text[start] == '<' {
				t := markupAt(text[start:])
				if !yield(t.body) {
					return
				}
				at = max(at, start+len(t.raw))
			}
		}
	}
}

// TagNames yields the local name of whatever looks like a start tag, in a text that need not be XML.
func TagNames(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		_, rest, _ := strings.Cut(text, "<")
		for tag := range strings.SplitSeq(rest, "<") {
			if _, local := splitName(tag[:nameLength(tag)]); local != "" && !yield(local) {
				return
			}
		}
	}
}
