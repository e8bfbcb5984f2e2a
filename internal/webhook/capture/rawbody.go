package capture

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func readBody(text []byte, start int, request *Request) (body []byte, end int) {
	if strings.EqualFold(request.Header.Get("Transfer-Encoding"), "chunked") {
		joined, end, chunks := readChunks(text, start)
		if end > 0 {
			return joined, end
		}
		if chunks > 0 {
			request.flaw.why = msg.CaptureFlawChunks()
		}
	}
	length, err := strconv.Atoi(request.Header.Get("Content-Length"))
	if err == nil && length >= 0 && length <= len(text)-start && endsMessage(text, start+length) {
		return text[start : start+length], start + length
	}
	end = nextMessage(text, start)
	body = text[start:end]
	if end < len(text) {
		body = bytes.TrimRight(body, "\r\n")
	} else if err == nil && length > len(body) && !bytes.HasSuffix(bytes.TrimSpace(body), []byte("}")) {
		request.flaw.why = msg.CaptureFlawCutShort(len(body), length)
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
		line, offset = lineAt(text, start+int(size))
		if len(bytes.TrimSpace(line)) > 0 {
			return nil, 0, chunks + 1
		}
	}
}
