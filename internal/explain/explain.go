// Package explain proves why a webhook signature fails. It looks for the bytes
// that were really signed, by undoing the ways in which a saved copy gets
// damaged, or for the mistake that reproduces a receiver's digest.
//
// A cause is reported only when the digests are equal. Nothing here returns a
// signature, since the right one for a forged body would be a forgery.
package explain

import (
	"context"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// Budget is how long one search may run.
const Budget = 2 * time.Second

// Evidence is a delivery as the user has it.
type Evidence struct {
	Body    []byte
	Stamp   sign.Stamp
	Secrets []sign.Secret
	Token   sign.Secret
}

// A Result is the end of a search.
type Result struct {
	Found    bool
	Causes   []Cause // the shortest explanation
	Body     []byte  // the body that reproduces the digest
	Secret   int     // the index of the secret that does
	Tried    int     // how many candidates were hashed
	CutShort bool    // not every combination was tried
}

// An Effort is how many changes a search may combine.
type Effort int

// The efforts.
const (
	Quick Effort = 1
	Full  Effort = 10
)

// Mismatch looks for the bytes that one of the delivery's signatures covers.
// It stops when ctx is done.
func Mismatch(ctx context.Context, e Evidence, effort Effort) Result {
	result := run(ctx, e, e.Stamp.Signatures, repairs(), effort)
	result.CutShort = result.CutShort || effort < Full && !result.Found
	return result
}

// Restyle looks for the signed bytes among the JSON styles of a body that was
// kept only as parsed JSON. Its content, the secret and the headers must be right.
func Restyle(ctx context.Context, e Evidence) Result {
	result := run(ctx, e, e.Stamp.Signatures, styles(), Full)
	if slices.ContainsFunc(result.Causes, isAboutSignature) {
		return Result{Tried: result.Tried}
	}
	return result
}

// Receiver looks for the mistake that makes computed out of an authentic delivery.
func Receiver(ctx context.Context, e Evidence, computed string) Result {
	const mistakesAtOnce = 4
	result := run(ctx, e, []string{computed}, mistakes(e.Token), mistakesAtOnce)
	// How the user typed the digest is no mistake of the receiver's.
	result.Causes = slices.DeleteFunc(result.Causes, func(c Cause) bool { return c == SignaturePadded })
	return result
}

func run(ctx context.Context, e Evidence, signatures []string, layers []layer, effort Effort) Result {
	s := search{ctx: ctx, layers: layers}
	for _, signature := range signatures {
		if target, ok := readDigest(signature); ok {
			s.targets = append(s.targets, target)
		}
	}
	if len(s.targets) == 0 {
		return Result{}
	}
	starts := make([]candidate, len(e.Secrets))
	for i, secret := range e.Secrets {
		starts[i] = candidate{secret: i, key: secret.Reveal(), prefix: e.Stamp.Timestamp + ".", body: e.Body}
	}
	return s.run(starts, int(effort))
}
