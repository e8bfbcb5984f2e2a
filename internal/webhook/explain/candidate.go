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
		key, prefix string
		body        uint64
		formula     formula
	}
	return maphash.Comparable(seed, identity{c.key, c.prefix, maphash.Bytes(seed, c.body), c.formula})
}

// sum returns the candidate's digest. It keeps an HMAC for each key in macs, since few keys serve many bodies.
func (c candidate) sum(macs map[string]hash.Hash) []byte {
	var h hash.Hash
	before, message, after := c.prefix, c.body, ""
	switch c.formula {
	case asDocumented:
		if h = macs[c.key]; h == nil {
			h = hmac.New(sha256.New, []byte(c.key))
			macs[c.key] = h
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
	h.Write([]byte(before))
	h.Write(message)
	h.Write([]byte(after))
	return h.Sum(nil)
}
