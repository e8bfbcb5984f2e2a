package input

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text reads r as UTF-8, or as the encoding that its byte order mark names.
// It is never for signed bytes.
func Text(r io.Reader) io.Reader { return transform.NewReader(r, byMark()) }

// Decode is [Text] for bytes that are already in memory. The result may be a part of data.
func Decode(data []byte) []byte {
	if mark, plain := isPlain(data[:min(len(data), longestMark)]); plain {
		return data[mark:]
	}
	text, _, _ := transform.Bytes(byMark(), data) // it replaces what it cannot read, and so never fails
	return text
}

func byMark() transform.Transformer { return unicode.BOMOverride(transform.Nop) }

const longestMark = 3

// isPlain tries the decoder on a file's first bytes. If it only drops a mark, the rest
// is spared a copy, which lists of millions of keys and large captures would feel.
func isPlain(start []byte) (mark int, plain bool) {
	text, _, _ := transform.Bytes(byMark(), start)
	return len(start) - len(text), bytes.HasSuffix(start, text)
}

// HeadSize is how much of a [Stream] can be peeked at.
const HeadSize = 64 << 10

// A Stream is [Text] that can be peeked at, to tell what kind of file it is.
type Stream struct {
	*bufio.Reader
	marked bool // a byte order mark has settled the encoding
}

// NewStream starts to read r.
func NewStream(r io.Reader) *Stream {
	raw := bufio.NewReaderSize(r, HeadSize)
	start, _ := raw.Peek(longestMark) // the next read meets the error again
	mark, plain := isPlain(start)
	if !plain {
		return &Stream{Reader: bufio.NewReaderSize(Text(raw), HeadSize), marked: true}
	}
	_, _ = raw.Discard(mark)
	return &Stream{Reader: raw, marked: mark > 0}
}

// declared reads on in the encoding that XML declares, unless a byte order mark has named another.
func (s *Stream) declared(label string, r io.Reader) (io.Reader, error) {
	// A declaration that could be read as ASCII is not in UTF-16, though .NET often writes that it is.
	if s.marked || strings.EqualFold(label, "utf-16") {
		return r, nil
	}
	return charset.NewReaderLabel(label, r)
}

// DecodeAs reads data in the encoding that label names. Unlike a browser, it
// takes ISO-8859-1 at its word, as a signature does.
func DecodeAs(data []byte, label string) (text []byte, known bool) {
	encoding, name := charset.Lookup(label)
	if encoding == nil {
		return nil, false
	}
	if name == "windows-1252" && !strings.Contains(label, "1252") {
		encoding = charmap.ISO8859_1
	}
	text, err := encoding.NewDecoder().Bytes(data)
	return text, err == nil
}

// Legible returns a short text, such as a column's name, in UTF-8. Excel in Brazil saves CSV in
// Windows-1252 and does not say so. A whole file cannot be judged this way: only its first
// kilobyte would count, and that is often plain ASCII.
func Legible(name string) string {
	encoding, _, _ := charset.DetermineEncoding([]byte(name+"\n"), "") // it ignores the last character
	text, _ := encoding.NewDecoder().String(name)                      // every byte has a reading
	return text
}
