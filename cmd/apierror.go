package cmd

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// describe returns any error as the user sees it. Errors from pkg/ get their words here.
func (a *app) describe(err error) *fault.Error {
	failure, fromCall := errors.AsType[*api.Error](err)
	switch _, described := errors.AsType[*fault.Error](err); {
	case errors.Is(err, context.Canceled) && !described && isWriteInDoubt(err):
		return fault.From(err).WithHint(msg.APIAdviceUnknownOutcome())
	case errors.Is(err, context.Canceled) || described:
		return fault.From(err)
	case fromCall:
		described := a.describeCall(failure)
		described.Hint = a.adviseOn(failure)
		return described
	}
	for _, refusal := range []struct {
		err       error
		described *fault.Error
	}{
		{api.ErrBaseURL, fault.Config.New(msg.APIBaseURL())},
		{api.ErrPlainHTTP, fault.Config.New(msg.APIPlainHTTP())},
		{api.ErrCredential, fault.Config.New(msg.APICredential())},
		{api.ErrParameter, fault.Usage.New(msg.APIParameter())},
		{api.ErrMethod, fault.Usage.New(msg.APIMethod())},
		{api.ErrTarget, fault.Usage.New(msg.APITarget())},
		{api.ErrHeader, fault.Usage.New(msg.APIHeader())},
		{api.ErrBody, fault.BadInput.New(msg.APIBody())},
	} {
		if errors.Is(err, refusal.err) {
			return refusal.described
		}
	}
	return fault.From(err)
}

// isWriteInDoubt reports a write that may have been carried out, and that no later attempt saw refused.
func isWriteInDoubt(err error) bool {
	e, ok := errors.AsType[*api.Error](err)
	return ok && e.MayHaveActed && e.Kind != api.Refused && e.Kind != api.Unauthorized && e.Route.Method != http.MethodGet && e.Route.Name != "echo"
}

func (a *app) describeCall(e *api.Error) (described *fault.Error) {
	switch {
	case e.Kind == api.NoAnswer && errors.Is(e, context.DeadlineExceeded):
		described = fault.Timeout.New(msg.APITimeout())
	case e.Kind == api.NoAnswer:
		described = fault.Network.New(msg.APINetwork(e.Err))
	case errors.Is(e, api.ErrTooLarge):
		described = fault.BadReply.New(msg.APITooLarge())
	case errors.Is(e, api.ErrLink):
		described = fault.BadReply.New(msg.APILink())
	default:
		said, status := a.said(e), e.Response.Status
		described = map[api.Kind]*fault.Error{
			api.Unauthorized: fault.Unauthorized.New(msg.APIUnauthorized(said, status)), api.Refused: fault.Refused.New(msg.APIRefused(said, status)),
			api.Unavailable: fault.Unavailable.New(msg.APIUnavailable(said, status)), api.BadReply: fault.BadReply.New(msg.APIBadReply(said, status)),
		}[e.Kind]
	}
	if described.Errors = e.Errors; e.Response != nil {
		described.HTTPStatus = e.Response.Status
	}
	return described
}

// said is what a reply holds, short enough for one line.
func (a *app) said(e *api.Error) []msg.Message {
	const mostErrors, longest = 10, 300
	clip := func(text string) msg.Message {
		text = a.out.Mask(text) // first, or the cut could leave half of a secret
		if runes := []rune(text); len(runes) > longest {
			text = string(runes[:longest]) + "…"
		}
		return msg.Verbatim(strings.TrimSpace(text))
	}
	var parts []msg.Message
	for _, entry := range e.Errors[:min(len(e.Errors), mostErrors)] {
		parts = append(parts, clip(entry.Code+" "+entry.Message))
	}
	switch body := bytes.TrimSpace(e.Response.Body); {
	case len(e.Errors) > mostErrors:
		return append(parts, msg.APIMoreErrors(len(e.Errors)-mostErrors))
	case len(parts) > 0:
		return parts
	case len(body) == 0 || e.Response.Status/100 == 3:
		return []msg.Message{clip(http.StatusText(e.Response.Status))}
	case body[0] == '<':
		return []msg.Message{msg.APIWebPage()}
	case e.Kind == api.BadReply: // it may be a reply that holds a secret, in a form that we did not expect
		return []msg.Message{msg.APINotJSON()}
	default:
		return []msg.Message{clip(string(body))}
	}
}

// adviseOn gives the next step. Where our own guess may be at fault, that is the config line to change.
func (a *app) adviseOn(e *api.Error) msg.Message {
	const signatureRefused = "10009003"
	status, known := 0, codes.Code{}
	if e.Response != nil {
		status = e.Response.Status
	}
	for _, entry := range slices.Backward(e.Errors) {
		if code, ok := codes.Find(entry.Code, "", codes.Platform); ok {
			known = code
		}
	}
	switch {
	case isWriteInDoubt(e):
		return msg.APIAdviceUnknownOutcome()
	case e.Has(signatureRefused):
		lines := a.config.File.SigningLines()
		return msg.APIAdviceSignature(lines[0], a.config.File.Path, lines[1], lines[4], lines[3], lines[2])
	case known.Code != "":
		return msg.CardAdvice(known.Advice, known.Code, known.Meaning)
	case (status == http.StatusNotFound || status == http.StatusMethodNotAllowed) && e.Route.Name != "" && e.Route.Grade != api.Documented:
		return msg.APIAdviceRoute(a.config.File.Path, msg.RoutesGrade(e.Route.Grade), config.RouteLine(e.Route))
	case status/100 == 3:
		return msg.APIAdviceRedirect()
	}
	return map[api.Kind]msg.Message{
		api.Unauthorized: msg.APIAdviceUnauthorized(), api.Refused: msg.APIAdviceRefused(), api.Unavailable: msg.APIAdviceUnavailable(),
		api.NoAnswer: msg.APIAdviceNoAnswer(), api.BadReply: msg.APIAdviceBadReply(),
	}[e.Kind]
}
