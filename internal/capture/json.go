package capture

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A shape says where one tool's JSON keeps the parts of a request, as gjson paths.
type shape struct {
	format   Format
	mark     string // a member that tells it from the shapes after it
	headers  []string
	body     string
	isBase64 string // a member that is true, or "base64", when the body is
	arrival  string
}

func shapes() []shape {
	gateway := []string{"multiValueHeaders", "headers"}
	return []shape{
		{HAR, "request.headers.0.name", []string{"request.headers"}, "request.postData.text", "request.postData.encoding", "startedDateTime"},
		{Ngrok, "request.headers", []string{"request.headers"}, "request.raw", "", "start"},
		{GatewayV2, "requestContext.timeEpoch", gateway, "body", "isBase64Encoded", "requestContext.timeEpoch"},
		{GatewayV1, "requestContext", gateway, "body", "isBase64Encoded", "requestContext.requestTimeEpoch"},
		{GatewayV1, "isBase64Encoded", gateway, "body", "isBase64Encoded", ""},
		{WebhookSite, "content", []string{"headers"}, "content", "", "created_at"},
		{N8N, "headers", []string{"headers"}, "body", "", ""},
	}
}

// lists are the members under which those tools keep their requests.
func lists() []string { return []string{"log.entries", "data", "requests", "json"} }

func startsAsJSON(line []byte) bool {
	line = bytes.TrimSpace(line)
	if rest, ok := bytes.CutPrefix(line, []byte("[")); ok { // and not as a log line, with its date in brackets
		rest = bytes.TrimSpace(rest)
		return len(rest) == 0 || rest[0] == '{' || rest[0] == '[' || rest[0] == ']'
	}
	return bytes.HasPrefix(line, []byte("{"))
}

// readJSON reads, from start on, one JSON value or several in a row as a log has them.
func readJSON(name string, text []byte, start int, found func(Request) bool) (missing msg.Message, err error) {
	w := walker{shapes: shapes(), found: found}
	switch err := payload.Check(text[start:]); {
	case err == nil:
		w.walk(gjson.ParseBytes(bytes.TrimSpace(text[start:])), 0)
		return w.missing(), nil
	case errors.Is(err, payload.ErrTooDeep):
		return missing, fault.TooLarge.New(msg.InputTooDeep(input.Name(name)))
	}
	for values := json.NewDecoder(bytes.NewReader(text[start:])); !w.stopped; {
		var value json.RawMessage
		at := int64(start) + values.InputOffset()
		switch err := values.Decode(&value); {
		case errors.Is(err, io.EOF):
			return w.missing(), nil
		case errors.Is(err, io.ErrUnexpectedEOF):
			return msg.CaptureMissingJSONEnd(len(text)), nil
		case err != nil:
			// The decoder's own offset leaves out the whitespace between values.
			if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text[at:], &value)); ok {
				at += syntax.Offset - 1
			}
			return msg.CaptureMissingJSON(int(at)), nil
		}
		w.walk(gjson.ParseBytes(value), 0)
	}
	return missing, nil
}

type walker struct {
	shapes     []shape
	found      func(Request) bool
	recognized bool
	stopped    bool
}

func (w *walker) missing() msg.Message {
	if w.recognized {
		return msg.Message{}
	}
	return msg.CaptureMissingHeaders()
}

// walk looks for requests in a value that is within so many lists.
func (w *walker) walk(value gjson.Result, depth int) {
	const deepest = 6 // each level scans its text again, and no tool goes deeper
	if depth > deepest || value.Type != gjson.JSON {
		return
	}
	if value.IsArray() {
		value.ForEach(func(_, item gjson.Result) bool {
			w.walk(item, depth+1)
			return !w.stopped
		})
		return
	}
	// Lists go first: looking for a shape's members would scan the whole of one for each.
	for _, path := range lists() {
		if list := value.Get(path); list.Type == gjson.JSON && !value.Get("headers").Exists() {
			w.recognized = w.recognized || list.IsArray() && !list.Get("0").Exists() // a capture of nothing
			w.walk(list, depth+1)
			return
		}
	}
	for _, s := range w.shapes {
		if !value.Get(s.mark).Exists() {
			continue
		}
		if request, ok := s.read(value); ok {
			w.recognized, w.stopped = true, !w.found(request)
			return
		}
	}
}

func (s shape) read(value gjson.Result) (Request, bool) {
	request := Request{Format: s.format}
	for _, path := range s.headers {
		if headers := value.Get(path); headers.Type == gjson.JSON && len(request.Header) == 0 {
			request.Header = jsonHeaders(headers)
		}
	}
	if request.Header == nil {
		return request, false
	}
	if s.arrival != "" {
		request.Arrived, request.NoZone = arrival(value.Get(s.arrival))
	}

	body := value.Get(s.body)
	switch {
	case body.Type == gjson.JSON && s.format == N8N:
		var compact bytes.Buffer
		_ = json.Compact(&compact, []byte(body.Raw)) // it has been checked
		request.Body, request.Parsed = compact.Bytes(), true
	case body.Type == gjson.JSON:
		request.Body = []byte(body.Raw)
	case !body.Exists():
		request.flaw = msg.CaptureFlawNoBody(s.body)
	case s.format == Ngrok || s.isBase64 != "" && (value.Get(s.isBase64).Bool() || value.Get(s.isBase64).Str == "base64"):
		s.decodeBody(&request, body.Str)
	default:
		request.Body = []byte(body.Str)
	}
	return request, true
}

// decodeBody also takes off the HTTP head that ngrok may have kept.
func (s shape) decodeBody(request *Request, encoded string) {
	var err error
	if request.Body, err = base64.StdEncoding.DecodeString(encoded); err != nil {
		request.flaw = msg.CaptureFlawBase64(s.body)
		return
	}
	if line, _ := lineAt(request.Body, 0); s.format == Ngrok && isRequestLine(line) {
		whole, _ := readMessage(request.Body, 0)
		request.Body, request.flaw = whole.Body, whole.flaw
	}
}

// jsonHeaders reads a list of {name, value}, or an object of names to a value or a list of values.
func jsonHeaders(headers gjson.Result) http.Header {
	header := http.Header{}
	headers.ForEach(func(name, values gjson.Result) bool {
		if headers.IsArray() {
			name, values = values.Get("name"), values.Get("value")
		}
		for _, value := range values.Array() {
			header.Add(name.Str, value.String())
		}
		return true
	})
	return header
}

// arrival reads milliseconds since 1970, or a date.
func arrival(value gjson.Result) (at time.Time, noZone bool) {
	if value.Int() > 0 {
		return time.UnixMilli(value.Int()).UTC(), false
	}
	text := strings.Replace(value.Str, " ", "T", 1)
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return at, false
	}
	at, err := time.Parse("2006-01-02T15:04:05", text)
	return at, err == nil
}
