package chave

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// readKey finds the characters of a key in text that is not just those, and what keeps them from being one.
func (t *typed) readKey(text []byte) (chars []byte, r Report) {
	text = withoutSymbology(unquote(bytes.TrimSpace(text)))
	if number := bytes.TrimLeftFunc(text, unicode.IsLetter); isScientific(number) || isRounded(number) {
		return nil, Report{Problems: Spreadsheet}
	}
	key := outOfQRCode(withoutDecimals(text))
	t.thousands = thousandsSeparator(key)
	t.read(key)
	chars = t.withoutPrefix()
	r.Length = t.length - (len(t.text()) - len(chars))

	switch {
	case len(text) == 0:
		r.Problems = Empty
	case r.Length == Size && !t.symbols && inAlphabet((*[Size]byte)(chars)):
		r.Key.text = [Size]byte(chars)
	case r.Length == Size:
		r.Problems = Character
	case t.symbols:
		r.Problems = Length | Character
	default:
		r.Problems, r.Warnings = Length, lookAlike(chars, r.Length)
	}
	return chars, r
}

func lookAlike(chars []byte, length int) Findings {
	switch {
	case length == NFSeSize:
		return LikeNFSe
	case length == 36 && allDigits(chars):
		return LikeBarcode
	case (length == 47 || length == 48) && allDigits(chars):
		return LikeBankSlip
	}
	return 0
}

// unquote undoes what keeps a key as text in a spreadsheet: 'KEY, "KEY" or
// ="KEY", which a CSV file quotes once more.
func unquote(text []byte) []byte {
	return bytes.TrimRight(bytes.TrimLeft(text, `="'`), `"'`)
}

// withoutSymbology drops the three characters, such as ]C0 or ]Q1, by which a barcode reader says what it read.
func withoutSymbology(text []byte) []byte {
	if len(text) > 3 && text[0] == ']' && unicode.IsLetter(rune(text[1])) && isDigit(text[2]) {
		return text[3:]
	}
	return text
}

// typed is text without its separators, in upper case. It keeps more characters
// than anything that resembles a key has, and counts the rest.
type typed struct {
	kept    [64]byte
	length  int
	symbols bool // something other than 0-9 and A-Z is among them

	thousands byte // one more separator, if it is not 0
}

func (t *typed) text() []byte { return t.kept[:min(t.length, len(t.kept))] }

func (t *typed) read(text []byte) {
	for len(text) > 0 {
		c, size := text[0], 1
		switch {
		case isDigit(c) || isUpper(c):
		case c >= 'a' && c <= 'z':
			c -= 'a' - 'A'
		default:
			var r rune
			r, size = utf8.DecodeRune(text)
			if isSeparator(r) || c == latin1Space || c == t.thousands && c != 0 {
				text = text[size:]
				continue
			}
			c, t.symbols = '?', true
		}
		if t.length < len(t.kept) {
			t.kept[t.length] = c
		}
		t.length++
		text = text[size:]
	}
}

const latin1Space = 0xa0 // the one that does not break

// isSeparator includes the typographic dashes and invisible marks that come with text copied from a page.
func isSeparator(r rune) bool {
	typographic := r > unicode.MaxASCII && unicode.In(r, unicode.Pd, unicode.Cf)
	return r == '.' || r == '-' || r == '/' || unicode.IsSpace(r) || typographic
}

// withoutPrefix drops the document's name, as it stands before the key in an XML Id.
func (t *typed) withoutPrefix() []byte {
	text := t.text()
	for _, prefix := range [...]string{
		"NFE", "NFCE", "CTE", "MDFE", "DCE", "CFE", "BPE", "NFCOM", "NF3E", "NFAG", "NFGAS", "NFSE", "NFS",
	} {
		if len(text) > len(prefix) && string(text[:len(prefix)]) == prefix {
			return text[len(prefix):]
		}
	}
	return text
}
