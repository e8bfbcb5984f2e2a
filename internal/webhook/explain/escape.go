package explain

import (
	"bytes"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// An escaping is a set of characters that JSON lets a serializer write either
// way, and the choices that serializers make about them.
type escaping struct {
	marks              string // the ASCII characters; with none, every character beyond ASCII
	choices            []choice
	escaped, unescaped Cause
}

// A choice escapes some of an escaping's characters, and writes the rest as they are.
type choice struct {
	marks  string // "*" for all of them
	digits string
}

const lowerHex, upperHex = "0123456789abcdef", "0123456789ABCDEF"

func accents() escaping {
	return escaping{"", []choice{{}, {"*", lowerHex}, {"*", upperHex}}, AccentsEscaped, AccentsUnescaped}
}

func slashes() escaping {
	return escaping{"/", []choice{{}, {"*", lowerHex}}, SlashesEscaped, SlashesUnescaped}
}

// html has the choices of Go, Gson and .NET.
func html() escaping {
	return escaping{"<>&='+", []choice{{}, {"<>&", lowerHex}, {"<>&='", lowerHex}, {"<>&'+", upperHex}}, HTMLEscaped, HTMLUnescaped}
}

// A direction is which end of a move holds the signed bytes, since a cause is named for the other end.
type direction bool

const (
	towardSigned   direction = true
	awayFromSigned direction = false
)

func reescapings(way direction) []layer {
	return []layer{oneOf(accents().reescape(way)), oneOf(slashes().reescape(way)), oneOf(html().reescape(way))}
}

func (e escaping) reescape(way direction) move {
	return func(c candidate, offer func(Cause, candidate)) {
		for _, choice := range e.choices {
			body, applies := e.apply(c.body, choice)
			if !applies {
				return
			}
			cause := e.unescaped
			switch {
			case len(body) == len(c.body): // no escape came or went
				cause = EscapeCase
			case len(body) < len(c.body) == bool(way):
				cause = e.escaped
			}
			offerBody(c, cause, body, offer)
		}
	}
}

func unescapeAccents(body []byte) []byte {
	if !bytes.Contains(body, []byte(`\u`)) {
		return nil
	}
	body, _ = accents().apply(body, choice{})
	return body
}

// apply rewrites the escaping's characters inside strings, and reports whether there were any.
func (e escaping) apply(text []byte, c choice) (out []byte, applies bool) {
	var mine [256]bool
	for i := range mine {
		mine[i] = i == '"' || i == '\\' || e.marks == "" && i >= utf8.RuneSelf
	}
	for _, mark := range []byte(e.marks) {
		mine[mark] = true
	}

	copied, inString := 0, false
	for i := 0; i < len(text); i++ {
		if !mine[text[i]] {
			continue
		}
		if text[i] == '"' {
			inString = !inString
			continue
		}
		r, size := nextCharacter(text[i:])
		if inString && r != utf8.RuneError && e.covers(r) {
			if out == nil {
				out = make([]byte, 0, len(text)+len(text)/8)
			}
			out, copied = c.write(append(out, text[copied:i]...), r), i+size
		}
		i += size - 1
	}
	if out == nil {
		return nil, false
	}
	return append(out, text[copied:]...), true
}

func (e escaping) covers(r rune) bool {
	if e.marks == "" {
		return r >= utf8.RuneSelf
	}
	return strings.ContainsRune(e.marks, r)
}

func (c choice) write(out []byte, r rune) []byte {
	switch {
	case c.marks != "*" && !strings.ContainsRune(c.marks, r):
		return utf8.AppendRune(out, r)
	case r == '/':
		return append(out, `\/`...)
	}
	for _, unit := range utf16.AppendRune(make([]uint16, 0, 2), r) {
		out = append(out, '\\', 'u', c.digits[unit>>12], c.digits[unit>>8&15], c.digits[unit>>4&15], c.digits[unit&15])
	}
	return out
}

// nextCharacter reads a character that may be escaped. An escape that no
// serializer has a choice about, or a broken one, is utf8.RuneError.
func nextCharacter(text []byte) (r rune, size int) {
	if text[0] != '\\' || len(text) < 2 {
		return utf8.DecodeRune(text)
	}
	if text[1] == '/' {
		return '/', 2
	}
	unit, ok := codeUnit(text)
	if !ok {
		return utf8.RuneError, 2
	}
	if !utf16.IsSurrogate(unit) {
		return unit, 6
	}
	if low, ok := codeUnit(text[6:]); ok {
		return utf16.DecodeRune(unit, low), 12
	}
	return utf8.RuneError, 6
}

func codeUnit(text []byte) (rune, bool) {
	if len(text) < 6 || text[0] != '\\' || text[1] != 'u' {
		return 0, false
	}
	unit, err := strconv.ParseUint(string(text[2:6]), 16, 16)
	return rune(unit), err == nil
}
