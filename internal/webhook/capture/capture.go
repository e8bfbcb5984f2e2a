// Package capture reads requests out of what people have saved: whole ones in
// several tools' formats, and a delivery's headers as programs log them. It
// never runs or opens anything that a capture names, and judges nothing.
package capture

import (
	"bytes"
	"errors"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// An Entry is a request's place in a capture, and what was there.
type Entry struct {
	Request
	Index     int  // from 1; 0 for an error about the whole capture
	Unrelated bool // to [Read], a request but no delivery
}

// Requests yields every request in the named capture, whatever it was for. An
// error about one request does not end the rest. What it yields may share memory with data.
func Requests(name string, data []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		r := reader{name: name, text: unfenced(input.Decode(data)), yield: yield, vendor: vendorHeaders()}
		err := r.read()
		if err != nil && !errors.Is(err, errStopped) {
			yield(Entry{}, err)
		}
	}
}

// Read is [Requests] for webhook deliveries: any other request is marked as unrelated, however broken it is.
// A capture that seems whole ends in an error if it has a signature that none of its requests has.
func Read(name string, data []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		read := signatureSet{}
		seemsWhole := true
		hasResponses := false // which may list any deliveries
		for entry, err := range Requests(name, data) {
			read.add(entry.Request)
			if entry.Index > 0 {
				entry, err = asDelivery(name, entry)
			}
			if !yield(entry, err) {
				return
			}
			seemsWhole = seemsWhole && err == nil
			hasResponses = hasResponses || entry.Format == HAR
		}
		if !seemsWhole || hasResponses {
			return
		}
		text := input.Decode(data)
		if offset, found := read.firstOther(text); found {
			line := input.Place{}.After(text[:offset]).Line()
			yield(Entry{}, fault.BadInput.New(msg.CaptureLeftOver(input.Name(name), line)))
		}
	}
}

// Resembles reports whether a body looks like a saved request with a signature in it.
func Resembles(body []byte) bool {
	if !vendorHeaders().mentionedIn(input.Decode(body)) {
		return false
	}
	for entry, err := range Read("", body) {
		if err == nil && vendorHeaders().anyIn(entry.Header) {
			return true
		}
	}
	return false
}

func asDelivery(name string, entry Entry) (Entry, error) {
	if !vendorHeaders().anyIn(entry.Header) && !entry.flaw.opaque && !isWebhookPayload(entry.Body) {
		entry.Unrelated = true
		return entry, nil
	}
	conflict := dropRepeats(entry.Header)
	if conflict != "" && !entry.flaw.tooLarge {
		entry.flaw.why = msg.CaptureFlawConflict(conflict)
	}
	dropRedactedToken(entry.Header)
	return entry, entry.flaw.error(name, entry.Index)
}

func isWebhookPayload(body []byte) bool {
	if len(body) == 0 || len(body) > int(input.MaxBody) {
		return false
	}
	p, _ := payload.Parse(body)
	_, known := payload.LookupEvent(p.Event)
	return known || p.Kind == payload.KindResult
}

// unfenced takes off the Markdown fence around a capture that came by chat.
func unfenced(text []byte) []byte {
	const fence = "```"
	inner, closed := bytes.CutSuffix(bytes.TrimSpace(text), []byte("\n"+fence))
	if !closed || !bytes.HasPrefix(inner, []byte(fence)) {
		return text
	}
	_, inner, _ = bytes.Cut(inner, []byte("\n"))
	return bytes.TrimSuffix(inner, []byte("\r"))
}

// mostEntries is more than the largest capture has room for, unless they are nearly empty.
const mostEntries = 1_000_000

// errStopped unwinds a reading whose caller wants no more.
var errStopped = errors.New("capture: stopped")

// A reader is one pass over a capture. An error from any of its methods ends the pass.
type reader struct {
	name   string
	text   []byte
	yield  func(Entry, error) bool
	vendor headerNames

	requests int
	entries  int // the places looked at, whether or not they held a request
	unpacked int // the bytes that came out of gzip
}

// read goes by the first line that shows a format, past any title.
func (r *reader) read() error {
	if len(bytes.TrimSpace(r.text)) == 0 {
		return fault.NoInput.New(msg.InputEmpty(input.Name(r.name)))
	}
	for offset := 0; offset < len(r.text); {
		line, next := lineAt(r.text, offset)
		switch {
		case isRequestLine(line), r.vendor.starts(line):
			return r.readRaw()
		case isCurlLine(line):
			return r.readCurl(offset)
		case startsAsJSON(line), showsEvent(line):
			return r.readJSON()
		}
		offset = next
	}
	return r.incomplete(msg.CaptureMissingAnything())
}

func (r *reader) incomplete(missing msg.Message) error {
	return fault.BadInput.New(msg.CaptureUnknown(input.Name(r.name), missing))
}

// count notes one more place that may hold a request.
func (r *reader) count() error {
	r.entries++
	if r.entries > mostEntries {
		return fault.TooLarge.New(msg.CaptureTooMany(input.Name(r.name)))
	}
	return nil
}

// found hands a request to the caller.
func (r *reader) found(request Request) error {
	if len(request.Body) > int(input.MaxBody) {
		request.flaw.why = msg.CaptureFlawBodyTooLarge()
		request.flaw.tooLarge = true
	}
	r.unpacked += request.unpack()
	if r.unpacked > int(input.MaxFile) {
		return input.MaxFile.Exceeded(r.name)
	}
	if len(request.Body) == 0 {
		request.Body = nil
	}
	if request.lengthDisagrees() {
		request.Warnings = append(request.Warnings, ContentLength)
	}
	r.requests++
	if !r.yield(Entry{Request: request, Index: r.requests}, request.flaw.error(r.name, r.requests)) {
		return errStopped
	}
	return nil
}
