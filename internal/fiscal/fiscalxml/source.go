package fiscalxml

import (
	"bytes"
	"io"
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
	text       string
	transcoded bool    // the file is not Unicode, by its own word
	flaws      []Cause // what had to be undone to read it at all, so that no strict reader accepts it
	guessed    bool    // it is not the UTF-8 that it claims, and was read as Windows-1252
}

// Sniff reports whether an input starts as XML does, and returns a reader of the whole of it.
// It makes one read, and so never waits on a stream that has sent a short JSON value.
func Sniff(r io.Reader) (whole io.Reader, xml bool) {
	head := make([]byte, 512)
	n, _ := r.Read(head) // the next read meets the error again
	head = head[:n]
	if file, ok := r.(io.Seeker); ok {
		// A file stays a file, so that one too large is refused by its size.
		if _, err := file.Seek(int64(-n), io.SeekCurrent); err == nil {
			return r, isXML(head)
		}
	}
	return io.MultiReader(bytes.NewReader(head), r), isXML(head)
}

func isXML(data []byte) bool {
	const marksAndSpace = "\xef\xbb\xbf\xfe\xff\x00" + xmldoc.Spaces
	for _, b := range data {
		if strings.IndexByte(marksAndSpace, b) < 0 {
			return b == '<'
		}
	}
	return false
}

// decode reads a file in the encoding that it names. The signature is over characters, not bytes.
func decode(name string, data []byte) (source, error) {
	wide := wideEncoding(data)
	if wide != "" {
		data, _ = input.DecodeAs(data, wide)
	}
	s := sourceOf(string(data))
	label, _ := xmldoc.DeclaredEncoding(s.text)
	lower := strings.ToLower(label)
	saysUTF8, saysUTF16 := lower == "" || lower == "utf-8" || lower == "utf8", strings.HasPrefix(lower, "utf-16")
	switch {
	case wide != "" && (saysUTF16 || saysUTF8): // PowerShell writes the second, and xmlsec1 goes by the mark
		return s, nil
	case wide != "", saysUTF16: // .NET says UTF-16 of UTF-8
		s.flaws = append(s.flaws, WrongEncoding)
	case !saysUTF8:
		text, known := input.DecodeAs([]byte(s.text), label)
		if !known {
			return source{}, fault.BadInput.New(msg.XMLUnknownEncoding(input.Name(name), keep(label)))
		}
		if strings.HasSuffix(lower, "ascii") && string(text) != s.text { // which was read as Latin-1
			s.flaws = append(s.flaws, WrongEncoding)
		}
		s.text = string(text)
		s.transcoded = true
		return s, nil
	}
	if !utf8.ValidString(s.text) {
		s.text = string(singlebyte.FromWindows1252([]byte(s.text)))
		s.guessed = true
		s.flaws = append(s.flaws, WrongEncoding)
	}
	return s, nil
}

// wideEncoding knows UTF-16 as the XML standard does: by its mark, or by the zero beside the first character.
func wideEncoding(data []byte) string {
	switch string(data[:min(len(data), 2)]) {
	case "\xff\xfe", "<\x00":
		return "utf-16le"
	case "\xfe\xff", "\x00<":
		return "utf-16be"
	}
	return ""
}

func sourceOf(text string) source {
	text = strings.TrimRight(strings.TrimPrefix(text, "\ufeff"), "\x00")
	trimmed := strings.TrimLeft(text, xmldoc.Spaces)
	if _, declared := xmldoc.DeclaredEncoding(trimmed); declared && len(trimmed) < len(text) {
		return source{text: trimmed, flaws: []Cause{Indentation}}
	}
	return source{text: text}
}
