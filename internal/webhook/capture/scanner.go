package capture

import (
	"strings"

	"github.com/tidwall/gjson"
)

// How a [scanner] reads the value after a name.

// cell reads a table that was copied from a browser: the value is in the next column, or on the next line.
func (s *scanner) cell() []string {
	start, cell := s.rest, s.line()
	if strings.TrimSpace(cell) == "" {
		s.skip("\r").skip("\n")
		cell = s.line()
	} else if cell[0] != '\t' && !strings.HasPrefix(cell, "  ") {
		s.rest = start // a sentence
		return nil
	}
	return []string{strings.TrimSpace(cell)}
}

// list reads strings in brackets, or a slice as Go prints it.
func (s *scanner) list() (values []string) {
	s.skip("[").skip("]string{")
	s.rest = strings.TrimLeft(s.rest, " \t\r\n")
	if !startsQuoted(s.rest) {
		return []string{s.upTo(']')}
	}
	for startsQuoted(s.rest) {
		values = append(values, s.quoted())
		s.rest = strings.TrimLeft(s.rest, ", \t\r\n")
	}
	return values
}

// startsQuoted allows for the b before Python's bytes.
func startsQuoted(text string) bool {
	text = strings.TrimPrefix(text, "b")
	return strings.HasPrefix(text, `"`) || strings.HasPrefix(text, "'")
}

func (s *scanner) quoted() string {
	quote := s.skip("b").take(1)
	if quote == `"` {
		return gjson.Parse(`"` + s.upTo('"') + `"`).Str
	}
	return strings.NewReplacer(`\'`, "'", `\\`, `\`).Replace(s.upTo('\''))
}

// upTo reads as far as a closing mark that no backslash escapes, or the line's end, and moves past the mark.
func (s *scanner) upTo(mark byte) string {
	end := 0
	for ; end < len(s.rest) && s.rest[end] != mark && s.rest[end] != '\n'; end++ {
		if s.rest[end] == '\\' {
			end++
		}
	}
	value := s.take(end)
	s.take(1)
	return value
}

func (s *scanner) line() string {
	if end := strings.IndexAny(s.rest, "\r\n"); end >= 0 {
		return s.take(end)
	}
	return s.take(len(s.rest))
}

func (s *scanner) take(n int) string {
	taken := s.rest[:min(n, len(s.rest))]
	s.rest = s.rest[len(taken):]
	return taken
}

func (s *scanner) skip(prefix string) *scanner {
	s.rest = strings.TrimPrefix(s.rest, prefix)
	return s
}
