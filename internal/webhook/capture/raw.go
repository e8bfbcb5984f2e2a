package capture

import (
	"bytes"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// net/http cannot read these: a saved request may have bare LFs, a wrong
// Content-Length, or chunks that the tool has already joined.

// lineAt returns the line at offset without its ending, and the offset of the next.
func lineAt(text []byte, offset int) (line []byte, next int) {
	line, _, found := bytes.Cut(text[offset:], []byte("\n"))
	next = offset + len(line)
	if found {
		next++
	}
	return bytes.TrimSuffix(line, []byte("\r")), next
}

func isRequestLine(line []byte) bool {
	method, rest, _ := bytes.Cut(line, []byte(" "))
	if len(method) < 3 || len(bytes.TrimLeft(method, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) > 0 {
		return false
	}
	target, version, _ := bytes.Cut(rest, []byte(" "))
	if len(version) > 0 {
		return bytes.HasPrefix(version, []byte("HTTP/"))
	}
	// An editor's .http file gives the whole address, as does a log's "INFO https://…".
	isWhole := bytes.Contains(target, []byte("://")) && slices.Contains(usualMethods(), shared(method))
	return isWhole || bytes.HasPrefix(target, []byte("/"))
}

func usualMethods() []string {
	return []string{http.MethodGet, http.MethodPost, http.MethodPut, http.MethodPatch, http.MethodDelete}
}

func isStatusLine(line []byte) bool { return bytes.HasPrefix(line, []byte("HTTP/")) }

func isHeaderLine(line []byte) bool {
	name, _, found := bytes.Cut(line, []byte(":"))
	return found && len(name) < 100 && httpguts.ValidHeaderFieldName(string(name))
}

// readRaw reads requests one after another, passing over responses and any text between.
func (r *reader) readRaw() error {
	offset := nextMessage(r.text, 0)
	if offset == len(r.text) || r.hasVendorHeaderLine(r.text[:offset]) {
		offset = 0 // the first request was saved without its request line
	}
	for offset < len(r.text) {
		line, _ := lineAt(r.text, offset)
		request, end := readMessage(r.text, offset)
		offset = nextMessage(r.text, end)
		request.Status = statusAt(r.text, offset)
		err := r.count()
		if err == nil && !isStatusLine(line) {
			err = r.found(request)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// statusAt returns the status of the response that starts at offset, or 0.
func statusAt(text []byte, offset int) int {
	line, _ := lineAt(text, offset)
	if !isStatusLine(line) {
		return 0
	}
	_, rest, _ := strings.Cut(shared(line), " ")
	code, _, _ := strings.Cut(rest, " ")
	status, _ := strconv.Atoi(code)
	return status
}

func (r *reader) hasVendorHeaderLine(text []byte) bool {
	for line := range bytes.Lines(text) {
		if r.vendor.starts(line) {
			return true
		}
	}
	return false
}

// nextMessage returns the offset of the next request or status line, or the text's end.
func nextMessage(text []byte, offset int) int {
	for offset < len(text) {
		line, next := lineAt(text, offset)
		if isRequestLine(line) || isStatusLine(line) {
			break
		}
		offset = next
	}
	return offset
}

func readMessage(text []byte, offset int) (request Request, end int) {
	request = Request{Format: RawHTTP}
	request.Header = http.Header{}
	line, next := lineAt(text, offset)
	if isRequestLine(line) {
		method, rest, _ := strings.Cut(shared(line), " ")
		address, _, _ := strings.Cut(rest, " ")
		request.Method = method
		request.Host = hostOf(address)
		request.Target = targetOf(address)
		offset = next
	}
	offset, closed := readHead(text, offset, &request)
	line, _ = lineAt(text, offset)
	hasLength := request.Header.Get("Content-Length") != ""
	switch {
	case request.flaw.tooLarge:
	case request.expectsNoBody() && !closed:
	case request.expectsNoBody() && !hasLength && !startsAsJSON(line): // what follows is a note, or blank
	case !closed:
		request.flaw.why = msg.CaptureFlawNoBlankLine()
	default:
		request.Body, offset = readBody(text, offset, &request)
	}
	return request, offset
}

// readHead reads headers, and reports whether a blank line came after them.
func readHead(text []byte, offset int, request *Request) (end int, closed bool) {
	size := 0
	for offset < len(text) {
		line, next := lineAt(text, offset)
		switch {
		case isRequestLine(line):
			return offset, false
		case len(request.Header) > 0 && endsHead(line, text[next:]):
			return next, true
		case isHeaderLine(line):
			size += len(line)
			if size > int(input.MaxLine) {
				request.flaw = tooManyHeaders()
				return next, false
			}
			name, value, _ := strings.Cut(shared(line), ":")
			request.Header.Add(name, strings.TrimSpace(value))
		}
		offset = next
	}
	return offset, false
}

// endsHead allows for the spaces that a terminal or an editor leaves on a blank line.
func endsHead(line, rest []byte) bool {
	if len(bytes.TrimSpace(line)) > 0 {
		return false
	}
	next, _ := lineAt(rest, 0)
	return len(line) == 0 || len(next) > 0 && !isHeaderLine(next)
}
