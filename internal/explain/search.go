package explain

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"hash"
	"hash/maphash"
	"io"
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

type formula int

const (
	asDocumented formula = iota
	swapped
	unkeyed
	keyFirst
	keyLast
)

// A move offers the candidates that are one change away from another.
type move func(from candidate, offer func(Cause, candidate))

// A layer is a set of moves. A search passes through the layers in order, so
// that it meets each combination once, and not once for each of its orders.
type layer struct {
	moves   []move
	repeats bool // its moves may follow one another, as wrappers and encodings nest
}

// A search is depth-first, so that memory stays at a few copies of the body.
type search struct {
	ctx     context.Context
	layers  []layer
	targets []digest

	limit   int // the longest explanation still worth finding
	seed    maphash.Seed
	hashed  map[uint64]bool
	visited map[uint64][]visit
	macs    map[string]hash.Hash
	result  Result
}

// A visit is how a candidate was reached. One that had no more causes and no
// fewer layers ahead of it has already covered whatever a later one would.
type visit struct{ layer, depth int }

// run tries short explanations first: they are the likely ones, and on a large
// body the only ones that there is time for.
func (s *search) run(starts []candidate, effort int) Result {
	s.seed, s.hashed, s.macs = maphash.MakeSeed(), map[uint64]bool{}, map[string]hash.Hash{}
	for _, limit := range []int{1, 2, 3, effort} {
		s.limit, s.visited = min(limit, effort), map[uint64][]visit{}
		for _, start := range starts {
			s.visit(start, 0, nil)
		}
		if s.result.Found || limit >= effort {
			break
		}
	}
	s.result.CutShort = s.ctx.Err() != nil && !s.result.Found
	return s.result
}

func (s *search) visit(c candidate, from int, causes []Cause) {
	if len(causes) > s.limit || s.ctx.Err() != nil {
		return
	}
	id := s.identify(c)
	if slices.ContainsFunc(s.visited[id], func(v visit) bool { return v.layer <= from && v.depth <= len(causes) }) {
		return
	}
	s.visited[id] = append(s.visited[id], visit{from, len(causes)})
	if !s.hashed[id] && s.try(c, causes) {
		return // left out of hashed, so that a shorter way to it is noticed
	}
	s.hashed[id] = true

	for i := from; i < len(s.layers); i++ {
		next := i + 1
		if s.layers[i].repeats {
			next = i
		}
		for _, move := range s.layers[i].moves {
			if len(causes) >= s.limit || s.ctx.Err() != nil {
				return
			}
			move(c, func(cause Cause, changed candidate) {
				s.visit(changed, next, append(slices.Clip(causes), cause))
			})
		}
	}
}

func (s *search) identify(c candidate) uint64 {
	type identity struct {
		key, prefix string
		body        uint64
		formula     formula
	}
	return maphash.Comparable(s.seed, identity{c.key, c.prefix, maphash.Bytes(s.seed, c.body), c.formula})
}

// try records a match, and narrows the search to shorter explanations.
func (s *search) try(c candidate, causes []Cause) bool {
	s.result.Tried++
	sum := s.digest(c)
	for _, target := range s.targets {
		if hmac.Equal(sum, target.sum) {
			s.result.Found, s.result.Body, s.result.Secret = true, c.body, c.secret
			s.result.Causes = distinct(slices.Concat(causes, target.causes))
			s.limit = len(causes) - 1
			return true
		}
	}
	return false
}

func (s *search) digest(c candidate) []byte {
	var h hash.Hash
	switch c.formula {
	case asDocumented:
		if h = s.macs[c.key]; h == nil {
			h = hmac.New(sha256.New, []byte(c.key))
			s.macs[c.key] = h
		}
		h.Reset()
	case swapped:
		h = hmac.New(sha256.New, slices.Concat([]byte(c.prefix), c.body))
		_, _ = io.WriteString(h, c.key)
		return h.Sum(nil)
	default:
		h = sha256.New()
	}
	if c.formula == keyFirst {
		_, _ = io.WriteString(h, c.key)
	}
	_, _ = io.WriteString(h, c.prefix)
	h.Write(c.body)
	if c.formula == keyLast {
		_, _ = io.WriteString(h, c.key)
	}
	return h.Sum(nil)
}

func distinct(causes []Cause) []Cause {
	var kept []Cause
	for _, cause := range causes {
		if !slices.Contains(kept, cause) {
			kept = append(kept, cause)
		}
	}
	return kept
}
