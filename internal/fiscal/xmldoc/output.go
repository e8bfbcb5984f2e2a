package xmldoc

import (
	"bufio"
	"io"
)

// An output keeps its first error for Flush.
type output struct{ *bufio.Writer }

func newOutput(w io.Writer) output { return output{bufio.NewWriterSize(w, 1024)} }

func (out output) put(text string) { _, _ = out.WriteString(text) }

func writeText(out output, text string) { writeEscaped(out, text, escapeInText) }

func writeAttr(out output, a Attr) {
	out.put(" ")
	out.put(a.Name)
	out.put(`="`)
	writeEscaped(out, a.Value, escapeInValue)
	out.put(`"`)
}

func writeEscaped(out output, text string, escape func(byte) string) {
	written := 0
	for i := range len(text) {
		if text[i] > '>' {
			continue
		}
		if escaped := escape(text[i]); escaped != "" {
			out.put(text[written:i])
			out.put(escaped)
			written = i + 1
		}
	}
	out.put(text[written:])
}

func escapeInText(b byte) string {
	switch b {
	case '&':
		return "&amp;"
	case '<':
		return "&lt;"
	case '>':
		return "&gt;"
	case '\r':
		return "&#xD;"
	}
	return ""
}

func escapeInValue(b byte) string {
	switch b {
	case '"':
		return "&quot;"
	case '\t':
		return "&#x9;"
	case '\n':
		return "&#xA;"
	case '>':
		return ""
	}
	return escapeInText(b)
}
