package learn

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Note is something that the requests leave open, or that the user has still to do.
type Note string

// The notes.
const (
	NoQuery     Note = "no_query"      // how a query is signed is a guess
	NoBody      Note = "no_body"       // how a body is signed is a guess
	NoLineBreak Note = "no_line_break" // whether a body's line breaks are signed is a guess
	NoToken     Note = "no_token"      // no header holds the configured token
	OtherToken  Note = "other_token"   // the token header holds something else
	CutShort    Note = "cut_short"     // the search ended at its limit
)

// A Finding is the end of a search for a recipe.
type Finding struct {
	Problem Problem     // empty if Recipe reproduces every signature
	Recipe  sign.Recipe // zero if there is a Problem
	Notes   []Note
	Tried   int // how many digests were compared
}

// Find returns the recipe that signs every one of the requests, of which there must be some.
// The recipe in force is kept if it does. Otherwise, of those that do, the nearest to the default wins.
func Find(requests []Request, account Account, inForce sign.Recipe) Finding {
	return findIn(requests, account, inForce, (*search).plainLanes, (*search).elaborateLanes)
}

// findNearby tries only the recipes that keep the default's order.
func findNearby(r Request, account Account, inForce sign.Recipe) Finding {
	return findIn([]Request{r}, account, inForce, func(s *search) []lane { return s.lanes("", pantry.inOrder) })
}

func findIn(requests []Request, account Account, inForce sign.Recipe, stages ...func(*search) []lane) Finding {
	if !slices.ContainsFunc(requests, func(r Request) bool { return Verify(r, account, inForce).Problem != "" }) {
		return found(requests, account, inForce, 1)
	}
	s := search{
		requests: requests,
		account:  account,
		inForce:  inForce,
		probe:    slices.MinFunc(requests, func(a, b Request) int { return cmp.Compare(a.size(), b.size()) }),
		clocks:   timestampHeaders(requests, inForce),
		digests:  digestHeaders(requests, account, inForce),
	}
	if len(s.digests) == 0 {
		return Finding{Problem: NoSignature}
	}
	if len(s.clocks) == 0 {
		return Finding{Problem: NoTimestamp}
	}
	for _, lanes := range stages {
		if recipe, ok := s.run(lanes(&s)); ok {
			return found(requests, account, recipe, s.tried)
		}
	}
	failure := Finding{Problem: Mismatch, Tried: s.tried}
	if len(tokenHeaders(requests, account, inForce)) == 0 {
		failure.Notes = append(failure.Notes, NoToken)
	}
	if s.cutShort {
		failure.Notes = append(failure.Notes, CutShort)
	}
	return failure
}

func found(requests []Request, account Account, recipe sign.Recipe, tried int) Finding {
	f := Finding{Recipe: recipe, Tried: tried}
	if !slices.ContainsFunc(requests, Request.hasQuery) {
		f.Notes = append(f.Notes, NoQuery)
	}
	if !slices.ContainsFunc(requests, Request.hasBody) {
		f.Notes = append(f.Notes, NoBody)
	} else if strings.Contains(recipe.Message, "{body") && !slices.ContainsFunc(requests, Request.hasLineBreak) {
		f.Notes = append(f.Notes, NoLineBreak)
	}
	if requests[0].header(recipe.TokenHeader) == "" {
		f.Notes = append(f.Notes, NoToken)
	} else if !slices.Contains(tokenHeaders(requests, account, recipe), recipe.TokenHeader) {
		f.Notes = append(f.Notes, OtherToken)
	}
	return f
}
