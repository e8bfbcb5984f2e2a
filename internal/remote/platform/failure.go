package platform

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// The POSTs that change nothing.
const (
	echoRoute      = "echo"
	verifyXMLRoute = "nfe.verify_xml"
)

const forceHeader = "forceRevalidate"

// IsUnknownDocument reports the API's answer that it has no document with an id.
func IsUnknownDocument(err error) bool { return hasCode(err, codes.NoSuchInvoice) }

func hasCode(err error, code string) bool {
	refusal, ok := errors.AsType[*api.Error](err)
	return ok && refusal.Has(code)
}

// A weighed error tells a batch of the reply that it keeps in memory.
type weighed struct{ error }

func (w weighed) Unwrap() error { return w.error }

func (w weighed) Weight() int {
	if response := ResponseOf(w.error); response != nil {
		return 2 * len(response.Body) // its errors are cut from a copy
	}
	return 0
}

// describe gives an error from pkg/api its words and its advice, which is inDoubt for a write that may have arrived.
func (c *Client) describe(err error, inDoubt msg.Message) *fault.Error {
	failure, attempted := errors.AsType[*api.Error](err)
	if !attempted {
		return describeRefusal(err)
	}
	described := fault.From(err)
	if described.Code != fault.Interrupted {
		described = c.describeCall(failure)
		described.Hint = c.adviseOn(failure)
	}
	if failure.MayHaveActed && isWrite(failure.Route) {
		described.OutcomeUnknown = true
		// A later refusal does not undo an earlier attempt, but it does have a cause to correct.
		if described.Code.NoAnswer() {
			described.Hint = msg.Message{}
		}
		described.AddHint(inDoubt)
	}
	return described.Wrapping(weighed{err})
}

// isWrite reports a call that leaves something behind. A forced verification does: it starts a new one.
func isWrite(route api.Route) bool {
	if route.Name == verifyXMLRoute {
		return !route.Idempotent
	}
	return route.Method != http.MethodGet && route.Method != http.MethodHead && route.Name != echoRoute
}

// describeRefusal words what pkg/api refuses before anything is sent.
func describeRefusal(err error) *fault.Error {
	switch {
	case errors.Is(err, api.ErrBaseURL):
		return fault.Config.New(msg.APIBaseURL())
	case errors.Is(err, api.ErrPlainHTTP):
		return fault.Config.New(msg.APIPlainHTTP())
	case errors.Is(err, api.ErrCredential):
		return fault.Config.New(msg.APICredential())
	case errors.Is(err, api.ErrParameter):
		return fault.Usage.New(msg.APIParameter())
	case errors.Is(err, api.ErrMethod):
		return fault.Usage.New(msg.APIMethod())
	case errors.Is(err, api.ErrTarget):
		return fault.Usage.New(msg.APITarget())
	case errors.Is(err, api.ErrHeader):
		return fault.Usage.New(msg.APIHeader())
	case errors.Is(err, api.ErrBody):
		return fault.BadInput.New(msg.APIBody())
	case errors.Is(err, context.DeadlineExceeded): // while it waited for its turn
		return fault.Timeout.New(msg.APIPaused()).WithHint(msg.APIAdviceUnavailable())
	}
	return fault.From(err)
}

func (c *Client) describeCall(e *api.Error) *fault.Error {
	var described *fault.Error
	switch {
	case e.Kind == api.NoAnswer && errors.Is(e, context.DeadlineExceeded):
		described = fault.Timeout.New(msg.APITimeout())
	case e.Kind == api.NoAnswer:
		described = fault.Network.New(msg.APINetwork(e.Err))
	case errors.Is(e, api.ErrTooLarge):
		described = fault.BadReply.New(msg.APITooLarge())
	case errors.Is(e, api.ErrLink):
		described = fault.BadReply.New(msg.APILink())
	case e.Kind == api.Unauthorized:
		described = fault.Unauthorized.New(msg.APIUnauthorized(e.Response.Status, c.said(e)))
	case e.Kind == api.Refused:
		described = fault.Refused.New(msg.APIRefused(e.Response.Status, c.said(e)))
	case e.Kind == api.Unavailable:
		described = fault.Unavailable.New(msg.APIUnavailable(e.Response.Status, c.said(e)))
	default:
		described = fault.BadReply.New(msg.APIBadReply(e.Response.Status, c.said(e)))
	}
	described.Errors = e.Errors
	if e.Response != nil {
		described.HTTPStatus = e.Response.Status
	}
	return described
}

// said is what a reply holds, short enough for one line.
func (c *Client) said(e *api.Error) []msg.Message {
	const mostErrors = 10
	var parts []msg.Message
	for i, entry := range e.Errors {
		if i == mostErrors {
			return append(parts, msg.APIMoreErrors(len(e.Errors)-mostErrors))
		}
		parts = append(parts, c.clip(entry.Code+" "+entry.Message))
	}
	if len(parts) > 0 {
		return parts
	}

	body := bytes.TrimSpace(e.Response.Body)
	switch {
	case len(body) == 0 || e.Response.Status/100 == 3:
		return []msg.Message{c.clip(http.StatusText(e.Response.Status))}
	case body[0] == '<':
		return []msg.Message{msg.APIWebPage()}
	case e.Kind == api.BadReply: // it may be a reply that holds a secret, in a form that we did not expect
		return []msg.Message{msg.APINotJSON()}
	}
	return []msg.Message{c.clip(string(body))}
}

func (c *Client) clip(text string) msg.Message {
	const longest = 300
	text = c.options.Guard.Mask(text) // first, or the cut could leave half of a secret
	count := 0
	for at := range text {
		if count == longest {
			text = text[:at] + "…"
			break
		}
		count++
	}
	return msg.Verbatim(strings.TrimSpace(text))
}
