package capture

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"net/http"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A shape says where one tool's JSON keeps the parts of a request, as gjson paths.
type shape struct {
	format  Format
	mark    string // a member that tells it from the shapes after it
	unless  string // a member that rules it out
	headers []string
	arrival string
	status  string // of the answer

	method      string
	address     []string // the first that is there
	query       string   // if it is not in the address
	parsedQuery string   // with this, the query's own spelling is lost

	body         string
	isBase64     string // a member that is true, or "base64", when the body is
	alwaysBase64 bool
}

func shapes() []shape {
	gateway := []string{"multiValueHeaders", "headers"}
	gatewayV1 := shape{
		format: GatewayV1, mark: "requestContext", headers: gateway, arrival: "requestContext.requestTimeEpoch",
		method: "httpMethod", address: []string{"requestContext.path", "path"}, parsedQuery: "*ueryStringParameters.*",
		body: "body", isBase64: "isBase64Encoded",
	}
	withoutContext := gatewayV1
	withoutContext.mark = "isBase64Encoded"
	return []shape{
		{
			format: HAR, mark: "request.headers.0.name", headers: []string{"request.headers"}, arrival: "startedDateTime",
			method: "request.method", address: []string{"request.url"}, status: "response.status",
			body: "request.postData.text", isBase64: "request.postData.encoding",
		},
		{
			format: Ngrok, mark: "request.headers", headers: []string{"request.headers"}, arrival: "start",
			method: "request.method", address: []string{"request.uri"}, status: "response.status_code",
			body: "request.raw", alwaysBase64: true,
		},
		{
			format: GatewayV2, mark: "requestContext.timeEpoch", headers: gateway, arrival: "requestContext.timeEpoch",
			method: "requestContext.http.method", address: []string{"rawPath"}, query: "rawQueryString",
			body: "body", isBase64: "isBase64Encoded",
		},
		gatewayV1,
		withoutContext,
		{
			format: WebhookSite, mark: "content", headers: []string{"headers"}, arrival: "created_at",
			method: "method", address: []string{"url"}, body: "content",
		},
		{ // with Raw Body on; an id says that the bytes are in n8n's own storage
			format: N8N, mark: "binary.*.data", unless: "binary.*.id", headers: []string{"json.headers"},
			body: "binary.*.data", alwaysBase64: true,
		},
		{format: N8N, mark: "headers", headers: []string{"headers"}, body: "body"},
	}
}

// at is value.Get, to which an empty path is a member that is not there.
func at(value gjson.Result, path string) gjson.Result {
	if path == "" {
		return gjson.Result{}
	}
	return value.Get(path)
}

// read reports false for a value that is not in this shape.
func (s shape) read(value gjson.Result) (Request, bool) {
	request := Request{Format: s.format}
	if !at(value, s.mark).Exists() || at(value, s.unless).Exists() {
		return request, false
	}
	for _, path := range s.headers {
		headers := value.Get(path)
		if headers.Type != gjson.JSON || len(request.Header) > 0 {
			continue
		}
		if len(headers.Raw) > int(input.MaxLine) {
			request.flaw = tooManyHeaders()
			return request, true
		}
		request.Header = jsonHeaders(headers)
	}
	if request.Header == nil {
		return request, false
	}
	request.Method = at(value, s.method).Str
	request.Target = s.target(value)
	if len(s.address) > 0 {
		request.Host = hostOf(value.Get(s.address[0]).Str)
	}
	request.Status = int(at(value, s.status).Int())
	request.Arrived, request.NoZone = arrival(at(value, s.arrival))
	s.readBody(&request, value)
	return request, true
}

func (s shape) target(value gjson.Result) string {
	if at(value, s.parsedQuery).Exists() {
		return ""
	}
	for _, path := range s.address {
		target := targetOf(value.Get(path).Str)
		if target == "" {
			continue
		}
		if query := at(value, s.query).Str; query != "" {
			target += "?" + query
		}
		return target
	}
	return ""
}

func (s shape) readBody(request *Request, value gjson.Result) {
	body := value.Get(s.body)
	encoding := at(value, s.isBase64)
	switch {
	case body.Type == gjson.JSON && s.format == N8N:
		var compact bytes.Buffer
		_ = json.Compact(&compact, []byte(body.Raw)) // it has been checked
		request.Body = compact.Bytes()
		request.Parsed = true
	case body.Type == gjson.JSON:
		request.Body = []byte(body.Raw)
	case !body.Exists() && !request.expectsNoBody():
		request.flaw.why = msg.CaptureFlawNoBody(s.body)
	case s.alwaysBase64 || encoding.Bool() || encoding.Str == "base64":
		s.decodeBody(request, body.Str)
	default:
		request.Body = []byte(body.Str)
	}
}

// decodeBody also takes off the HTTP head that ngrok may have kept.
func (s shape) decodeBody(request *Request, encoded string) {
	decoded, err := base64.StdEncoding.DecodeString(encoded)
	if err != nil {
		request.flaw.why = msg.CaptureFlawBase64(s.body)
		return
	}
	request.Body = decoded
	firstLine, _ := lineAt(decoded, 0)
	if s.format == Ngrok && isRequestLine(firstLine) {
		whole, _ := readMessage(decoded, 0)
		request.Body = whole.Body
		request.flaw = whole.flaw
	}
}

// jsonHeaders reads a list of {name, value}, or an object of names to a value or a list of values.
func jsonHeaders(headers gjson.Result) http.Header {
	header := http.Header{}
	headers.ForEach(func(name, values gjson.Result) bool {
		if headers.IsArray() {
			name, values = values.Get("name"), values.Get("value")
		}
		if strings.HasPrefix(name.Str, ":") { // HTTP/2's request line
			return true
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
