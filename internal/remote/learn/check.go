package learn

import (
	"cmp"
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// mostSearches is how many requests of a run get the whole search, or a long log of bad ones would take a second for each.
const mostSearches = 4

// A Checker verifies one request after another, and explains those that fail.
type Checker struct {
	account Account
	recipe  sign.Recipe

	lastMatch   sign.Recipe
	searches    int // for a recipe
	unexplained int
	triage      *explain.Triage
}

// NewChecker returns a Checker that judges by the recipe in force.
func NewChecker(account Account, inForce sign.Recipe) *Checker {
	return &Checker{account: account, recipe: inForce, triage: explain.NewTriage()}
}

// A Check is a verdict and, if that is no, what there is to compare.
type Check struct {
	Verdict
	Causes  []explain.Cause // the client's mistakes, each proven by reproducing its signature
	Covered string          // the text that the recipe would sign, masked
	Match   sign.Recipe     // the recipe that does sign the request; zero if none was found
	Refused bool            // the capture shows that it was not accepted, so Match is not the API's
}

// Check judges a request. It looks for a client's usual mistakes, and then for another recipe.
func (c *Checker) Check(ctx context.Context, r Request) Check {
	check := Check{Verdict: Verify(r, c.account, c.recipe), Refused: r.wasRefused()}
	if check.Problem == "" {
		return check
	}
	check.Covered = Covered(r, c.account, c.recipe)
	check.Causes = c.causes(ctx, r)
	var f Finding
	switch {
	case c.lastMatch != (sign.Recipe{}) && Verify(r, c.account, c.lastMatch).Problem == "":
		f = found([]Request{r}, c.account, c.lastMatch, 1)
	case len(check.Causes) > 0:
		if f = findNearby(r, c.account, c.recipe); f.Problem != "" {
			return check
		}
	case c.searches < mostSearches:
		f = Find([]Request{r}, c.account, c.recipe)
		c.searches += min(f.Tried, 1)
	default:
		f.Notes = []Note{CutShort}
	}
	check.Match = f.Recipe
	check.Notes = f.Notes
	c.lastMatch = cmp.Or(f.Recipe, c.lastMatch)
	return check
}

// causes returns the shortest explanation, since a wrong reading of the saved body would add a cause of its own.
func (c *Checker) causes(ctx context.Context, r Request) (shortest []explain.Cause) {
	call := explain.Call{Recipe: c.recipe, Signature: r.header(c.recipe.SignatureHeader), Host: r.Host}
	if call.Signature == "" || r.signedBy(c.recipe, c.account) && inMilliseconds(r.header(c.recipe.TimestampHeader)) == c.recipe.Milliseconds {
		return nil
	}
	for _, body := range r.signedBodies() {
		call.Call = r.call(c.recipe, c.account, body)
		var causes []explain.Cause
		if c.unexplained < mostSearches {
			causes = call.Causes(ctx)
		} else {
			causes = c.triage.Causes(ctx, call)
		}
		if shortest == nil || causes != nil && len(causes) < len(shortest) {
			shortest = causes
		}
	}
	if shortest == nil {
		c.unexplained++
	}
	return shortest
}
