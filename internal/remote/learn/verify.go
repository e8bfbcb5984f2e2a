package learn

import (
	"cmp"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Problem is why a request is not signed as a recipe signs it, or why no recipe was found.
type Problem string

// The problems.
const (
	NoSignature    Problem = "no_signature"
	NoTimestamp    Problem = "no_timestamp"
	OtherUnit      Problem = "timestamp_unit"
	TokenElsewhere Problem = "token_header"
	Mismatch       Problem = "mismatch"
)

// A Verdict says whether one request is signed as a recipe signs it.
type Verdict struct {
	Problem Problem // empty if it is
	Notes   []Note
}

// Verify judges a request by a recipe. Its age does not count.
func Verify(r Request, account Account, recipe sign.Recipe) Verdict {
	timestamp := r.header(recipe.TimestampHeader)
	holders := tokenHeaders([]Request{r}, account, recipe)
	switch {
	case r.header(recipe.SignatureHeader) == "":
		return Verdict{Problem: NoSignature}
	case !isDigits(timestamp):
		return Verdict{Problem: NoTimestamp}
	case inMilliseconds(timestamp) != recipe.Milliseconds:
		return Verdict{Problem: OtherUnit}
	case !r.signedBy(recipe, account):
		return Verdict{Problem: Mismatch}
	case slices.Contains(holders, recipe.TokenHeader):
		return Verdict{}
	case len(holders) > 0:
		return Verdict{Problem: TokenElsewhere}
	case r.header(recipe.TokenHeader) == "":
		return Verdict{Notes: []Note{NoToken}}
	}
	return Verdict{Notes: []Note{OtherToken}}
}

// Covered returns the text that a recipe would sign for a request, with every credential masked.
func Covered(r Request, account Account, recipe sign.Recipe) string {
	call := r.call(recipe, account, r.signedBodies()[0])
	if !isDigits(call.Timestamp) {
		call.Timestamp = "{timestamp}"
	}
	credentials := r.credentials(account)
	call.Target = maskValues(maskTarget(call.Target), credentials)
	call.Body = []byte(maskValues(maskBody(string(call.Body)), credentials))
	return recipe.Covered(call)
}

// A Checker verifies one request after another, and explains those that fail.
type Checker struct {
	Account Account
	Recipe  sign.Recipe

	lastMatch sign.Recipe
	searches  int
}

// A Check is a verdict and, if that is no, what there is to compare.
type Check struct {
	Verdict
	Covered string      // the text that the recipe would sign, masked
	Match   sign.Recipe // the recipe that does sign the request; zero if none was found
}

// Check searches only a few times in a run, or a long log of bad requests would take a second for each.
func (c *Checker) Check(r Request) Check {
	const mostSearches = 4
	check := Check{Verdict: Verify(r, c.Account, c.Recipe)}
	if check.Problem == "" {
		return check
	}
	check.Covered = Covered(r, c.Account, c.Recipe)
	var f Finding
	switch {
	case c.lastMatch != (sign.Recipe{}) && Verify(r, c.Account, c.lastMatch).Problem == "":
		f = found([]Request{r}, c.Account, c.lastMatch, 1)
	case c.searches < mostSearches:
		f = Find([]Request{r}, c.Account, c.Recipe)
		c.searches += min(f.Tried, 1)
	default:
		f.Notes = []Note{CutShort}
	}
	check.Match = f.Recipe
	check.Notes = f.Notes
	c.lastMatch = cmp.Or(f.Recipe, c.lastMatch)
	return check
}
