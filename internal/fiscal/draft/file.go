package draft

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"iter"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// documents yields those of one file, or the error that kept it from being opened.
func documents(file input.File, err error) iter.Seq2[Draft, error] {
	return func(yield func(Draft, error) bool) {
		var text []byte
		if err == nil {
			text, err = readText(file)
		}
		if err != nil {
			yield(Draft{Place: Place{File: file.Name}}, err)
			return
		}
		r := &reader{name: file.Name, text: text, yield: yield}
		switch formOf(text) {
		case array:
			r.array()
		case sequence:
			r.sequence()
		default:
			r.single()
		}
	}
}

// readText reads past the limit of one document only in a file that has shown itself to hold several.
func readText(file input.File) ([]byte, error) {
	size := input.SizeOf(file.Reader)
	source := input.Text(file.Reader)
	var text bytes.Buffer
	for _, limit := range []input.Limit{input.MaxBody, input.MaxFile} {
		if limit == input.MaxFile && size > int64(limit) {
			break
		}
		text.Grow(max(0, int(min(size, int64(limit)+1))-text.Len()) + bytes.MinRead)
		_, err := text.ReadFrom(io.LimitReader(source, int64(limit)+1-int64(text.Len())))
		switch {
		case err != nil:
			return nil, input.Unreadable(file.Name, err)
		case text.Len() <= int(limit):
			return text.Bytes(), nil
		case limit == input.MaxBody && !startsMany(text.Bytes()):
			return nil, limit.Exceeded(file.Name)
		}
	}
	return nil, input.MaxFile.Exceeded(file.Name)
}

// A reader takes the documents out of one file's text. They share its memory.
type reader struct {
	name  string
	text  []byte
	yield func(Draft, error) bool

	index  int
	at     input.Place
	passed int // the offset that at stands for
}

// placeOf is asked about offsets in rising order.
func (r *reader) placeOf(offset int) input.Place {
	r.at = r.at.After(r.text[r.passed:offset])
	r.passed = offset
	return r.at
}

func (r *reader) single() {
	d := Draft{Place: Place{File: r.name}}
	if err := checkWhole(r.text, r.name); err != nil {
		r.yield(d, err)
		return
	}
	d.Line = 1
	d.Body = r.text
	r.yield(d, nil)
}

// array refuses all of one that is not JSON, since there is no telling where its documents end.
func (r *reader) array() {
	whole := Draft{Place: Place{File: r.name}}
	if payload.Check(r.text) != nil { // only what is broken is worth parsing, to say why
		_, err := input.Payload(r.text, r.name)
		r.yield(whole, err)
		return
	}
	start := skipSpace(r.text, skipSpace(r.text, 0)+1)
	if r.text[start] == ']' {
		r.yield(whole, fault.NoInput.New(msg.DraftEmptyList(whole.Words())))
		return
	}
	for {
		end := endOfValue(r.text, start, false)
		more := r.yield(r.next(start, end))
		after := skipSpace(r.text, end)
		if !more || r.text[after] == ']' {
			return
		}
		start = skipSpace(r.text, after+1)
	}
}

// sequence reads JSON Lines, or documents of many lines one after another, as jq prints them.
// It goes on after a broken line, but not after a broken document of many lines, whose end is in doubt.
func (r *reader) sequence() {
	byLine := false
	for start := skipSpace(r.text, 0); start < len(r.text); {
		var end int
		if r.text[start] == '{' {
			end = endOfValue(r.text, start, byLine)
		} else {
			end = endOfLine(r.text, start)
		}
		byLine = !bytes.ContainsRune(r.text[start:end], '\n')
		d, err := r.next(start, end)
		if err != nil && !json.Valid(r.text[start:end]) {
			if !byLine {
				r.yield(d, fault.From(err).WithHint(msg.DraftRestUnread()))
				return
			}
			end = endOfLine(r.text, start)
		}
		if !r.yield(d, err) {
			return
		}
		start = skipSpace(r.text, end)
	}
}

// next checks one document of many.
func (r *reader) next(start, end int) (Draft, error) {
	r.index++
	d := Draft{Place: Place{File: r.name, Line: r.placeOf(start).Line(), Index: r.index}}
	body := r.text[start:end:end]
	if len(body) > int(input.MaxBody) {
		return d, fault.TooLarge.New(msg.InputTooLarge(d.Words(), int(input.MaxBody>>20)))
	}
	err := payload.Check(body)
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		wrong := r.at.After(body[:syntax.Offset-1])
		return d, fault.BadInput.New(msg.DraftNotJSON(input.Name(r.name), wrong.Words()))
	}
	if err != nil {
		return d, fault.TooLarge.New(msg.InputTooDeep(d.Words()))
	}
	if !utf8.Valid(body) {
		return d, fault.BadInput.New(msg.InputNotUTF8(d.Words()))
	}
	d.Body = body
	return d, nil
}
