package capture

import (
	"bytes"
	"net/http"
	"strconv"
	"strings"

	"golang.org/x/net/http/httpguts"

	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// net/http cannot read these: a saved request may have bare LFs, a wrong
// Content-Length, or chunks that the tool has already joined.

// lineAt returns the line at offset without its ending, and the offset of the next.
func lineAt(text []byte, offset int) (line []byte, next int) {
	line, _, found := bytes.Cut(text[offset:], []byte("\n"))
	if next = offset + len(line); found {
		next++
	}
	return bytes.TrimSuffix(line, []byte("\r")), next
}

func isRequestLine(line []byte) bool {
	method, rest, _ := bytes.Cut(line, []byte(" "))
	_, version, _ := bytes.Cut(rest, []byte(" "))
	return len(method) >= 3 && len(bytes.Trim(method, "ABCDEFGHIJKLMNOPQRSTUVWXYZ")) == 0 &&
		(bytes.HasPrefix(version, []byte("HTTP/")) || len(version) == 0 && bytes.HasPrefix(rest, []byte("/")))
}

func isStatusLine(line []byte) bool { return bytes.HasPrefix(line, []byte("HTTP/")) }

func isHeaderLine(line []byte) bool {
	name, _, found := bytes.Cut(line, []byte(":"))
	return found && len(name) < 100 && httpguts.ValidHeaderFieldName(string(name))
}

func isVendorHeaderLine(line []byte) bool {
	name, _, _ := bytes.Cut(line, []byte(":"))
	return isHeaderLine(line) && isVendorHeader(string(name))
}

// readRaw reads requests one after another, passing over responses and any text between.
func readRaw(text []byte, found func(Request) bool) {
	offset := nextMessage(text, 0)
	if offset == len(text) || hasVendorHeaderLine(text[:offset]) {
		offset = 0 // the first request was saved without its request line
	}
	for offset < len(text) {
		line, _ := lineAt(text, offset)
		request, end := readMessage(text, offset)
		if !isStatusLine(line) && !found(request) {
			return
		}
		offset = nextMessage(text, end)
	}
}

func hasVendorHeaderLine(text []byte) bool {
	for line := range bytes.Lines(text) {
		if isVendorHeaderLine(line) {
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
	for first := true; ; first = false {
		line, next := lineAt(text, offset)
		if offset == len(text) || !first && isRequestLine(line) {
			request.flaw = msg.CaptureFlawNoBlankLine()
			return request, offset
		}
		if offset = next; len(request.Header) > 0 && endsHead(line, text[next:]) {
			break
		}
		if isHeaderLine(line) {
			name, value, _ := strings.Cut(string(line), ":")
			request.Header.Add(name, strings.TrimSpace(value))
		}
	}
	request.Body, end = readBody(text, offset, &request)
	return request, end
}

// endsHead allows for the spaces that a terminal or an editor leaves on a blank line.
func endsHead(line, rest []byte) bool {
	if len(bytes.TrimSpace(line)) > 0 {
		return false
	}
	next, _ := lineAt(rest, 0)
	return len(line) == 0 || len(next) > 0 && !isHeaderLine(next)
}

func readBody(text []byte, start int, request *Request) (body []byte, end int) {
	if strings.EqualFold(request.Header.Get("Transfer-Encoding"), "chunked") {
		if body, end, chunks := readChunks(text, start); end > 0 {
			return body, end
		} else if chunks > 0 {
			request.flaw = msg.CaptureFlawChunks()
		}
	}
	length, err := strconv.Atoi(request.Header.Get("Content-Length"))
	if err == nil && length >= 0 && length <= len(text)-start && endsMessage(text, start+length) {
		return text[start : start+length], start + length
	}
	end = nextMessage(text, start)
	if body = text[start:end]; end < len(text) {
		body = bytes.TrimRight(body, "\r\n")
	} else if err == nil && length > len(body) && !bytes.HasSuffix(bytes.TrimSpace(body), []byte("}")) {
		request.flaw = msg.CaptureFlawCutShort(len(body), length)
	}
	return body, end
}

// endsMessage reports whether only whitespace stands between offset and the
// next message, a ruled line such as ### or ---, or the end.
func endsMessage(text []byte, offset int) bool {
	const longestLine = 8 << 10
	after := text[offset:min(offset+longestLine, len(text))]
	line, _ := lineAt(bytes.TrimSpace(after), 0)
	ruled := len(line) >= 3 && bytes.ContainsAny(line[:1], "#-=") && line[1] == line[0] && line[2] == line[0]
	return len(line) == 0 && offset+len(after) == len(text) || ruled || isRequestLine(line) || isStatusLine(line)
}

// readChunks returns an end of 0 if the chunks do not run to their last, and how many sizes it read.
func readChunks(text []byte, offset int) (body []byte, end, chunks int) {
	for ; ; chunks++ {
		line, start := lineAt(text, offset)
		digits, _, _ := bytes.Cut(line, []byte(";"))
		size, err := strconv.ParseUint(string(bytes.TrimSpace(digits)), 16, 31)
		switch {
		case err != nil:
			return nil, 0, chunks
		case size == 0:
			return body, start, chunks
		case int(size) > len(text)-start:
			return nil, 0, chunks + 1
		}
		body = append(body, text[start:start+int(size)]...)
		if line, offset = lineAt(text, start+int(size)); len(bytes.TrimSpace(line)) > 0 {
			return nil, 0, chunks + 1
		}
	}
}
