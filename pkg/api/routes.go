package api

import (
	"errors"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
)

// A Grade is the evidence for a wire detail. None has been tried against the live service.
type Grade string

// The grades.
const (
	Documented Grade = "documented" // in the vendor's pages
	Inferred   Grade = "inferred"   // from public clients of related APIs
	Assumed    Grade = "assumed"    // a guess with no source
	Configured Grade = "configured" // the user's own correction
)

// A Route is a named call. Its path may hold parameters, such as {id}.
type Route struct {
	Name       string
	Method     string
	Path       string
	Grade      Grade
	Idempotent bool // a write that is safe to send again
}

// Routes is a route table.
type Routes []Route

// DefaultRoutes returns our best reading of the API. Only the names are stable:
// a later release corrects a method or a path that proves wrong.
func DefaultRoutes() Routes {
	const (
		get, post, del = http.MethodGet, http.MethodPost, http.MethodDelete
		empresa        = "/openapi/v2/empresas/{empresaId}"
	)
	routes := Routes{
		{"echo", post, "/openapi/demo/echo", Documented, false},
		{"company.create", post, "/openapi/v2/empresas", Inferred, false},
		{"company.show", get, empresa, Inferred, false},
		{"company.certificate", post, empresa + "/certificadoDigital", Inferred, false},
	}
	for _, document := range []struct {
		name, path string
		grade      Grade
	}{{"nfe", empresa + "/nf-e", Inferred}, {"cte", empresa + "/ct-e", Assumed}, {"dce", empresa + "/dc-e", Assumed}} {
		routes = append(routes,
			Route{document.name + ".issue", post, document.path, document.grade, true},
			Route{document.name + ".status", get, document.path + "/{id}", document.grade, false},
			Route{document.name + ".cancel", del, document.path + "/{id}", document.grade, false},
		)
	}
	for _, event := range []struct{ name, code string }{
		{"correction", "110110"},
		{"delivered", "110180"}, {"delivered_undo", "110181"},
		{"undelivered", "110190"}, {"undelivered_undo", "110191"},
		{"dispute", "610110"}, {"dispute_undo", "610111"},
	} {
		routes = append(routes, Route{"cte." + event.name, post, empresa + "/ct-e/{id}/eventos/" + event.code, Assumed, false})
	}
	return append(routes, Routes{
		{"nfe.correct", post, empresa + "/nf-e/cartaCorrecao", Inferred, false},
		{"nfe.verify_xml", post, "/openapi/v3/consultas/nf-e/xml", Assumed, true},
		{"nfe.verify_key", get, "/openapi/v3/consultas/nf-e/{chave}", Assumed, false},
		{"lookup.cnpj", get, "/openapi/v3/consultas/cnpj/{cnpj}", Assumed, false},
		{"lookup.cpf", get, "/openapi/v3/consultas/cpf/{cpf}/{nascimento}", Assumed, false},
		{"webhook.register", post, "/openapi/v1/webhooks", Assumed, true},
		// The Emissao page prints these two without the /v1 that its other paths have.
		{"emissao.register", post, "/v1/webhooks", Inferred, false},
		{"emissao.deliveries", get, "/v1/webhooks/{id}/entregas", Inferred, false},
		{"emissao.ping", post, "/v1/webhooks/{id}/testar", Documented, false},
		{"emissao.export", get, "/v1/exportacoes/{id}", Documented, false},
	}...)
}

// Why a route cannot be found, overridden or filled in.
var (
	ErrUnknownRoute = errors.New("api: no route has that name")
	ErrRouteSpec    = errors.New(`api: a route is "METHOD /path", with the route's own parameters`)
	ErrParameter    = errors.New(`api: a path parameter is empty, "." or ".."`)
)

// Lookup finds a route by name.
func (rs Routes) Lookup(name string) (Route, error) {
	if i := rs.index(name); i >= 0 {
		return rs[i], nil
	}
	return Route{}, ErrUnknownRoute
}

func (rs Routes) index(name string) int {
	return slices.IndexFunc(rs, func(r Route) bool { return r.Name == name })
}

// Override replaces a route's method and path with spec, such as
// "GET /openapi/v2/nfe/{id}". It may leave out {empresaId}, or add it.
func (rs Routes) Override(name, spec string) error {
	i := rs.index(name)
	if i < 0 {
		return ErrUnknownRoute
	}
	parts := strings.Fields(spec)
	if len(parts) != 2 || !validMethod(strings.ToUpper(parts[0])) || !isPath(parts[1]) ||
		!slices.Equal(parameters(parts[1]), parameters(rs[i].Path)) {
		return ErrRouteSpec
	}
	rs[i].Method, rs[i].Path, rs[i].Grade = strings.ToUpper(parts[0]), parts[1], Configured
	return nil
}

// parameters lists what a path needs besides the company, and any stray brace.
func parameters(path string) []string {
	names := regexp.MustCompile(`\{\w+\}|[{}]`).FindAllString(strings.ReplaceAll(path, "{empresaId}", ""), -1)
	slices.Sort(names)
	return slices.Compact(names)
}

func validMethod(method string) bool {
	return method != "" && method != http.MethodConnect && strings.Trim(method, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") == ""
}

func isPath(target string) bool {
	return strings.HasPrefix(target, "/") && !strings.HasPrefix(target, "//")
}

// Params are the values of a route's parameters, by name.
type Params map[string]string

// target fills in the route's path. Each value is escaped into one segment, or
// one query value. "." and ".." are refused, as servers resolve them even when escaped.
func (r Route) target(params Params) (string, error) {
	var target strings.Builder
	for rest := r.Path; rest != ""; {
		literal, after, found := strings.Cut(rest, "{")
		target.WriteString(literal)
		if !found {
			break
		}
		var name string
		name, rest, _ = strings.Cut(after, "}")
		switch value := params[name]; {
		case value == "" || value == "." || value == "..":
			return "", ErrParameter
		case strings.Contains(target.String(), "?"):
			target.WriteString(url.QueryEscape(value))
		default:
			target.WriteString(url.PathEscape(value))
		}
	}
	return target.String(), nil
}
