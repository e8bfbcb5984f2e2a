package input

import (
	"bufio"
	"bytes"
	"io"
	"strings"

	"golang.org/x/net/html/charset"
	"golang.org/x/text/encoding/charmap"
)

// HeadSize is how much of a [Stream] can be peeked at.
const HeadSize = 64 << 10

// A Stream is [Text] that can be peeked at, to tell what kind of file it is.
type Stream struct {
	*bufio.Reader
	marked bool // a byte order mark has settled the encoding
}

// NewStream starts to read r.
func NewStream(r io.Reader) *Stream {
	const longestMark = 3
	raw := bufio.NewReaderSize(r, HeadSize)
	start, _ := raw.Peek(longestMark) // the next read meets the error again
	text := Decode(start)
	if !bytes.HasSuffix(start, text) {
		return &Stream{Reader: bufio.NewReaderSize(Text(raw), HeadSize), marked: true}
	}
	// The decoder would only copy the rest, at a cost that lists of millions of keys would feel.
	dropped, _ := raw.Discard(len(start) - len(text))
	return &Stream{Reader: raw, marked: dropped > 0}
}

// A CharsetReader is what encoding/xml calls with the encoding that a file declares.
type CharsetReader = func(label string, r io.Reader) (io.Reader, error)

// XML returns what an XML decoder needs to read r in the encoding that its byte order
// mark names, or else in the one that it declares.
func XML(r io.Reader) (io.Reader, CharsetReader) {
	text := NewStream(r)
	return text, text.declared
}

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
