package explain

import (
	"context"
	"encoding/base64"
	"encoding/hex"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Call is a request to the API, and the recipe that should have signed it.
type Call struct {
	sign.Call // as it was sent, with the credentials that should have signed it
	Recipe    sign.Recipe
	Signature string // the one that it carries
	Host      string // with any port; empty if it is not known
}

// Work is counted in bytes signed and not in time, so that a slow machine gets the same answer.
const (
	mostCallWork  = 128 << 20
	signatureCost = 512 // what a signature costs besides its bytes
)

// Causes returns the fewest mistakes that reproduce the call's signature.
// It returns none if the signature is right, or if no mistake does, as with a wrong secret.
func (c Call) Causes(ctx context.Context) []Cause {
	causes, _ := c.search(ctx, mostCallWork)
	return causes
}

func (c Call) search(ctx context.Context, mostWork int) (causes []Cause, work int) {
	if c.Signature == "" {
		return nil, 0
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	proves := func(guess candidate) ([]Cause, bool) {
		if work += len(guess.body) + len(guess.target) + len(guess.prefix) + signatureCost; work >= mostWork {
			stop()
		}
		return c.misspelling(c.sign(guess))
	}
	start := []candidate{{key: c.Secret.Reveal(), prefix: c.Timestamp, target: c.Target, body: c.Body}}
	mistakes := c.mistakes()
	result := find(ctx, start, []pass{
		{mistakes, 1},
		{[]layer{oneOf(c.readClockFinely)}, 1},
		{mistakes, 2},
		{reserializations(), mostRepairs}, // one serializer makes many changes at once
		{mistakes, mostMistakes},
	}, proves)
	if result.Found && c.hasMilliseconds() && !slices.Contains(result.Causes, Milliseconds) {
		return append(result.Causes, Milliseconds), work
	}
	return result.Causes, work
}

// hasMilliseconds reports a header in milliseconds where the recipe has seconds.
func (c Call) hasMilliseconds() bool {
	_, err := c.Recipe.Time(c.Timestamp)
	return err == nil && !c.Recipe.Milliseconds && len(c.Timestamp) == len("1700000000000")
}

func (c Call) sign(guess candidate) string {
	call := c.Call
	call.Secret, call.Timestamp, call.Target, call.Body = sign.NewSecret(guess.key), guess.prefix, guess.target, guess.body
	if c.Token.Reveal() == c.Secret.Reveal() { // one value, which the client holds once
		call.Token = call.Secret
	}
	return c.Recipe.Sign(call)
}

// misspelling reports whether the call's signature is the right one, however it is written.
func (c Call) misspelling(right string) ([]Cause, bool) {
	switch {
	case c.Signature == right:
		return nil, true
	case c.Recipe.Encoding == sign.Base64:
		return nil, false
	case len(c.Signature) == len(right):
		return []Cause{HexCase}, strings.EqualFold(c.Signature, right)
	}
	sum, _ := hex.DecodeString(right)
	if c.Signature == base64.StdEncoding.EncodeToString(sum) {
		return []Cause{SignatureBase64}, true
	}
	return []Cause{HexZerosLost}, digest{shortHex: strings.ToLower(c.Signature)}.matches(sum)
}
