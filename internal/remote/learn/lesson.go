package learn

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Study is a question to put to some requests.
type Study struct {
	Account Account
	Recipe  sign.Recipe // in force
	Routes  api.Routes  // in force
	Route   string      // the one to learn; with none, those recognized are proposed
	Values  []string    // of its parameters
}

// A Lesson is all that some requests teach.
type Lesson struct {
	Finding
	Refused int // the requests that the gateway refused, whose signatures were left out
	Routes  []Proposal
	OK      bool // the recipe is proven, and the route that was asked for is in no doubt
}

// Learnable lists the routes that a signed request can teach.
func Learnable() []string {
	var names []string
	for _, route := range api.DefaultRoutes() {
		if !isEmissao(route) {
			names = append(names, route.Name)
		}
	}
	return names
}

// Of learns from the requests, of which there must be some.
func (s Study) Of(requests []Request) Lesson {
	l := Lesson{Finding: Finding{Problem: AllRefused}}
	accepted := slices.DeleteFunc(slices.Clone(requests), Request.wasRefused)
	l.Refused = len(requests) - len(accepted)
	if len(accepted) > 0 {
		if l.Finding = Find(accepted, s.Account, s.Recipe); l.Problem != "" {
			return l
		}
	}
	route, err := s.Routes.Lookup(s.Route)
	if err == nil {
		l.Routes = []Proposal{Route(requests, s.Account, s.Routes, route, s.Values)}
		l.OK = l.Routes[0].Doubt == ""
		return l
	}
	l.OK = l.Problem == ""
	l.Routes = Propose(requests, s.Account, s.Values)
	for i, p := range l.Routes {
		// A resemblance does not overrule what the user has set.
		set, _ := s.Routes.Lookup(p.Name)
		if p.Doubt == "" && set.Grade == api.Configured && specOf(set) != p.Spec {
			l.Routes[i].Doubt = ManyPaths
		} else if p.Doubt == "" && isAnothers(s.Routes, p) {
			l.Routes[i].Doubt = ManyRoutes
		}
	}
	return l
}

// Certain lists the routes that may be saved.
func (l Lesson) Certain() []Proposal {
	return slices.DeleteFunc(slices.Clone(l.Routes), func(p Proposal) bool { return p.Doubt != "" })
}

// Risky lists those that may be saved only after a yes.
func (l Lesson) Risky() []Proposal {
	return slices.DeleteFunc(l.Certain(), func(p Proposal) bool { return !p.IsRisky() })
}
