package api

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// The platform codes that change what the client does.
const (
	codeQueueFull = "10004002"
	codeClock     = "10009001"
	codeSignature = "10009003"
	codeQuota     = "10009006"
)

// Why a reply is a [BadReply].
var (
	ErrTooLarge = errors.New("api: the reply is over the size limit")
	ErrNotAPI   = errors.New("api: the reply is not the API's")
)

// A Kind is the way in which a call failed.
type Kind string

// The kinds of failure.
const (
	Unauthorized Kind = "unauthorized" // 401 or 403
	Refused      Kind = "refused"      // another 4xx, a redirect, or an error under a 2xx
	Unavailable  Kind = "unavailable"  // 429 or 5xx
	NoAnswer     Kind = "no_answer"    // a network failure or a timeout
	BadReply     Kind = "bad_reply"    // something other than the API answered
)

// An Error is a call that failed, whichever of the API's three error shapes said so.
type Error struct {
	Kind     Kind
	Route    Route           // with no Name, for a call by method and target
	Response *Response       // nil if there was none
	Errors   []payload.Error // decide by their codes: the messages are translated
	Err      error           // the cause of a NoAnswer or a BadReply, or the context's error
	Attempts int

	// MayHaveActed is set when some attempt may have reached the API and had no
	// clear answer, so that the outcome of a write is unknown.
	MayHaveActed bool
}

func (e *Error) Error() string {
	parts := []string{"api", string(e.Kind)}
	if e.Response != nil {
		parts = append(parts, fmt.Sprint("HTTP ", e.Response.Status))
	}
	for _, entry := range e.Errors {
		parts = append(parts, strings.TrimSpace(entry.Code+" "+entry.Message))
	}
	if e.Err != nil {
		parts = append(parts, strings.TrimPrefix(e.Err.Error(), "api: "))
	}
	return strings.Join(parts, ": ")
}

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// Has reports whether the API answered with one of these codes.
func (e *Error) Has(codes ...string) bool {
	return slices.ContainsFunc(e.Errors, func(entry payload.Error) bool { return slices.Contains(codes, entry.Code) })
}

// throttled reports a call that was turned away unread, and so is safe to repeat.
func (e *Error) throttled() bool {
	return e.overQuota() || e.Kind != Unauthorized && e.Has(codeQueueFull)
}

func (e *Error) overQuota() bool {
	tooMany := e.Response != nil && e.Response.Status == http.StatusTooManyRequests
	return e.Kind != Unauthorized && (tooMany || e.Has(codeQuota))
}

// judge returns nil for a success. A named route answers with JSON or nothing;
// any other call may answer with anything but a web page.
func judge(response *Response, wantJSON bool) *Error {
	reply, notJSON := payload.Parse(bytes.TrimPrefix(response.Body, []byte("\ufeff")))
	e := &Error{Response: response, Errors: reply.Errors}
	switch status := response.Status; {
	case status == http.StatusUnauthorized || status == http.StatusForbidden:
		e.Kind = Unauthorized
	case status == http.StatusTooManyRequests || status >= 500:
		e.Kind, e.MayHaveActed = Unavailable, status >= 500
	case status >= 300 || isRefusal(reply):
		e.Kind = Refused
		if e.Has(codeSignature, codeClock) {
			e.Kind = Unauthorized
		} else if e.Has(codeQuota) {
			e.Kind = Unavailable
		}
	case notJSON != nil && len(bytes.TrimSpace(response.Body)) > 0 && (wantJSON || isWebPage(response.Body)):
		e.Kind, e.Err, e.MayHaveActed = BadReply, ErrNotAPI, true
	default:
		return nil
	}
	return e
}

// isRefusal reports an error in a 2xx. Of the three shapes, only {code, message}
// can also be a success, and then its code has to say so.
func isRefusal(reply payload.Payload) bool {
	root := gjson.ParseBytes(reply.Raw)
	if reply.Kind != payload.KindError {
		onlyEmissaoErrors := len(reply.Errors) > 0 && root.Get("erros").Exists() && len(root.Map()) == 1
		return onlyEmissaoErrors || root.IsObject() && isPlatformCode(root.Get("code").String()) && root.Get("message").Exists()
	}
	if !root.IsObject() || root.Get("success").Exists() {
		return true
	}
	code := strings.ToLower(reply.Errors[0].Code)
	return !slices.Contains([]string{"0", "200", "201", "202", "204", "ok", "success"}, code)
}

// isPlatformCode knows the form of the platform's errors, such as 10015004.
func isPlatformCode(code string) bool {
	return len(code) == len(codeQuota) && strings.HasPrefix(code, "100")
}

func isWebPage(body []byte) bool { return strings.HasPrefix(http.DetectContentType(body), "text/html") }
