package platform

import (
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// adviseOn gives the next step. Where our own guess may be at fault, that is how to correct it.
func (c *Client) adviseOn(e *api.Error) msg.Message {
	file := c.options.File
	if e.Has(codes.SignatureRefused) {
		find := c.Command([]string{"doctor", "--find-signature", "--write"})
		return msg.APIAdviceSignature(c.LearnCommand(""), find, file.Path, indented(file.SigningLines()))
	}
	for _, entry := range e.Errors {
		if known, ok := codes.Find(entry.Code, "", codes.Platform); ok {
			return msg.CardAdvice(known.Code, known.Meaning, known.Advice)
		}
	}

	status := 0
	if e.Response != nil {
		status = e.Response.Status
	}
	notThere := status == http.StatusNotFound || status == http.StatusMethodNotAllowed
	guessed := e.Route.Name != "" && e.Route.Grade != api.Documented && c.config.Authorization.IsZero()
	switch {
	case notThere && guessed:
		find := c.Command([]string{"doctor", "--routes"})
		grade := msg.RoutesGrade(e.Route.Grade)
		return msg.APIAdviceRoute(grade, c.LearnCommand(e.Route.Name), find, file.Path, config.RouteLine(e.Route))
	case status/100 == 3:
		return msg.APIAdviceRedirect(c.doctorCommand())
	case e.Kind == api.Unauthorized:
		return msg.APIAdviceUnauthorized(c.doctorCommand())
	case e.Kind == api.Refused:
		return msg.APIAdviceRefused()
	case e.Kind == api.Unavailable:
		return msg.APIAdviceUnavailable()
	case e.Kind == api.NoAnswer:
		return msg.APIAdviceNoAnswer(c.doctorCommand())
	}
	return msg.APIAdviceBadReply(c.doctorCommand())
}

// doctorCommand writes the run that checks this account. Doctor sends TF Fiscal's
// credentials, so it is never given another service's address.
func (c *Client) doctorCommand() string {
	if !c.config.Authorization.IsZero() {
		return "tffiscal doctor"
	}
	return c.Command([]string{"doctor"})
}

// LearnCommand writes the run that learns the recipe from a saved request, and a route if one is named.
func (c *Client) LearnCommand(name string) string {
	words := []string{"api", "learn", "FILE"}
	route, err := c.config.Routes.Lookup(name)
	if err == nil {
		words = append(words, "--route", name)
	}
	if strings.Contains(route.Path, "{id}") {
		words = append(words, "--id", "ID")
	}
	return c.Command(append(words, "--write"))
}

// indented makes one message of lines, since a line break in a value would be shown as an escape.
func indented(lines []string) msg.Message {
	if len(lines) == 1 {
		return msg.Verbatim(lines[0])
	}
	return msg.APIAdviceLines(lines[0], indented(lines[1:]))
}

// adviseOnReply gives the raw call that prints a reply which was not believed.
func (c *Client) adviseOnReply(sent *http.Request) msg.Message {
	target := strings.TrimPrefix(sent.URL.String(), strings.TrimRight(c.BaseURL, "/"))
	words := []string{"api"}
	if sent.ContentLength > 0 {
		words = append(words, "--data", "FILE")
	}
	if !c.config.Authorization.IsZero() {
		words = append(words, "--scheme", string(c.options.Scheme))
	}
	return msg.APIAdviceSeeReply(c.Command(words, sent.Method, target))
}
