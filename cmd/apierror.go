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
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// describe returns any error as the user sees it. Errors from pkg/ get their words here.
func (a *app) describe(err error) *fault.Error {
	failure, fromCall := errors.AsType[*api.Error](err)
	switch _, described := errors.AsType[*fault.Error](err); {
	case errors.Is(err, context.Canceled) && !described && isWriteInDoubt(err):
		return fault.From(err).WithHint("api.advice.unknown_outcome")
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
		{api.ErrBaseURL, fault.Config.New("api.base_url")},
		{api.ErrPlainHTTP, fault.Config.New("api.plain_http")},
		{api.ErrCredential, fault.Config.New("api.credential")},
		{api.ErrParameter, fault.Usage.New("api.parameter")},
		{api.ErrMethod, fault.Usage.New("api.method")},
		{api.ErrTarget, fault.Usage.New("api.target")},
		{api.ErrHeader, fault.Usage.New("api.header")},
		{api.ErrBody, fault.BadInput.New("api.body")},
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
		described = fault.Timeout.New("api.timeout")
	case e.Kind == api.NoAnswer:
		described = fault.Network.New("api.network", "cause", e.Err)
	case errors.Is(e, api.ErrTooLarge):
		described = fault.BadReply.New("api.too_large")
	case errors.Is(e, api.ErrLink):
		described = fault.BadReply.New("api.link")
	default:
		code := map[api.Kind]fault.Code{
			api.Unauthorized: fault.Unauthorized, api.Refused: fault.Refused, api.Unavailable: fault.Unavailable, api.BadReply: fault.BadReply,
		}[e.Kind]
		described = code.New("api."+string(e.Kind), "status", e.Response.Status, "said", a.said(e))
	}
	if described.Errors = e.Errors; e.Response != nil {
		described.HTTPStatus = e.Response.Status
	}
	return described
}

// said is what a reply holds, short enough for one line.
func (a *app) said(e *api.Error) []locale.Message {
	const mostErrors, longest = 10, 300
	clip := func(text string) locale.Message {
		text = a.out.Mask(text) // first, or the cut could leave half of a secret
		if runes := []rune(text); len(runes) > longest {
			text = string(runes[:longest]) + "…"
		}
		return locale.Msg("error.cause.other", "text", strings.TrimSpace(text))
	}
	var parts []locale.Message
	for _, entry := range e.Errors[:min(len(e.Errors), mostErrors)] {
		parts = append(parts, clip(entry.Code+" "+entry.Message))
	}
	switch body := bytes.TrimSpace(e.Response.Body); {
	case len(e.Errors) > mostErrors:
		return append(parts, locale.Msg("api.more_errors", "count", len(e.Errors)-mostErrors))
	case len(parts) > 0:
		return parts
	case len(body) == 0 || e.Response.Status/100 == 3:
		return []locale.Message{clip(http.StatusText(e.Response.Status))}
	case body[0] == '<':
		return []locale.Message{locale.Msg("api.web_page")}
	case e.Kind == api.BadReply: // it may be a reply that holds a secret, in a form that we did not expect
		return []locale.Message{locale.Msg("api.not_json")}
	default:
		return []locale.Message{clip(string(body))}
	}
}

// adviseOn gives the next step. Where our own guess may be at fault, that is the config line to change.
func (a *app) adviseOn(e *api.Error) locale.Message {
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
		return locale.Msg("api.advice.unknown_outcome")
	case e.Has(signatureRefused):
		var lines []any
		for i, line := range a.config.File.SigningLines() {
			lines = append(lines, strings.TrimPrefix(string(config.SigningKeys()[i]), "signing."), line)
		}
		return locale.Msg("api.advice.signature", append(lines, "file", a.config.File.Path)...)
	case known.Code != "":
		return locale.Msg("card.advice", "code", known.Code, "meaning", known.Meaning, "advice", known.Advice)
	case (status == http.StatusNotFound || status == http.StatusMethodNotAllowed) && e.Route.Name != "" && e.Route.Grade != api.Documented:
		return locale.Msg("api.advice.route", "grade", locale.Msg("routes.grade."+string(e.Route.Grade)),
			"file", a.config.File.Path, "line", config.RouteLine(e.Route))
	case status/100 == 3:
		return locale.Msg("api.advice.redirect")
	}
	return locale.Msg("api.advice." + string(e.Kind))
}
