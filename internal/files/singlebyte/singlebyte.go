// Package singlebyte makes and undoes the misreadings between UTF-8 and the two
// code pages that Brazil's older tools use. It is for proving why a signature
// failed; reading a user's file is the job of package input.
package singlebyte

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
)

// Narrow writes each character of UTF-8 text as its one byte in Latin-1 or Windows-1252.
// It returns nil if there is nothing to change, or a character that neither has.
func Narrow(text []byte) []byte {
	if utf8.RuneCount(text) == len(text) {
		return nil
	}
	raw := make([]byte, 0, len(text))
	for _, r := range string(text) {
		b, ok := byte(r), r <= 0xff
		if !ok {
			b, ok = charmap.Windows1252.EncodeRune(r)
		}
		if !ok {
			return nil
		}
		raw = append(raw, b)
	}
	return raw
}

// FromLatin1 reads each byte as one character.
func FromLatin1(raw []byte) []byte { return widen(raw, charmap.ISO8859_1) }

// FromWindows1252 reads each byte as one character. Like Windows, it reads the five
// that the code page lacks as Latin-1 does, so that [Narrow] gives them back.
func FromWindows1252(raw []byte) []byte { return widen(raw, charmap.Windows1252) }

func widen(raw []byte, page *charmap.Charmap) []byte {
	text := make([]byte, 0, len(raw)+len(raw)/8)
	for _, b := range raw {
		r := page.DecodeByte(b)
		if r == utf8.RuneError {
			r = rune(b)
		}
		text = utf8.AppendRune(text, r)
	}
	return text
}
