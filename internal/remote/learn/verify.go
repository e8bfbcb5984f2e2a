package learn

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Problem is why a request is not signed as a recipe signs it, or why no recipe was found.
type Problem string

// The problems.
const (
	NoSignature    Problem = "no_signature"
	NoTimestamp    Problem = "no_timestamp"
	NoNonce        Problem = "no_nonce"
	OtherUnit      Problem = "timestamp_unit"
	TokenElsewhere Problem = "token_header"
	Mismatch       Problem = "mismatch"
	AllRefused     Problem = "refused"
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
	case recipe.NonceHeader != "" && r.header(recipe.NonceHeader) == "":
		return Verdict{Problem: NoNonce}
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
	call.Nonce = maskValues(call.Nonce, credentials)
	// A digest is of the body as it was sent.
	for _, digest := range regexp.MustCompile(`\{body_(md5|sha)\w*\}`).FindAllString(recipe.Message, -1) {
		recipe.Message = strings.ReplaceAll(recipe.Message, digest, sign.Recipe{Message: digest}.Covered(call))
	}
	call.Body = []byte(maskValues(maskBody(string(call.Body)), credentials))
	return recipe.Covered(call)
}
