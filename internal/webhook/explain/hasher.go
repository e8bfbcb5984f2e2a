package explain

import (
	"bytes"
	"crypto/hmac"
	"crypto/sha256"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/midstate"
)

// among is the proof that a candidate's digest is one of the targets. With none it is nil.
func among(targets []digest) proof {
	if len(targets) == 0 {
		return nil
	}
	h := hasher{}
	return func(c candidate) ([]Cause, bool) {
		sum := h.sum(c)
		for _, target := range targets {
			if target.matches(sum) {
				return target.causes, true
			}
		}
		return nil, false
	}
}

// A hasher makes the digests of a search. One guess mostly starts as the last did, and that start is not hashed again.
type hasher struct {
	key, prefix string
	mac         *midstate.Hasher
	last        []byte // the last body
	at          int    // how much of it is in state
	state       midstate.State
}

// sum returns a candidate's digest, which holds until the next call.
func (h *hasher) sum(c candidate) []byte {
	if c.formula != asDocumented {
		return c.missum()
	}
	if h.mac == nil || c.key != h.key || c.prefix != h.prefix {
		h.key, h.prefix, h.last, h.at = c.key, c.prefix, h.last[:0], 0
		h.mac = midstate.Keyed(sha256.New(), []byte(c.key))
		h.mac.Start = h.mac.Extend(nil, h.mac.Start, []byte(c.prefix))
	}
	shared := sharedStart(c.body, h.last)
	if shared < h.at || h.at == 0 {
		h.at, h.state = 0, append(h.state[:0], h.mac.Start...)
	}
	if shared > h.at {
		h.at, h.state = shared, h.mac.Extend(h.state, h.state, c.body[h.at:shared])
	}
	h.last = append(h.last[:shared], c.body[shared:]...)
	return h.mac.Sum(h.state, c.body[h.at:])
}

// sharedStart is how far two texts agree, in whole blocks.
func sharedStart(a, b []byte) (length int) {
	for end := sha256.BlockSize; end <= min(len(a), len(b)) && bytes.Equal(a[length:end], b[length:end]); end += sha256.BlockSize {
		length = end
	}
	return length
}

// missum returns the digest by a wrong formula.
func (c candidate) missum() []byte {
	h := sha256.New()
	before, after := c.prefix, ""
	switch c.formula {
	case swapped:
		h = hmac.New(sha256.New, slices.Concat([]byte(c.prefix), c.body))
		before, c.body = c.key, nil
	case keyFirst:
		before = c.key + c.prefix
	case keyLast:
		after = c.key
	}
	h.Write([]byte(before))
	h.Write(c.body)
	h.Write([]byte(after))
	return h.Sum(nil)
}
