package sandbox

import (
	"net/http"
	"net/url"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// A handler answers one route, under the lock.
type handler func(request) reply

// handlersByRoute goes by name, so that the sandbox follows a route that the user has overridden.
func (s *Sandbox) handlersByRoute() map[string]handler {
	handlers := map[string]handler{
		"echo":                s.echo,
		"company.create":      s.createCompany,
		"company.show":        s.inCompany(showCompany),
		"company.certificate": s.inCompany(storeCertificate),
		"nfe.verify_xml":      s.verifyXML,
		"nfe.verify_key":      s.verifyKey,
		"lookup.cnpj":         lookUpCNPJ,
		"lookup.cpf":          lookUpCPF,
		"webhook.register":    s.register,
	}
	for _, t := range doctype.All() {
		handlers[t.Name+".issue"] = s.inCompany(func(c *company, q request) reply { return s.issue(t, c, q) })
		handlers[t.Name+".status"] = s.onDocument(t, s.status)
		handlers[t.Name+".cancel"] = s.onDocument(t, s.cancel)
		if t.Invoice {
			handlers[t.Name+".correct"] = s.inCompany(func(c *company, q request) reply { return s.correct(t, c, q) })
		}
	}
	return handlers
}

func (s *Sandbox) route(q request, r *http.Request) reply {
	status := http.StatusNotFound
	for _, route := range s.Routes {
		handle := s.handlers[route.Name]
		q.params = match(route.Path, r.URL)
		if q.params == nil || handle == nil {
			continue
		}
		if route.Method == r.Method {
			s.mu.Lock()
			defer s.mu.Unlock()
			return handle(q)
		}
		status = http.StatusMethodNotAllowed
	}
	return q.envelopeError(status, ownCode, msg.SandboxAPINoRoute())
}

// match returns a route's parameters if an address fits its path, or else nil.
func match(pattern string, address *url.URL) api.Params {
	pattern, query, _ := strings.Cut(pattern, "?")
	want := strings.Split(pattern, "/")
	got := strings.Split(address.EscapedPath(), "/")
	if len(want) != len(got) {
		return nil
	}
	for pair := range strings.SplitSeq(query, "&") {
		if name, value, ok := strings.Cut(pair, "="); ok {
			want = append(want, value)
			got = append(got, url.PathEscape(address.Query().Get(name)))
		}
	}
	params := api.Params{}
	for i, segment := range want {
		before, rest, isParameter := strings.Cut(segment, "{")
		name, after, _ := strings.Cut(rest, "}")
		value, starts := strings.CutPrefix(got[i], before)
		value, ends := strings.CutSuffix(value, after)
		if !starts || !ends || isParameter == (value == "") {
			return nil
		}
		if isParameter {
			params[name], _ = url.PathUnescape(value)
		}
	}
	return params
}
