// Package capture reads deliveries out of what people have saved: whole
// requests in several tools' formats, and headers as programs log them. It
// never runs or opens anything that a capture names, and judges nothing.
package capture

import (
	"bytes"
	"iter"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Format is a way of saving requests.
type Format string

// The formats.
const (
	RawHTTP     Format = "http"
	Curl        Format = "curl"
	HAR         Format = "har"
	WebhookSite Format = "webhook.site"
	Ngrok       Format = "ngrok"
	GatewayV1   Format = "aws-v1"
	GatewayV2   Format = "aws-v2"
	N8N         Format = "n8n"
)

// Warnings about a capture itself.
const (
	ContentLength delivery.Warning = "content_length"       // the body is not as long as its header says
	ZoneAssumed   delivery.Warning = "arrival_zone_assumed" // the arrival time has no zone, and was read as UTC
)

// A Request is one saved request. Its arrival time is zero if none was recorded.
type Request struct {
	delivery.Delivery
	Format   Format
	Parsed   bool // the format kept only parsed JSON, so the raw bytes are lost
	NoZone   bool
	Warnings []delivery.Warning

	flaw   msg.Message // why it cannot be checked
	opaque bool        // what the flaw hides may be what marks it as a delivery
}

func (r Request) hasVendorHeader() bool { return slices.ContainsFunc(delivery.SchemeNames(), r.Uses) }

// An Entry is a request's place in a capture, and what was there.
type Entry struct {
	Request
	Index     int  // from 1; 0 for an error about the whole capture
	Unrelated bool // a request, but no delivery
}

// Read yields every request in the named capture. An error about one request
// does not end the rest.
func Read(name string, data []byte) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		index, stopped := 0, false
		missing, err := read(name, unfenced(input.Decode(data)), func(request Request) bool {
			index++
			stopped = !yield(examine(name, index, request))
			return !stopped
		})
		if err == nil && !missing.IsZero() {
			err = fault.BadInput.New(msg.CaptureUnknown(input.Name(name), missing))
		}
		if err != nil && !stopped {
			yield(Entry{}, err)
		}
	}
}

// read hands each request to found. It says what was missing where it could go no further.
func read(name string, text []byte, found func(Request) bool) (missing msg.Message, err error) {
	if len(bytes.TrimSpace(text)) == 0 {
		return missing, fault.NoInput.New(msg.InputEmpty(input.Name(name)))
	}
	for offset := 0; offset < len(text); { // past any title
		line, next := lineAt(text, offset)
		switch {
		case isRequestLine(line), isVendorHeaderLine(line):
			readRaw(text, found)
			return missing, nil
		case isCurlLine(line):
			return readCurl(text[offset:], found), nil
		case startsAsJSON(line):
			return readJSON(name, text, offset, found)
		}
		offset = next
	}
	return msg.CaptureMissingAnything(), nil
}

// unfenced takes off the Markdown fence around a capture that came by chat.
func unfenced(text []byte) []byte {
	const fence = "```"
	if inner, closed := bytes.CutSuffix(bytes.TrimSpace(text), []byte("\n"+fence)); closed && bytes.HasPrefix(inner, []byte(fence)) {
		_, inner, _ = bytes.Cut(inner, []byte("\n"))
		return bytes.TrimSuffix(inner, []byte("\r"))
	}
	return text
}

// Resembles reports whether a body looks like a saved request with a signature in it.
func Resembles(body []byte) bool {
	for entry, err := range Read("", body) {
		if err == nil && entry.hasVendorHeader() {
			return true
		}
	}
	return false
}

func examine(name string, index int, request Request) (Entry, error) {
	entry := Entry{Request: request, Index: index}
	if !request.hasVendorHeader() && !request.opaque && !isWebhookPayload(request.Body) {
		entry.Unrelated = true
		return entry, nil
	}
	if len(request.Body) > int(input.MaxBody) {
		return entry, fault.TooLarge.New(msg.CaptureBodyTooLarge(input.Name(name), index))
	}
	flaw := request.flaw
	if conflict := dropRepeats(request.Header); conflict != "" {
		flaw = msg.CaptureFlawConflict(conflict)
	}
	if !flaw.IsZero() {
		return entry, fault.BadInput.New(msg.CaptureBadRequest(input.Name(name), flaw, index))
	}
	dropRedactedToken(request.Header)
	length, err := strconv.Atoi(request.Header.Get("Content-Length"))
	if err == nil && length != len(request.Body) && !request.Parsed {
		entry.Warnings = append(entry.Warnings, ContentLength)
	}
	return entry, nil
}

func isWebhookPayload(body []byte) bool {
	if len(body) > int(input.MaxBody) {
		return false
	}
	p, _ := payload.Parse(body)
	_, known := payload.LookupEvent(p.Event)
	return known || p.Kind == payload.KindResult
}
