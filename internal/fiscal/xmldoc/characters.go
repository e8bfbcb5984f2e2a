package xmldoc

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// What XML 1.0 says of characters, names and references.

// Spaces are the characters that XML counts as white space.
const Spaces = " \t\r\n"

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' || b == '\r' }

func isBlank(text string) bool { return strings.TrimLeft(text, Spaces) == "" }

func isLegal(r rune) bool {
	if r < ' ' {
		return r >= 0 && isSpace(byte(r))
	}
	return utf8.ValidRune(r) && r != 0xfffe && r != 0xffff
}

// firstIllegal returns the offset of the first character that XML forbids, or -1.
func firstIllegal(text string) int {
	for i := 0; i < len(text); i++ {
		if b := text[i]; b >= ' ' && b < utf8.RuneSelf {
			continue
		}
		r, size := utf8.DecodeRuneInString(text[i:])
		if !isLegal(r) || r == utf8.RuneError && size == 1 {
			return i
		}
		i += size - 1
	}
	return -1
}

func isLetter(b byte) bool { return b|0x20-'a' < 26 || b == '_' || b >= utf8.RuneSelf }

// nameLength counts the bytes that can be part of a name. It takes in all that are not ASCII.
func nameLength(text string) int {
	for i := range len(text) {
		if b := text[i]; !isLetter(b) && (b < '-' || b > ':' || b == '/') {
			return i
		}
	}
	return len(text)
}

// isName judges what nameLength has measured.
func isName(name string) bool { return name != "" && isLetter(name[0]) }

func isQualifiedName(name string) bool {
	_, local := splitName(name)
	return isName(name) && isName(local) && strings.IndexByte(local, ':') < 0
}

func splitName(name string) (prefix, local string) {
	if before, after, found := strings.Cut(name, ":"); found {
		return before, after
	}
	return "", name
}

// reference reads the name or number after an "&". Without a DTD there are five names.
func reference(text string) (r rune, rest string, ok bool) {
	name, rest, closed := strings.Cut(text, ";")
	switch name {
	case "amp":
		return '&', rest, closed
	case "lt":
		return '<', rest, closed
	case "gt":
		return '>', rest, closed
	case "quot":
		return '"', rest, closed
	case "apos":
		return '\'', rest, closed
	}
	digits, isNumber := strings.CutPrefix(name, "#")
	base := 10
	if hex, isHex := strings.CutPrefix(digits, "x"); isHex {
		digits, base = hex, 16
	}
	code, err := strconv.ParseUint(digits, base, 21)
	return rune(code), rest, closed && isNumber && err == nil && isLegal(rune(code))
}

func validReferences(text string) bool {
	for {
		_, after, found := strings.Cut(text, "&")
		if !found {
			return true
		}
		_, rest, ok := reference(after)
		if !ok {
			return false
		}
		text = rest
	}
}

// resolve replaces the references of a text in which all are valid.
func resolve(text string) string {
	if strings.IndexByte(text, '&') < 0 {
		return text
	}
	var out strings.Builder
	for {
		before, after, found := strings.Cut(text, "&")
		out.WriteString(before)
		if !found {
			return out.String()
		}
		r, rest, _ := reference(after)
		out.WriteRune(r)
		text = rest
	}
}

func unixLines(text string) string {
	if strings.IndexByte(text, '\r') < 0 {
		return text
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
}
