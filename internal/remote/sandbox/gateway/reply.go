package gateway

import (
	"cmp"
	"encoding/json"
	"maps"
	"net/http"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// OwnCode stands where the vendor's pages give no code. It is not one of theirs.
const OwnCode = "99999999"

// The vendor's codes.
const (
	NoDocument   = "NFe0001"
	badSignature = "10009003"
	overQuota    = "10009006"
)

// A Reply is an answer. One with no status is never sent: the connection is dropped.
type Reply struct {
	Status int
	Body   []byte
	Header http.Header
	Causes []explain.Cause // of a signature that failed; the caller is not told
}

// Send marks the reply as a sandbox's, and writes it.
func (r Reply) Send(w http.ResponseWriter) {
	if r.Status == 0 {
		panic(http.ErrAbortHandler)
	}
	w.Header().Set("Tffiscal-Sandbox", "1")
	w.Header().Set("Content-Type", "application/json; charset=utf-8")
	maps.Copy(w.Header(), r.Header)
	w.WriteHeader(r.Status)
	_, _ = w.Write(r.Body)
}

// Empty is a yes with no body.
func Empty() Reply { return Reply{Status: http.StatusOK} }

// JSON is a yes.
func JSON[T any](body T) Reply { return Reply{Status: http.StatusOK, Body: event.Marshal(body)} }

// File is a download.
func File(contentType string, body []byte) Reply {
	return Reply{Status: http.StatusOK, Body: body, Header: http.Header{"Content-Type": {contentType}}}
}

// Refuse answers with one error, in the request's language and the shape of its route.
func (q Request) Refuse(status int, code string, message msg.Message) Reply {
	return q.refuse(status, []problem{{code, q.words.Text(message)}})
}

type problem struct {
	Code    string `json:"codigo"`
	Message string `json:"mensagem"`
}

func (q Request) refuse(status int, problems []problem) Reply {
	// The envelope and the bare object have a number for a code, unless a rule gives another.
	code, message := json.RawMessage(event.Marshal(problems[0].Code)), problems[0].Message
	if n, err := strconv.ParseUint(problems[0].Code, 10, 64); err == nil {
		code = event.Marshal(n)
	}
	isGateways := status == http.StatusUnauthorized || status == http.StatusForbidden || status == http.StatusTooManyRequests
	var reply Reply
	switch {
	case q.IsEmissao():
		reply = JSON(struct {
			Errors []problem `json:"erros"`
		}{problems})
	case isGateways || q.Route == "" || q.Route == "echo" || q.Route == rule.Download:
		reply = JSON(struct {
			Success   bool            `json:"success"`
			ErrorType int             `json:"errorType"`
			Code      json.RawMessage `json:"code"`
			Message   string          `json:"message"`
		}{false, 1, code, message})
	case strings.HasPrefix(q.Route, "lookup.") || strings.Contains(q.Route, ".verify_"):
		reply = JSON(struct {
			Code    json.RawMessage `json:"code"`
			Message string          `json:"message"`
		}{code, message})
	default:
		reply = JSON(problems)
	}
	reply.Status = status
	return reply
}

// Ruled is the answer that a rule with a status dictates. An error has the vendor's code for that status, if there is one.
func (q Request) Ruled(r rule.Rule) Reply {
	code, message := OwnCode, msg.SandboxAPIRuled()
	switch {
	case r.Code == rule.QueueFull:
		message = msg.SandboxAPIFlood()
	case r.Status == http.StatusTooManyRequests:
		code, message = overQuota, msg.SandboxAPIQuota()
	case r.Status == http.StatusUnauthorized && q.Route != rule.Download:
		code = badSignature
	case r.Status == http.StatusNotFound && q.Params["id"] != "" && !q.IsEmissao():
		code = NoDocument
	}
	reply := q.Refuse(r.Status, cmp.Or(r.Code, code), message)
	reply.Header = http.Header{}
	if r.Body != nil && !json.Valid(r.Body) {
		reply.Header.Set("Content-Type", http.DetectContentType(r.Body))
	}
	if r.Body != nil || r.Status < http.StatusBadRequest && r.Code == "" {
		reply.Body = r.Body
	}
	if r.Status == http.StatusTooManyRequests {
		reply.Header.Set("Retry-After", "1")
	}
	return reply
}

// Require answers with an entry for each field that a body lacks.
func (q Request) Require(fields ...string) (refusal Reply, ok bool) {
	if payload.Check(q.Body) != nil {
		return q.Refuse(http.StatusBadRequest, OwnCode, msg.SandboxAPINotJSON()), false
	}
	var missing []problem
	for _, field := range fields {
		if q.Field(field) == "" {
			missing = append(missing, problem{OwnCode, q.words.Text(msg.SandboxAPIRequired(field))})
		}
	}
	if missing == nil {
		return Reply{}, true
	}
	return q.refuse(http.StatusBadRequest, missing), false
}

// Field returns a member of the body, as text of its own.
func (q Request) Field(path string) string { return gjson.GetBytes(q.Body, path).String() }
