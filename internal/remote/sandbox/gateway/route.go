package gateway

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// A pattern is a route, cut up for matching.
type pattern struct {
	api.Route
	segments []string
	query    string
}

func patternOf(route api.Route) pattern {
	path, query, _ := strings.Cut(route.Path, "?")
	return pattern{route, strings.Split(path, "/"), query}
}

// route goes by the table in force, so that the sandbox follows a route that the
// user has overridden. It returns the status for a request that fits none.
func (g *Gateway) route(q *Request) int {
	status, segments := http.StatusNotFound, strings.Split(q.URL.EscapedPath(), "/")
	for _, route := range g.routes {
		params := route.match(segments, q.URL)
		if params == nil {
			continue
		}
		if route.Method == q.Method {
			q.Route, q.Params = route.Name, params
			break
		}
		status = http.StatusMethodNotAllowed
	}
	return status
}

// match returns the route's parameters if an address fits it, or else nil.
func (p pattern) match(segments []string, address *url.URL) api.Params {
	if len(p.segments) != len(segments) {
		return nil
	}
	params := api.Params{}
	for i, want := range p.segments {
		if !bind(params, want, segments[i]) {
			return nil
		}
	}
	for pair := range strings.SplitSeq(p.query, "&") {
		if name, want, ok := strings.Cut(pair, "="); ok && !bind(params, want, url.PathEscape(address.Query().Get(name))) {
			return nil
		}
	}
	return params
}

// bind compares one segment, and keeps the value of its parameter if it has one.
func bind(params api.Params, want, got string) bool {
	before, rest, isParameter := strings.Cut(want, "{")
	name, after, _ := strings.Cut(rest, "}")
	value, starts := strings.CutPrefix(got, before)
	value, ends := strings.CutSuffix(value, after)
	if !starts || !ends || isParameter == (value == "") {
		return false
	}
	if isParameter {
		params[name], _ = url.PathUnescape(value)
	}
	return true
}
