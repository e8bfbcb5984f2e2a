package input

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"net/http"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Place is a position in a text. The zero value is its start.
type Place struct{ offset, lines, characters int }

// After returns the place that is reached by reading text from p.
func (p Place) After(text []byte) Place {
	p.offset += len(text)
	if last := bytes.LastIndexByte(text, '\n'); last >= 0 {
		p.lines += bytes.Count(text, []byte("\n"))
		p.characters = 0
		text = text[last+1:]
	}
	p.characters += utf8.RuneCount(text)
	return p
}

// Line counts from 1.
func (p Place) Line() int { return p.lines + 1 }

// Words gives the line and the column, which counts characters as an editor does.
func (p Place) Words() msg.Message { return msg.InputPlace(p.Line(), p.characters+1) }

// Payload parses the named input as one JSON value.
func Payload(data []byte, name string) (payload.Payload, error) {
	return PayloadAt(data, name, Place{})
}

// PayloadAt is [Payload] for a value that starts at some place in the named input.
func PayloadAt(data []byte, name string, at Place) (payload.Payload, error) {
	p, err := payload.Parse(data)
	if err != nil {
		return p, notJSON(name, data, at, err)
	}
	return p, nil
}

// Payloads parses the named input as a stream of JSON values of any length,
// each within [MaxBody]. It ends at the first error.
func Payloads(r io.Reader, name string) iter.Seq2[payload.Payload, error] {
	return func(yield func(payload.Payload, error) bool) {
		s := stream{name: name}
		s.window.R = io.TeeReader(Text(r), &s.ahead)
		s.decoder = json.NewDecoder(&s.window)
		for {
			p, more, err := s.next()
			if !more || !yield(p, err) || err != nil {
				return
			}
		}
	}
}

// A stream is JSON values in a row.
type stream struct {
	name    string
	window  io.LimitedReader
	decoder *json.Decoder
	at      Place        // just past the last value
	ahead   bytes.Buffer // what has been read from there on
}

func (s *stream) next() (p payload.Payload, more bool, err error) {
	// The decoder reads ahead, so this bounds its memory and the length check is exact.
	s.window.N = int64(MaxBody) + 2
	var raw json.RawMessage
	err = s.decoder.Decode(&raw)
	switch {
	case len(raw) > int(MaxBody) || err != nil && s.window.N == 0:
		return p, true, MaxBody.Exceeded(s.name)
	case errors.Is(err, io.EOF):
		return p, false, nil
	case err != nil:
		return p, true, s.failure(err)
	}
	passed := int(s.decoder.InputOffset()) - s.at.offset
	s.at = s.at.After(s.ahead.Next(passed))
	p, err = Payload(raw, s.name) // it is valid, and can only be too deep
	return p, true, err
}

// failure parses the broken value again, since the decoder's offset leaves out the whitespace between values.
func (s *stream) failure(err error) error {
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	if isSyntax || errors.Is(err, io.ErrUnexpectedEOF) {
		if cause := payload.Check(s.ahead.Bytes()); cause != nil {
			return notJSON(s.name, s.ahead.Bytes(), s.at, cause)
		}
	}
	return Unreadable(s.name, err)
}

// notJSON says what data, found at a place in the named input, is instead.
func notJSON(name string, data []byte, at Place, err error) error {
	syntax, _ := errors.AsType[*json.SyntaxError](err)
	file := Name(name)
	kind := http.DetectContentType(data)
	switch {
	case syntax == nil:
		return fault.TooLarge.New(msg.InputTooDeep(file))
	case len(bytes.TrimSpace(data)) == 0:
		return fault.NoInput.New(msg.InputEmpty(file))
	case strings.HasPrefix(kind, "text/html"):
		return fault.BadInput.New(msg.InputHTML(file))
	case bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")):
		return fault.BadInput.New(msg.InputXML(file))
	case !strings.HasPrefix(kind, "text/"):
		return fault.BadInput.New(msg.InputBinary(file))
	}
	offset := at.offset + int(syntax.Offset)
	if EndsEarly(data) {
		end := at.After(bytes.TrimRight(data, " \t\r\n"))
		return fault.BadInput.New(msg.InputTruncated(file, offset, end.Words()))
	}
	wrong := at.After(data[:syntax.Offset-1])
	return fault.BadInput.New(msg.InputNotJSON(file, offset, wrong.Words()))
}

// EndsEarly reports whether text is good JSON until it ends, too soon. The parser's
// message does not tell: of a cut in a number or in "true", it blames a space.
func EndsEarly(text []byte) bool {
	err := json.NewDecoder(bytes.NewReader(text)).Decode(new(json.RawMessage))
	return errors.Is(err, io.ErrUnexpectedEOF)
}
