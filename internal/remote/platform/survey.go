package platform

import (
	"context"
	"crypto/rand"
	"errors"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Presence is what is known of whether a route exists.
type Presence string

// The presences.
const (
	Found    Presence = "found"
	NotFound Presence = "not_found"
	Untested Presence = "untested"
)

// An Excuse is why a route is untested.
type Excuse string

// The excuses.
const (
	Writes       Excuse = "writes"
	Billed       Excuse = "billed"
	OtherService Excuse = "other_service"
	Unclear      Excuse = "unclear"
)

// A Sounding is what became of asking for one route.
type Sounding struct {
	Route      api.Route
	Presence   Presence
	Excuse     Excuse
	HTTPStatus int
	Err        *fault.Error // why the answer was unclear
}

// Probes returns the calls that [Client.Survey] would make.
func (c *Client) Probes() []Call[int] {
	var probes []Call[int]
	for _, route := range c.config.Routes {
		if excuseFor(route) == "" {
			probes = append(probes, c.probe(route))
		}
	}
	return probes
}

// Survey asks for each route that can be asked for at no risk and no cost.
// It ends early only if the credentials are refused, or it is interrupted.
func (c *Client) Survey(ctx context.Context) ([]Sounding, error) {
	for _, probe := range c.Probes() {
		if err := probe.Check(); err != nil {
			return nil, err
		}
	}
	var soundings []Sounding
	for _, route := range c.config.Routes {
		s := Sounding{Route: route, Presence: Untested, Excuse: excuseFor(route)}
		if s.Excuse == "" {
			s = c.sound(ctx, route)
		}
		if s.Err != nil && (s.Err.Code == fault.Unauthorized || s.Err.Code == fault.Interrupted) {
			return nil, s.Err
		}
		soundings = append(soundings, s)
	}
	return soundings, nil
}

func excuseFor(route api.Route) Excuse {
	// A write stays one, even if the config file makes it a GET.
	usual, _ := api.DefaultRoutes().Lookup(route.Name)
	switch {
	case strings.HasPrefix(route.Name, "emissao."):
		return OtherService
	case strings.HasPrefix(route.Name, "lookup.") || strings.Contains(route.Name, ".verify"):
		return Billed
	case route.Method != http.MethodGet || usual.Method != http.MethodGet:
		return Writes
	}
	return ""
}

// probe asks for the company in force, or for a document that it cannot have. Its result is the HTTP status.
func (c *Client) probe(route api.Route) Call[int] {
	company := c.Company()
	if route.Name == company.request.Route {
		return newCall(c, company.request, func(r reply) (int, error) {
			_, err := company.read(r)
			return r.Status, err
		})
	}
	id := "tffiscal-doctor-" + strings.ToLower(rand.Text()[:12])
	return newCall(c, api.Request{Route: route.Name, Params: api.Params{"id": id}}, func(r reply) (int, error) {
		failure := fault.BadReply.New(msg.DoctorRoutesMadeUp())
		failure.HTTPStatus = r.Status
		return 0, failure
	})
}

func (c *Client) sound(ctx context.Context, route api.Route) Sounding {
	status, err := c.probe(route).Send(ctx)
	if err == nil {
		return Sounding{Route: route, Presence: Found, HTTPStatus: status}
	}
	failure := fault.From(err)
	s := Sounding{Route: route, Presence: presenceBy(err), HTTPStatus: failure.HTTPStatus}
	if s.Presence == Untested {
		s.Excuse = Unclear
		s.Err = failure
	}
	return s
}

func presenceBy(err error) Presence {
	refusal, ok := errors.AsType[*api.Error](err)
	if !ok || refusal.Kind != api.Refused {
		return Untested
	}
	status := refusal.Response.Status
	// Only an issuing endpoint answers with a list of errors, so one shows that something is there.
	fromEndpoint := strings.HasPrefix(string(replyOf(refusal.Response).text), "[") && len(refusal.Errors) > 0
	switch {
	case refusal.Has(codes.NoSuchInvoice), status == http.StatusNotFound && slices.ContainsFunc(refusal.Errors, isOfDocument):
		return Found
	case fromEndpoint || slices.ContainsFunc(refusal.Errors, isKnown):
		return Untested
	case status == http.StatusNotFound || status == http.StatusMethodNotAllowed:
		return NotFound
	}
	return Untested
}

// isOfDocument goes by a code's family, since the vendor's pages give "no such document" only for an NF-e.
func isOfDocument(e payload.Error) bool { return codes.IsAboutDocument(e.Code) }

func isKnown(e payload.Error) bool {
	_, known := codes.Find(e.Code, "", codes.Platform)
	return known
}

// SumUp sums up a survey: whether a route is missing, and else the first answer that was unclear.
func SumUp(soundings []Sounding) (missing bool, unclear *fault.Error) {
	for _, s := range soundings {
		if s.Presence == NotFound {
			return true, nil
		}
		if unclear == nil {
			unclear = s.Err
		}
	}
	return false, unclear
}
