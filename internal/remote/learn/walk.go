package learn

import (
	"bytes"
	"hash"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A walk tries every message that has one separator. Messages that start alike share
// the hash of that start, so a body is hashed once for all that may follow it.
type walk struct {
	*search
	lane      lane
	parts     []part
	separator string
	goals     []goal

	algorithm sign.Algorithm
	keyed     bool
	opening   end
	closings  []end
	message   []part
	sum       []byte

	best         sign.Recipe
	bestDistance int
}

// An end is the secret, or nothing, before or after the parts.
type end struct {
	template string
	value    []byte
}

// ends lists the ways to write the secret at one end, where join puts a separator on its inner side.
func (w *walk) ends(join func(secret, separator string) string) []end {
	secret := w.account.Secret.Reveal()
	ends := []end{{join("{secret}", w.separator), []byte(join(secret, w.separator))}, {}}
	if w.separator != "" && w.lane.breadth == anyOrder {
		ends = append(ends, end{"{secret}", []byte(secret)})
	}
	return ends
}

func (w *walk) start(algorithm sign.Algorithm, keyed bool) {
	w.algorithm = algorithm
	w.keyed = keyed
	w.closings = w.ends(func(secret, separator string) string { return separator + secret })
	empty := algorithm.New(w.account.Secret)
	empty.Reset() // an HMAC then keeps its padded key hashed, which halves the cost of each sum
	for _, w.opening = range w.ends(func(secret, separator string) string { return secret + separator }) {
		if state := w.extend(empty, "", w.opening.value); state != nil {
			w.grow(state, 0, w.parts)
		}
	}
}

// grow tries each message that goes on from w.message, whose hash so far is state.
func (w *walk) grow(state hash.Hash, filled slot, choices []part) {
	separator := w.separator
	if filled == 0 {
		separator = ""
	}
	for i, p := range choices {
		if p.slots&filled != 0 {
			continue
		}
		longer := w.extend(state, separator, p.value)
		if longer == nil {
			continue
		}
		next := choices
		if w.lane.breadth == inOrder {
			next = choices[i+1:]
		}
		w.message = append(w.message, p)
		w.finish(longer, filled|p.slots)
		w.grow(longer, filled|p.slots, next)
		w.message = w.message[:len(w.message)-1]
	}
}

// extend returns a copy of state with more hashed, or nil if the budget has no room for that.
func (w *walk) extend(state hash.Hash, separator string, value []byte) hash.Hash {
	if !w.spend(len(value)) {
		return nil
	}
	longer, err := state.(hash.Cloner).Clone()
	if err != nil {
		w.cutShort = true
		return nil
	}
	w.sum = append(w.sum[:0], separator...)
	longer.Write(w.sum)
	longer.Write(value)
	return longer
}

// finish ends the message in each way, and compares its digest with the goals.
func (w *walk) finish(state hash.Hash, filled slot) {
	for _, closing := range w.closings {
		if !w.usesCredential(filled, closing) {
			continue
		}
		final := state
		if closing.template != "" {
			final = w.extend(state, "", closing.value)
		}
		if final == nil {
			continue
		}
		w.sum = final.Sum(w.sum[:0])
		w.tried++
		for _, g := range w.goals {
			if bytes.Equal(w.sum, g.digest) {
				w.consider(g, closing)
			}
		}
	}
}

// usesCredential leaves out a message that no credential of ours goes into. With a token taken from the request
// that means the secret: without it, a request of any other account would seem to be ours.
func (w *walk) usesCredential(filled slot, closing end) bool {
	hasSecret := w.keyed || w.opening.template != "" || closing.template != ""
	hasToken := filled&tokenSlot != 0
	if w.lane.tokenHeader != "" {
		return hasSecret && hasToken
	}
	return hasSecret || hasToken
}

// consider keeps a message that fits the smallest request, if it is the best so far and fits the rest.
func (w *walk) consider(g goal, closing end) {
	away := distance(w.message)
	if w.best != (sign.Recipe{}) && away >= w.bestDistance {
		return
	}
	placeholders := make([]string, 0, len(w.message))
	for _, p := range w.message {
		placeholders = append(placeholders, p.placeholder)
	}
	recipe := sign.Recipe{
		Algorithm:       w.algorithm,
		Message:         w.opening.template + strings.Join(placeholders, w.separator) + closing.template,
		Encoding:        g.encoding,
		Milliseconds:    w.lane.clock.milliseconds,
		TimestampHeader: w.lane.clock.header,
		SignatureHeader: g.name,
	}
	if w.prove(w.lane, &recipe) {
		w.best = recipe
		w.bestDistance = away
	}
}
