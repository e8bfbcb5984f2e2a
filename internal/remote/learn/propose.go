package learn

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// Propose returns the routes that the requests resemble: those whose method is the default's, and whose
// path ends as the default's does. An id that is not given is taken from where the default has it.
func Propose(requests []Request, account Account, ids []string) []Proposal {
	var proposals []Proposal
	for _, r := range requests {
		for _, p := range recognize(r, account, ids) {
			proposals = merge(proposals, p)
		}
	}
	return proposals
}

// merge keeps one proposal for each path of a route, and doubts a route that has two.
func merge(proposals []Proposal, p Proposal) []Proposal {
	for i, known := range proposals {
		if known.Name == p.Name && known.Spec == p.Spec {
			if p.Doubt == "" && known.Doubt != ManyPaths {
				proposals[i] = p
			}
			return proposals
		}
	}
	const mostPaths = 3
	paths := 0
	for i, known := range proposals {
		if known.Name != p.Name || known.Spec == "" || p.Spec == "" {
			continue
		}
		paths++
		if known.Doubt != NotAccepted && p.Doubt != NotAccepted { // a path that failed is no rival
			proposals[i].Doubt = ManyPaths
			p.Doubt = ManyPaths
		}
	}
	if paths >= mostPaths && p.Doubt != "" {
		return proposals
	}
	return append(proposals, p)
}

func recognize(r Request, account Account, ids []string) []Proposal {
	a, ok := parseAddress(r.Target, account.BasePath)
	if !ok {
		return nil
	}
	var proposals []Proposal
	for _, route := range api.DefaultRoutes() {
		if route.Method != r.Method || route.Grade == api.Documented || isEmissao(route) || !a.endsLike(route, account.Empresa) {
			continue
		}
		var values []string
		if slices.Contains(Parameters(route), "id") {
			values = []string{a.valueOfID(route, ids)}
		}
		p := fit(r, account, route, values)
		if p.Doubt == "" && len(values) > 0 && !slices.Contains(ids, values[0]) && !hasDigit(values[0]) {
			p.Doubt = GuessedID
		}
		if p.Doubt == "" && len(p.Dropped) > 0 {
			p.Doubt = LostQuery
		}
		proposals = append(proposals, p)
	}
	if len(proposals) > 1 {
		for i := range proposals {
			proposals[i].Doubt = ManyRoutes
		}
	}
	return proposals
}

// valueOfID is the segment that stands as far from the end as the route's id does,
// less any extension that the user's own id shows it to have.
func (a *address) valueOfID(route api.Route, ids []string) string {
	_, after, _ := strings.Cut(route.Path, "{id}")
	value := a.path[max(0, len(a.path)-1-strings.Count(after, "/"))].value
	if slices.Contains(ids, value) {
		return value
	}
	return strings.TrimSuffix(value, ".json")
}

// endsLike compares the path with a default route's, from that route's last word on.
// Where the route names a kind of document, the path must name it too.
func (a *address) endsLike(route api.Route, empresa string) bool {
	want := strings.Split(route.Path, "/")
	got := a.path
	for _, segment := range slices.Backward(want) {
		if len(got) == 0 {
			return false
		}
		last := got[len(got)-1].value
		got = got[:len(got)-1]
		name, isParameter := strings.CutPrefix(strings.TrimSuffix(segment, "}"), "{")
		if !isParameter {
			return plain(last) == plain(segment) && (!slices.Contains(want, "nf-e") || a.names("nf-e"))
		}
		if name == company && last != empresa || name != company && name != "id" && !shapeOf(name)(last) || last == "" {
			return false
		}
	}
	return false
}

func (a *address) names(word string) bool {
	return slices.ContainsFunc(a.path, func(p piece) bool { return plain(p.value) == plain(word) })
}

// plain spells "nf-e", "NFe" and "nfes" alike.
func plain(word string) string {
	word = strings.NewReplacer("-", "", "_", "").Replace(strings.ToLower(word))
	return strings.TrimSuffix(word, "s")
}
