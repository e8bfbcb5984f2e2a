package learn

import (
	"bytes"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/midstate"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A walk tries every message of a round that has one separator. Messages that start alike
// share the hash of that start, so a body is hashed once for all that may follow it.
type walk struct {
	*search
	lane      lane
	round     round
	separator []byte
	goals     []goal

	algorithm sign.Algorithm
	hasher    *midstate.Hasher
	opening   part
	closings  []part
	message   []part
	states    [mostParts + 1]midstate.State // after the opening, and after each part

	best         sign.Recipe
	bestDistance int
}

// ends lists what may stand at one end, where join puts a separator on its inner side.
func (w *walk) ends(secrets []part, join func(secret, separator string) string) []part {
	var ends []part
	for _, secret := range secrets {
		separator := string(w.separator)
		ends = append(ends, part{text: join(secret.text, separator), value: []byte(join(string(secret.value), separator))})
	}
	ends = append(ends, part{})
	if len(w.separator) > 0 && w.round.tight {
		ends = append(ends, w.secret())
	}
	return ends
}

func (w *walk) start(algorithm sign.Algorithm, h *midstate.Hasher) {
	w.algorithm, w.hasher = algorithm, h
	closings := slices.Concat([]part{w.secret()}, w.round.closings)
	w.closings = w.ends(closings, func(secret, separator string) string { return separator + secret })
	for _, w.opening = range w.ends(closings[:1], func(secret, separator string) string { return secret + separator }) {
		w.states[0] = h.Extend(w.states[0], h.Start, w.opening.value)
		w.grow(0, w.round.parts)
	}
}

// grow tries each message that goes on from w.message.
func (w *walk) grow(filled slot, choices []part) {
	depth, separator := len(w.message), w.separator
	if depth == 0 {
		separator = nil
	}
	for i, p := range choices {
		if p.slots&filled != 0 || !w.spend(len(p.value)) {
			continue
		}
		w.states[depth+1] = w.hasher.Extend(w.states[depth+1], w.states[depth], separator, p.value)
		next := choices
		if w.round.ordered {
			next = choices[i+1:]
		}
		w.message = append(w.message, p)
		w.finish(filled | p.slots)
		w.grow(filled|p.slots, next)
		w.message = w.message[:depth]
	}
}

// finish ends the message in each way, and compares its digest with the goals.
func (w *walk) finish(filled slot) {
	if !w.isNew(filled) {
		return
	}
	for _, closing := range w.closings {
		if !w.usesCredential(filled, closing) || !w.spend(w.hasher.BlockSize()*blocksInASum) {
			continue
		}
		sum := w.hasher.Sum(w.states[len(w.message)], closing.value)
		w.tried++
		for _, g := range w.goals {
			if bytes.Equal(sum, g.digest) {
				w.consider(g, closing)
			}
		}
	}
}

// isNew leaves out a message that another round or lane tries.
func (w *walk) isNew(filled slot) bool {
	const dated = nonceSlot | timestampSlot // a nonce alone would have to be remembered for ever
	if w.lane.nonceHeader != "" && filled&dated != dated {
		return false
	}
	return !w.round.needsRare || slices.ContainsFunc(w.message, func(p part) bool { return p.rare })
}

// usesCredential leaves out a message that no credential of ours goes into. With a token taken from the request
// that means the secret: without it, a request of any other account would seem to be ours.
func (w *walk) usesCredential(filled slot, closing part) bool {
	atAnEnd := w.opening.text != "" || closing.text != ""
	if atAnEnd && filled&secretSlot != 0 {
		return false
	}
	hasSecret := w.hasher.IsKeyed() || atAnEnd || filled&secretSlot != 0
	hasToken := filled&tokenSlot != 0
	if w.lane.tokenHeader != "" {
		return hasSecret && hasToken
	}
	return hasSecret || hasToken
}

// consider keeps a message that fits the smallest request, if it is the best so far and fits the rest.
func (w *walk) consider(g goal, closing part) {
	away := distance(w.message)
	if w.best != (sign.Recipe{}) && away >= w.bestDistance {
		return
	}
	texts := make([]string, 0, len(w.message))
	for _, p := range w.message {
		texts = append(texts, p.text)
	}
	recipe := sign.Recipe{
		Algorithm:       w.algorithm,
		Message:         w.opening.text + strings.Join(texts, string(w.separator)) + closing.text,
		Encoding:        g.encoding,
		Milliseconds:    w.lane.clock.milliseconds,
		TimestampHeader: w.lane.clock.header,
		SignatureHeader: g.name,
		NonceHeader:     w.lane.nonceHeader,
	}
	if w.prove(w.lane, &recipe) {
		w.best = recipe
		w.bestDistance = away
	}
}
