package explain

import (
	"bytes"
	"context"
	"hash/maphash"
	"slices"
)

// A proof reports whether a candidate gives the digest that is sought, and what was undone to read that digest.
type proof func(candidate) (spelling []Cause, ok bool)

// A search is depth-first, so that memory stays at a few copies of the body.
type search struct {
	ctx    context.Context
	proves proof

	pass    // whose limit falls to the longest explanation still worth finding
	seed    maphash.Seed
	hashed  map[uint64]bool
	guessed map[guessing]bool
	visited map[uint64][]visit
	result  Result
}

// A visit is how a candidate was reached. One that had no more causes and no
// fewer layers ahead of it has already covered whatever a later one would.
type visit struct{ layer, depth int }

// A pass tries every way through some layers that has at most so many moves.
type pass struct {
	layers []layer
	limit  int
}

// upTo returns passes that try short explanations first: they are the likely
// ones, and on a large body the only ones that there is time for.
func upTo(most int, layers []layer) []pass {
	var passes []pass
	for limit := 1; limit < min(most, 4); limit++ {
		passes = append(passes, pass{layers, limit})
	}
	return append(passes, pass{layers, most})
}

// find makes one pass after another from the starts, until a candidate is proven.
func find(ctx context.Context, starts []candidate, passes []pass, proves proof) Result {
	if proves == nil {
		return Result{}
	}
	s := search{ctx: ctx, proves: proves, seed: maphash.MakeSeed(), hashed: map[uint64]bool{}, guessed: map[guessing]bool{}}
	for _, s.pass = range passes {
		s.visited = map[uint64][]visit{}
		for _, start := range starts {
			s.visit(start, 0, make(route, 0, s.limit+1))
		}
		if s.result.Found {
			break
		}
	}
	s.result.CutShort = ctx.Err() != nil && !s.result.Found
	return s.result
}

func (s *search) visit(c candidate, from int, taken route) {
	if len(taken) > s.limit || s.ctx.Err() != nil {
		return
	}
	changes := taken.beyondFirstLayer()
	isLast := s.isLast(from, changes)
	if isLast && from > 0 && s.layers[from-1].guesses {
		s.try(c, taken)
		return
	}
	id := c.identify(s.seed)
	if !s.hashed[id] && s.try(c, taken) {
		return // left out of hashed, so that a shorter way to it is noticed
	}
	s.hashed[id] = true

	covers := func(v visit) bool { return v.layer <= from && v.depth <= len(taken) }
	if len(taken) == s.limit || isLast || slices.ContainsFunc(s.visited[id], covers) {
		return
	}
	s.visited[id] = append(s.visited[id], visit{from, len(taken)})
	for i := from; i < len(s.layers); i++ {
		if s.layers[i].isOpen(changes) && !s.hasGuessed(guessing{id, i}, changes) {
			s.enter(i, c, taken)
		}
	}
}

// isLast reports whether no layer from one on can be entered after so many changes.
func (s *search) isLast(from, changes int) bool {
	return !slices.ContainsFunc(s.layers[from:], func(l layer) bool { return l.isOpen(changes) })
}

// A guessing is a candidate's entry into a layer that guesses.
type guessing struct {
	id    uint64
	layer int
}

// hasGuessed notes a guessing, and reports whether it was made before in vain and can lead no further.
func (s *search) hasGuessed(g guessing, changes int) bool {
	if !s.layers[g.layer].guesses {
		return false
	}
	before := s.guessed[g]
	s.guessed[g] = true
	return before && !s.result.Found && s.isLast(g.layer+1, changes+1)
}

// enter makes each of a layer's moves.
func (s *search) enter(index int, c candidate, taken route) {
	l := s.layers[index]
	next := index + 1
	if l.repeats {
		next = index
	}
	for i, move := range l.moves {
		if len(taken) >= s.limit || s.ctx.Err() != nil || i == 0 && l.needs != nil && !l.needs(c.body) {
			return
		}
		move(c, func(cause Cause, changed candidate) {
			s.visit(changed, next, append(taken, step{index, i, cause}))
		})
	}
}

// try records a match, and narrows the search to shorter explanations.
func (s *search) try(c candidate, taken route) bool {
	s.result.Tried++
	spelling, ok := s.proves(c)
	if ok {
		s.result = Result{
			Found: true, Causes: append(taken.causes(), spelling...), Body: bytes.Clone(c.body), Secret: c.secret,
			Tried: s.result.Tried, route: slices.Clone(taken),
		}
		s.limit = len(taken) - 1
	}
	return ok
}
