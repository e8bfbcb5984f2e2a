// Package explain proves why a signature fails. It looks for the bytes of a webhook
// that were really signed, by undoing the ways in which a saved copy gets damaged,
// or for the mistake that reproduces a receiver's digest, or a client's on a [Call].
//
// A cause is reported only when the digests are equal. Nothing here returns a
// signature, since the right one for a forged body would be a forgery. A search
// stops when its context is done; a [Verifier] sets that time, for a run's saved deliveries.
package explain

import (
	"context"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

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

	route route
}

// How many changes a search may combine.
const (
	mostRepairs  = 10
	mostMistakes = 3
)

// Mismatch looks for the bytes that one of the delivery's signatures covers.
// Guesses at values multiply the search by ten, so they wait until all else has failed.
func Mismatch(ctx context.Context, e Evidence) Result {
	// Nearly every guess is within three changes, so a pass that stopped there would be made twice.
	guessed := guesses()
	return e.repair(ctx, append(upTo(mostRepairs, undoings()), pass{guessed, 1}, pass{guessed, 2}, pass{guessed, mostRepairs}))
}

// Restyle looks for the signed bytes among the JSON styles of a body that was
// kept only as parsed JSON. Its content, the secret and the headers must be right.
func Restyle(ctx context.Context, e Evidence) Result {
	targets := slices.DeleteFunc(readDigests(e.Stamp.Signatures...), func(d digest) bool { return len(d.causes) > 0 })
	return find(ctx, e.candidates(), upTo(mostRepairs, styles()), among(targets))
}

// Receiver looks for the mistake that makes computed out of a delivery that the
// secret with index signer has signed.
func Receiver(ctx context.Context, e Evidence, signer int, computed string) Result {
	// One serializer makes many changes at once.
	passes := slices.Concat(upTo(mostMistakes, mistakes(e)), upTo(mostRepairs, reserializations()))
	result := find(ctx, []candidate{e.candidate(signer)}, passes, among(readDigests(computed)))
	// How the user typed the digest is no mistake of the receiver's.
	result.Causes = slices.DeleteFunc(result.Causes, func(c Cause) bool { return c == SignaturePadded })
	return result.incompleteIf(len(e.Body) > largestRestructured)
}

func (e Evidence) repair(ctx context.Context, passes []pass) Result {
	result := find(ctx, e.candidates(), passes, among(readDigests(e.Stamp.Signatures...)))
	return result.incompleteIf(len(e.Body) > largestRestructured)
}

// incompleteIf marks a fruitless search that left some combinations out.
func (r Result) incompleteIf(skipped bool) Result {
	r.CutShort = r.CutShort || skipped && !r.Found && r.Tried > 0
	return r
}

func (e Evidence) candidate(secret int) candidate {
	return candidate{secret: secret, key: e.Secrets[secret].Reveal(), prefix: e.Stamp.Timestamp + ".", body: e.Body}
}

// candidates returns the delivery as it is, under each secret.
func (e Evidence) candidates() []candidate {
	var all []candidate
	for i, secret := range e.Secrets {
		if !secret.IsZero() {
			all = append(all, e.candidate(i))
		}
	}
	return all
}
