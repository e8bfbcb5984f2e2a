package capture

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"
	"unsafe"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// JSON captures: one value, or a log in which values stand alone or within lines of text.

func startsAsJSON(text []byte) bool {
	text = bytes.TrimLeft(text, " \t\r\n")
	if rest, ok := bytes.CutPrefix(text, []byte("[")); ok { // and not as a log line, with its date in brackets
		rest = bytes.TrimLeft(rest, " \t\r\n")
		return len(rest) == 0 || rest[0] == '{' || rest[0] == '[' || rest[0] == ']'
	}
	return bytes.HasPrefix(text, []byte("{"))
}

// objectIn returns where in a line of text a JSON object seems to open, or -1.
func objectIn(line []byte) int {
	for offset := 0; ; offset++ {
		brace := bytes.IndexByte(line[offset:], '{')
		if brace < 0 {
			return -1
		}
		offset += brace
		rest := bytes.TrimLeft(line[offset+1:], " \t\r")
		if len(rest) == 0 || rest[0] == '"' {
			return offset
		}
	}
}

// showsEvent reports a line of a log that has a request's headers as a member of JSON.
func showsEvent(line []byte) bool {
	return bytes.Contains(line, []byte(`eaders":`)) || bytes.Contains(line, []byte(`eaders\":`))
}

func mentionsHeaders(text string) bool { return strings.Contains(text, "eaders") } // with h or H

// shared is text as a string with no copy, which would double the memory that a capture takes.
func shared(text []byte) string { return unsafe.String(unsafe.SliceData(text), len(text)) }

// firstValue measures the JSON object or array that text starts with. Of a broken one, it measures the good part.
func firstValue(text []byte) (length int, whole bool) {
	if json.Valid(text) {
		return len(text), true
	}
	syntax, _ := errors.AsType[*json.SyntaxError](json.Unmarshal(text, new(json.RawMessage)))
	length = max(0, int(syntax.Offset)-1)
	return length, json.Valid(text[:length])
}

// A walker looks for requests in JSON.
type walker struct {
	*reader
	shapes []shape
	empty  bool // it met a tool's list with nothing in it
}

func (r *reader) readJSON() error {
	w := walker{reader: r, shapes: shapes()}
	if err := w.scan(r.text, 0); err != nil {
		return err
	}
	if r.requests == 0 && !w.empty {
		return r.incomplete(msg.CaptureMissingHeaders())
	}
	return nil
}

// scan walks each value in the capture itself, or at some depth in a string that holds a log's lines.
func (w *walker) scan(text []byte, depth int) error {
	var line []byte // what is left of the line that offset is in
	for offset := 0; offset < len(text); {
		if len(line) == 0 {
			line, _, _ = bytes.Cut(text[offset:], []byte("\n"))
		}
		passed, err := w.step(text, offset, line, depth)
		if err != nil {
			return err
		}
		offset += passed
		line = line[min(passed, len(line)):]
	}
	return nil
}

// step reads one value, or passes over text, and returns how far that took it.
func (w *walker) step(text []byte, offset int, line []byte, depth int) (int, error) {
	alone := startsAsJSON(line) && startsAsJSON(text[offset:])
	start := 0
	if !alone {
		start = objectIn(line)
	}
	if start < 0 {
		return len(line) + 1, w.passOver(line)
	}
	if err := w.passOver(line[:start]); err != nil {
		return 0, err
	}
	if err := w.count(); err != nil {
		return 0, err
	}

	rest := text[offset+start:]
	length, whole := firstValue(rest)
	if errors.Is(payload.Check(rest[:length]), payload.ErrTooDeep) {
		return 0, fault.TooLarge.New(msg.InputTooDeep(input.Name(w.name)))
	}
	if whole {
		return start + length, w.walk(gjson.Parse(shared(bytes.TrimSpace(rest[:length]))), depth)
	}
	if alone && depth == 0 {
		return 0, w.broken(offset, offset+length)
	}
	// The line on which it broke may be the log's next, and hold a good value.
	length = max(len(line)-start, bytes.LastIndexByte(rest[:length], '\n'))
	return start + length, w.passOver(rest[:length])
}

// broken describes the capture's value that starts at one offset and goes wrong at another.
func (w *walker) broken(start, wrong int) error {
	if wrong == len(w.text)-1 && input.EndsEarly(w.text[start:]) {
		end := input.Place{}.After(bytes.TrimRight(w.text, " \t\r\n"))
		return w.incomplete(msg.CaptureMissingJSONEnd(end.Words(), len(w.text)))
	}
	place := input.Place{}.After(w.text[:wrong])
	return w.incomplete(msg.CaptureMissingJSON(place.Words(), wrong))
}

// passOver reports text that holds no request that can be read, if it has a signature: it was a delivery.
func (w *walker) passOver(text []byte) error {
	if !hasSignature(text) {
		return nil
	}
	return w.found(Request{flaw: flaw{why: msg.CaptureFlawUnread(), opaque: true}})
}

// walk looks for requests in a value that is within so many others.
func (w *walker) walk(value gjson.Result, depth int) error {
	const deepest = 10 // each level scans its text again, and no tool goes deeper than n8n's saved executions
	switch {
	case depth > deepest:
		return w.passOver([]byte(value.Raw[:min(len(value.Raw), int(input.MaxLine))]))
	case value.Type == gjson.String && mentionsHeaders(value.Raw):
		return w.scan([]byte(value.Str), depth+1)
	case value.IsArray():
		return w.walkEach(value, depth)
	case !value.IsObject():
		return nil
	}
	// Lists go first: looking for a shape's members would scan the whole of one for each.
	for _, path := range []string{"log.entries", "data", "requests"} {
		list := value.Get(path)
		if list.IsArray() && !value.Get("headers").Exists() {
			w.empty = w.empty || !list.Get("0").Exists()
			return w.walkEach(list, depth)
		}
	}
	if !mentionsHeaders(value.Raw) {
		return nil
	}
	for _, s := range w.shapes {
		if request, ok := s.read(value); ok {
			return w.found(request)
		}
	}
	return w.walkEach(value, depth) // a logger's record around an event
}

func (w *walker) walkEach(parent gjson.Result, depth int) (err error) {
	parent.ForEach(func(_, child gjson.Result) bool {
		if parent.IsArray() {
			err = w.count()
		}
		if err == nil {
			err = w.walk(child, depth+1)
		}
		return err == nil
	})
	return err
}
