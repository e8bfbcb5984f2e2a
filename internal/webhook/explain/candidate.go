package explain

import (
	"crypto/hmac"
	"crypto/sha256"
	"hash"
	"hash/maphash"
	"slices"
)

// A candidate is one guess at everything that went into a digest.
type candidate struct {
	secret  int
	key     string
	prefix  string // the timestamp and its dot
	target  string // of a call to the API
	body    []byte
	formula formula
}

// A formula is a way of hashing a key and a message.
type formula int

const (
	asDocumented formula = iota
	swapped
	unkeyed
	keyFirst
	keyLast
)

// identify is far cheaper than the digest, and tells the candidates that have been met before.
func (c candidate) identify(seed maphash.Seed) uint64 {
	type identity struct {
		key, prefix, target string
		body                uint64
		formula             formula
	}
	return maphash.Comparable(seed, identity{c.key, c.prefix, c.target, maphash.Bytes(seed, c.body), c.formula})
}

// A hasher makes the digests of a search. It keeps an HMAC for each key, since few keys serve many bodies.
type hasher struct {
	macs   map[string]hash.Hash
	buffer []byte
}

// sum returns a candidate's digest, which holds until the next call.
func (s *hasher) sum(c candidate) []byte {
	var h hash.Hash
	before, message, after := c.prefix, c.body, ""
	switch c.formula {
	case asDocumented:
		if h = s.macs[c.key]; h == nil {
			h = hmac.New(sha256.New, []byte(c.key))
			s.macs[c.key] = h
		}
		h.Reset()
	case swapped:
		h = hmac.New(sha256.New, slices.Concat([]byte(c.prefix), c.body))
		before, message = c.key, nil
	case unkeyed:
		h = sha256.New()
	case keyFirst:
		h, before = sha256.New(), c.key+c.prefix
	case keyLast:
		h, after = sha256.New(), c.key
	}
	s.buffer = append(s.buffer[:0], before...)
	h.Write(s.buffer)
	h.Write(message)
	h.Write([]byte(after))
	s.buffer = h.Sum(s.buffer[:0])
	return s.buffer
}

// among is the proof that a candidate's digest is one of the targets. With none it is nil.
func among(targets []digest) proof {
	if len(targets) == 0 {
		return nil
	}
	h := hasher{macs: map[string]hash.Hash{}}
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
