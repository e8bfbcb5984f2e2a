package explain

import (
	"hash/maphash"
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
