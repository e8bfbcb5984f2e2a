package fiscalxml

import (
	"bytes"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/singlebyte"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A source is one XML text: a file, or one that is packed inside it.
type source struct {
	text string
	decoding

	pasted bool       // the root is ours, and the file's roots are its children
	roots  []decoding // of each of those
	stray  []Mention  // the text around them
}

// A decoding is how bytes were made text.
type decoding struct {
	transcoded bool    // the file is not Unicode, by its own word
	flaws      []Cause // what had to be undone to read it at all, so that no strict reader accepts it
	guessed    bool    // it is not the UTF-8 that it claims, and was read as Windows-1252
}

// Sniff reports whether an input [IsXML], and returns a reader of the whole of it.
// It makes one read, and so never waits on a stream that has sent a short JSON value.
func Sniff(r io.Reader) (whole io.Reader, xml bool) {
	head := make([]byte, 8<<10)
	n, _ := r.Read(head) // the next read meets the error again
	head = head[:n]
	if file, ok := r.(io.Seeker); ok {
		// A file stays a file, so that one too large is refused by its size.
		if _, err := file.Seek(int64(-n), io.SeekCurrent); err == nil {
			return r, IsXML(head)
		}
	}
	return io.MultiReader(bytes.NewReader(head), r), IsXML(head)
}

// IsXML reports whether a file starts as XML does, or has fiscal XML after other
// text. XML in a JSON string or a CSV cell has its quotes escaped, and is not taken for it.
func IsXML(head []byte) bool {
	if startsAsXML(head) {
		return true
	}
	text, _ := narrow(head)
	return slices.ContainsFunc(
		[]string{`<?xml version="1`, `<?xml version='1`, `xmlns="http://www.portalfiscal.inf.br/`, `xmlns="` + nationalNamespace},
		func(mark string) bool { return strings.Contains(text, mark) })
}

func startsAsXML(data []byte) bool {
	const marksAndSpace = "\xef\xbb\xbf\xfe\xff\x00" + xmldoc.Spaces
	for _, b := range data {
		if strings.IndexByte(marksAndSpace, b) < 0 {
			return b == '<'
		}
	}
	return false
}

// narrow makes UTF-8 of UTF-16, which it knows as the XML standard does: by its
// mark, or by the zero beside the first character. Other bytes stay as they are.
func narrow(data []byte) (text string, wide bool) {
	switch string(data[:min(len(data), 2)]) {
	case "\xff\xfe", "<\x00":
		data, wide = input.DecodeAs(data, "utf-16le")
	case "\xfe\xff", "\x00<":
		data, wide = input.DecodeAs(data, "utf-16be")
	}
	return strings.TrimRight(strings.TrimPrefix(string(data), "\ufeff"), "\x00"), wide
}

// decodeWhole reads a file in the encoding that it names.
func decodeWhole(name, text string, wide bool) (source, error) {
	trimmed := strings.TrimLeft(text, xmldoc.Spaces)
	label, declared := xmldoc.DeclaredEncoding(trimmed)
	if !declared || len(trimmed) == len(text) {
		return decode(name, text, label, wide)
	}
	s, err := decode(name, trimmed, label, wide)
	s.flaws = append(s.flaws, Indentation)
	return s, err
}

// decode reads a text in the encoding with a label. The signature is over characters, not bytes.
func decode(name, text, label string, wide bool) (source, error) {
	s, lower := source{text: text}, strings.ToLower(label)
	saysUTF8, saysUTF16 := lower == "" || lower == "utf-8" || lower == "utf8", strings.HasPrefix(lower, "utf-16")
	switch {
	case wide && (saysUTF16 || saysUTF8): // PowerShell writes the second, and xmlsec1 goes by the mark
		return s, nil
	case wide, saysUTF16: // .NET says UTF-16 of UTF-8
		s.flaws = append(s.flaws, WrongEncoding)
	case !saysUTF8:
		decoded, known := input.DecodeAs([]byte(text), label)
		if !known {
			return source{}, fault.BadInput.New(msg.XMLUnknownEncoding(input.Name(name), keep(label)))
		}
		if strings.HasSuffix(lower, "ascii") && string(decoded) != text { // which was read as Latin-1
			s.flaws = append(s.flaws, WrongEncoding)
		}
		s.text, s.transcoded = string(decoded), true
		return s, nil
	}
	if !utf8.ValidString(text) {
		s.text, s.guessed = string(singlebyte.FromWindows1252([]byte(text))), true
		s.flaws = append(s.flaws, WrongEncoding)
	}
	return s, nil
}
