package fiscalxml

import (
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"github.com/tffiscal-cli/tffiscal/internal/xmldoc"
)

// encodingFixes turn each value back into bytes, and read those in another encoding.
func encodingFixes(s source) []fix {
	each := func(cause Cause, change func(string) string) fix {
		return fix{
			cause: cause,
			text:  func(_ xmldoc.Element, text string) string { return change(text) },
			attr:  func(_ xmldoc.Element, a xmldoc.Attr) (string, bool) { return change(a.Value), true },
		}
	}
	twice := each(Mojibake, func(text string) string { return asUTF8(asUTF8(text)) })
	if !s.transcoded && !s.guessed {
		return []fix{each(Mojibake, asUTF8), twice}
	}
	as := func(page *charmap.Charmap) fix {
		return each(WrongEncoding, func(text string) string {
			if raw, ok := singleBytes(text); ok {
				return widen(raw, page)
			}
			return text
		})
	}
	return []fix{each(WrongEncoding, asUTF8), as(charmap.Windows1252), as(charmap.ISO8859_1), twice}
}

// asUTF8 makes "São" of "SÃ£o", and leaves what cannot be such a misreading.
func asUTF8(text string) string {
	if raw, ok := singleBytes(text); ok && utf8.ValidString(raw) {
		return raw
	}
	return text
}

// singleBytes writes each character as its byte in Latin-1 or Windows-1252. It is false for plain ASCII too.
func singleBytes(text string) (string, bool) {
	if utf8.RuneCountInString(text) == len(text) {
		return "", false
	}
	raw := make([]byte, 0, len(text))
	for _, r := range text {
		b, ok := byte(r), r <= 0xff
		if !ok {
			b, ok = charmap.Windows1252.EncodeRune(r)
		}
		if !ok {
			return "", false
		}
		raw = append(raw, b)
	}
	return string(raw), true
}

// widen reads each byte as a character. Windows reads the five that its code page lacks as Latin-1 does.
func widen(raw string, page *charmap.Charmap) string {
	text := make([]byte, 0, len(raw))
	for i := range len(raw) {
		r := page.DecodeByte(raw[i])
		if r == utf8.RuneError {
			r = rune(raw[i])
		}
		text = utf8.AppendRune(text, r)
	}
	return string(text)
}
