package draft

import (
	"bytes"
	"strings"
)

// These find where JSON values end, in text that may not be valid. Checking it is left to a parser.

const space = " \t\r\n"

// A form is how a file holds its documents.
type form int

const (
	single form = iota // or none: it is also the form of what is not JSON
	array
	sequence
)

func formOf(text []byte) form {
	start := skipSpace(text, 0)
	switch {
	case startsWith(text, start, '['):
		return array
	case !startsWith(text, start, '{'):
		return single
	}
	end := endOfValue(text, start, false)
	after := skipSpace(text, end)
	ownLine := endOfLine(text, start) >= end && endOfLine(text, start) < after
	if startsWith(text, after, '{') || ownLine && after < len(text) {
		return sequence
	}
	return single
}

// startsMany reports whether the head of a file holds a whole document, in a form that has more.
func startsMany(head []byte) bool {
	start := skipSpace(head, 0)
	if startsWith(head, start, '[') {
		start = skipSpace(head, start+1)
		return startsWith(head, start, '{') && endOfValue(head, start, false) < len(head)
	}
	return formOf(head) == sequence
}

func startsWith(text []byte, at int, c byte) bool { return at < len(text) && text[at] == c }

func skipSpace(text []byte, at int) int { return len(text) - len(bytes.TrimLeft(text[at:], space)) }

func endOfLine(text []byte, at int) int {
	if length := bytes.IndexByte(text[at:], '\n'); length >= 0 {
		return at + length
	}
	return len(text)
}

// endOfValue returns the offset after the value at start, or after its first line if that was cut short.
// With byLine, the document before this one had a line to itself.
func endOfValue(text []byte, start int, byLine bool) int {
	depth := 0
	inString := false
	firstLine := true
	for at := start; at < len(text); at++ {
		c := text[at]
		if c == '\n' && firstLine {
			if isCutShort(text[start:at], text[at:], inString, byLine) {
				return at
			}
			firstLine = false
		}
		switch {
		case inString && c == '\\' && !startsWith(text, at+1, '\n'):
			at++
		case c == '"':
			inString = !inString
		case inString:
		case depth == 0 && strings.IndexByte(",]}"+space, c) >= 0:
			return at
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
			if depth == 0 {
				return at + 1
			}
		}
	}
	return len(text)
}

// isCutShort reports whether the line after an unfinished one starts another document.
func isCutShort(line, rest []byte, inString, byLine bool) bool {
	line = bytes.TrimRight(line, space)
	if !startsWith(bytes.TrimLeft(rest, "\r\n"), 0, '{') {
		return false
	}
	// After these an object could go on, so it takes the line before to tell.
	mayGoOn := !inString && strings.IndexByte("[,:", line[len(line)-1]) >= 0
	return !mayGoOn || byLine
}
