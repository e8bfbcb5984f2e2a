package explain

import (
	"bytes"
	"encoding/binary"
	"slices"
	"unicode/utf16"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/singlebyte"
)

// Edits of line endings and text encodings.

const bom = "\ufeff"

func trimEnding(body []byte) []byte {
	if line, ok := bytes.CutSuffix(body, []byte("\n")); ok {
		return bytes.TrimSuffix(line, []byte("\r"))
	}
	return bytes.TrimSuffix(body, []byte("\r"))
}

func toLF(body []byte) []byte {
	if !bytes.Contains(body, []byte("\r\n")) {
		return nil
	}
	return bytes.ReplaceAll(body, []byte("\r\n"), []byte("\n"))
}

func toCRLF(body []byte) []byte {
	if !bytes.Contains(body, []byte("\n")) || bytes.Contains(body, []byte("\r")) {
		return nil
	}
	return bytes.ReplaceAll(body, []byte("\n"), []byte("\r\n"))
}

func joinLines(body []byte) []byte {
	return bytes.ReplaceAll(bytes.ReplaceAll(body, []byte("\r"), nil), []byte("\n"), nil)
}

func trimBOM(body []byte) []byte { return bytes.TrimPrefix(body, []byte(bom)) }

func addBOM(body []byte) []byte { return slices.Concat([]byte(bom), body) }

// fromUTF16 goes by the byte order mark, or else by the zero byte beside JSON's first character.
func fromUTF16(body []byte) []byte {
	if len(body) < 2 || len(body)%2 != 0 {
		return nil
	}
	var text []byte
	switch {
	case body[0] == 0xff && body[1] == 0xfe, body[1] == 0:
		text, _ = input.DecodeAs(body, "utf-16le")
	case body[0] == 0xfe && body[1] == 0xff, body[0] == 0:
		text, _ = input.DecodeAs(body, "utf-16be")
	}
	return trimBOM(text)
}

func toUTF16(body []byte) []byte {
	encoded, _ := binary.Append(nil, binary.LittleEndian, utf16.Encode(bytes.Runes(body))) // its size is fixed
	return encoded
}

func fromLatin1(body []byte) []byte {
	if isASCII(body) {
		return nil
	}
	return singlebyte.FromLatin1(body)
}

func fromWindows1252(body []byte) []byte {
	if isASCII(body) {
		return nil
	}
	return singlebyte.FromWindows1252(body)
}

// ifUTF8 keeps an edit only where it makes UTF-8 of something else, or other
// UTF-8 of UTF-8, so that a repair is not tried on text that cannot need it.
func ifUTF8(before bool, change edit) edit {
	return func(body []byte) []byte {
		if utf8.Valid(body) != before {
			return nil
		}
		if changed := change(body); utf8.Valid(changed) {
			return changed
		}
		return nil
	}
}

// toASCII offers what runtimes make of accents in ASCII: a question mark for
// each character, UTF-16 unit or byte, nothing, or the byte without its top bit.
func toASCII(c candidate, offer func(Cause, candidate)) {
	if isASCII(c.body) {
		return
	}
	for _, text := range [][]byte{c.body, splitSurrogates(c.body), fromLatin1(c.body)} {
		for _, fold := range []func(rune) rune{
			func(rune) rune { return '?' },
			func(rune) rune { return -1 },
			func(rune) rune { return utf8.RuneError },
			func(r rune) rune { return r & 0x7f },
		} {
			offerBody(c, ASCII, bytes.Map(func(r rune) rune {
				if r < utf8.RuneSelf {
					return r
				}
				return fold(r)
			}, text), offer)
		}
	}
}

// splitSurrogates makes two characters of each that .NET holds as two, such as an emoji.
func splitSurrogates(body []byte) []byte {
	var out []byte
	for _, unit := range utf16.Encode(bytes.Runes(body)) {
		out = utf8.AppendRune(out, rune(unit))
	}
	return out
}

func isASCII(text []byte) bool {
	return !slices.ContainsFunc(text, func(b byte) bool { return b >= utf8.RuneSelf })
}
