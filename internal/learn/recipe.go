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
		budget:   budget,
	}
	if len(s.digests) == 0 {
		return Finding{Problem: NoSignature}
	}
	if len(s.clocks) == 0 {
		return Finding{Problem: NoTimestamp}
	}
	if recipe, ok := s.run(); ok {
		return found(requests, account, recipe, s.tried)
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

// UnprovenByEcho lists what is left open when the API accepts a recipe on an echo, which is one line of JSON.
func UnprovenByEcho() []Note { return []Note{NoQuery, NoLineBreak} }

// Likeliest lists the recipes worth trying on the API itself when there is no request to learn from:
// the default in each encoding, and then its neighbours. They keep the headers and the time unit in force.
func Likeliest(inForce sign.Recipe) []sign.Recipe {
	const most = 40
	var recipes []sign.Recipe
	add := func(algorithm sign.Algorithm, message string, encodings ...sign.Encoding) {
		for _, encoding := range encodings {
			recipe := inForce
			recipe.Algorithm = algorithm
			recipe.Message = message
			recipe.Encoding = encoding
			if !slices.Contains(recipes, recipe) {
				recipes = append(recipes, recipe)
			}
		}
	}
	usual := sign.DefaultRecipe().Message
	add(sign.MD5, usual, encodings()...)
	add(inForce.Algorithm, inForce.Message, inForce.Encoding)
	add(sign.SHA256, usual, encodings()...)
	add(sign.HMACSHA256, "{path}{query}{body}{timestamp}", encodings()...)
	add(sign.HMACSHA256, "{timestamp}.{body}", sign.Hex) // as the vendor signs its webhooks
	for _, message := range []string{
		"{secret}{path}{query}{body}{timestamp}{secret}",
		"{path}{query}{body}{timestamp}{secret}",
		"{token}{path}{query}{body}{timestamp}{secret}",
		"{secret}{body}{timestamp}",
		"{secret}{timestamp}{body}",
		"{secret}{path}{query}{timestamp}{body}",
		"{secret}{timestamp}{path}{query}{body}",
		"{secret}{method}{path}{query}{body}{timestamp}",
	} {
		add(sign.MD5, message, sign.Hex, sign.UpperHex)
	}
	add(sign.HMACSHA256, "{method}\n{path}{query}\n{timestamp}\n{body}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, "{method}\n{path}{query}\n{body}\n{timestamp}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, "{timestamp}{method}{path}{query}{body}", sign.Hex, sign.Base64)
	add(sign.HMACSHA256, usual, sign.Hex)
	add(sign.SHA1, usual, sign.Hex, sign.UpperHex)
	add(sign.SHA512, usual, sign.Hex)
	add(sign.HMACMD5, "{path}{query}{body}{timestamp}", sign.Hex)
	add(sign.HMACSHA1, "{path}{query}{body}{timestamp}", sign.Hex)
	add(sign.MD5, "{secret}{timestamp}", sign.Hex)
	return recipes[:min(len(recipes), most)]
}
