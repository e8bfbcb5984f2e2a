package fiscalxml

import (
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/files/singlebyte"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// encodingFixes turn each value back into bytes, and read those in another encoding.
func encodingFixes(s decoding) []fix {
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
	as := func(read func([]byte) []byte) fix {
		return each(WrongEncoding, func(text string) string {
			if raw := singlebyte.Narrow([]byte(text)); raw != nil {
				return string(read(raw))
			}
			return text
		})
	}
	return []fix{each(WrongEncoding, asUTF8), as(singlebyte.FromWindows1252), as(singlebyte.FromLatin1), twice}
}

// asUTF8 makes "São" of "SÃ£o", and leaves what cannot be such a misreading.
func asUTF8(text string) string {
	if raw := singlebyte.Narrow([]byte(text)); raw != nil && utf8.Valid(raw) {
		return string(raw)
	}
	return text
}
