package learn

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

const company = "empresaId"

// A Doubt is why a route is not to be saved.
type Doubt string

// The doubts.
const (
	OtherMethod   Doubt = "other_method"   // the request reads where the route writes, or the like
	OtherAction   Doubt = "other_action"   // its address names another action, as "cancelar" does
	OtherDocument Doubt = "other_document" // its address names another type of document
	NotAccepted   Doubt = "not_accepted"   // the capture shows that it was not answered with a success
	QueryValue    Doubt = "query_value"    // its query has what may be one document's id
	OutsideBase   Doubt = "outside_base"   // its path does not start as the base URL's does
	NoValue       Doubt = "no_value"       // a parameter's value is not in its address
	Repeated      Doubt = "repeated"       // a value is there twice, or is also the company's
	OtherCompany  Doubt = "other_company"  // it seems to name a company that is not the configured one
	Opaque        Doubt = "opaque"         // what is left of its path may be a secret or an id
	GuessedID     Doubt = "guessed_id"     // what stands where the id would is a plain word
	ManyRoutes    Doubt = "many_routes"    // it fits more than one route
	ManyPaths     Doubt = "many_paths"     // another request gives this route another path
	LostQuery     Doubt = "lost_query"     // part of its query was left out, as it may be secret
)

// A Proposal is a route as a request shows it.
type Proposal struct {
	Name    string
	Spec    string   // "GET /path/{id}"; empty if it could not be made, or is not safe to show
	Doubt   Doubt    // empty if the route may be saved
	Dropped []string // the names of the query's parameters that Spec leaves out
}

// IsRisky reports a route for reading that is not a GET. Commands repeat it without asking, and it may change something.
func (p Proposal) IsRisky() bool {
	usual, _ := api.DefaultRoutes().Lookup(p.Name)
	return usual.Method == http.MethodGet && !strings.HasPrefix(p.Spec, http.MethodGet+" ")
}

// Route learns the named route from the requests that hold these values of its parameters.
// A value that is not given is told by its shape, as a key or a CNPJ can be.
func Route(requests []Request, account Account, routes api.Routes, route api.Route, values []string) Proposal {
	var best Proposal
	for i, r := range requests {
		p := fit(r, account, route, values)
		if p.Doubt == "" && isAnothers(routes, p) {
			p.Doubt = ManyRoutes
		}
		if p.Doubt == "" && best.Doubt == "" && i > 0 && p.Spec != best.Spec {
			best.Doubt = ManyPaths
			return best
		}
		if i == 0 || nearness(p.Doubt) > nearness(best.Doubt) {
			best = p
		}
	}
	return best
}

// nearness puts the doubt about the request that was meant above that about any other.
func nearness(d Doubt) int {
	switch d {
	case "":
		return 3
	case NoValue, OutsideBase:
		return 0
	case OtherMethod:
		return 1
	}
	return 2
}

func isAnothers(routes api.Routes, p Proposal) bool {
	return slices.ContainsFunc(routes, func(r api.Route) bool {
		// A guess may well stand where another route really is.
		isKnown := r.Grade == api.Configured || r.Grade == api.Documented
		return isKnown && r.Name != p.Name && !isEmissao(r) && specOf(r) == p.Spec
	})
}

func specOf(r api.Route) string { return r.Method + " " + r.Path }

func isEmissao(r api.Route) bool { return strings.HasPrefix(r.Name, "emissao.") }

// Parameters lists what a route needs besides the company, in the order of its path.
func Parameters(route api.Route) []string {
	var names []string
	for _, piece := range strings.Split(route.Path, "{")[1:] {
		name, _, _ := strings.Cut(piece, "}")
		if name != company && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// fit turns one request into the route.
func fit(r Request, account Account, route api.Route, values []string) Proposal {
	p := Proposal{Name: route.Name}
	a, ok := parseAddress(r.Target, account.BasePath)
	if !ok {
		p.Doubt = OutsideBase
		return p
	}
	p.Doubt = a.takeParameters(account.Empresa, Parameters(route), values)
	if p.Doubt == "" && !suits(r.Method, route.Name) {
		p.Doubt = OtherMethod
	}
	if p.Doubt == "" {
		p.Doubt = cmp.Or(a.checkPath(r.credentials(account), route.Name), a.checkMeaning(route.Name))
	}
	if p.Doubt != "" {
		return p
	}
	if a.hasDocumentValue(r.credentials(account)) {
		p.Doubt = QueryValue
		return p
	}
	p.Dropped = a.dropPrivate(r.credentials(account))
	spec := r.Method + " " + a.String()
	if (api.Routes{route}).Override(route.Name, spec) != nil {
		p.Doubt = Opaque
		return p
	}
	p.Spec = spec
	if r.failed() {
		p.Doubt = NotAccepted
	}
	return p
}

// suits keeps a mistaken sample from making "status" cancel, or "cancel" only look.
func suits(method, name string) bool {
	usual, _ := api.DefaultRoutes().Lookup(name)
	switch method {
	case http.MethodGet, http.MethodDelete:
		return method == usual.Method
	case http.MethodPost:
		return true
	case http.MethodPut, http.MethodPatch:
		return usual.Method != http.MethodGet
	}
	return false
}
