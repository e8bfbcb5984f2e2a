package explain

import (
	"bytes"
	"context"
	"hash/maphash"
	"slices"
)

// A move offers the candidates that are one change away from another.
// Once offer returns, the move may write the next body over the last.
type move func(from candidate, offer func(Cause, candidate))

// A layer is a set of moves. A search passes through the layers in order, so
// that it meets each combination once, and not once for each of its orders.
type layer struct {
	moves   []move
	repeats bool                   // its moves may follow one another, as wrappers and encodings nest
	needs   func(body []byte) bool // what its moves take for granted, if anything

	mostBefore int // if not zero, it is entered after no more than so many changes, those of the first layer aside
}

// A step is a move that was made, by its place among the layers.
type step struct {
	layer, move int
	cause       Cause
}

// A route leads from the user's copy to a candidate.
type route []step

// through returns layers that hold the route's moves and no others.
func (r route) through(layers []layer) []layer {
	narrowed := make([]layer, len(r))
	for i, step := range r {
		l := layers[step.layer]
		narrowed[i] = layer{moves: l.moves[step.move : step.move+1], needs: l.needs}
	}
	return narrowed
}

// A proof reports whether a candidate gives the digest that is sought, and what was undone to read that digest.
type proof func(candidate) (spelling []Cause, ok bool)

// A search is depth-first, so that memory stays at a few copies of the body.
type search struct {
	ctx    context.Context
	proves proof

	pass    // whose limit falls to the longest explanation still worth finding
	seed    maphash.Seed
	hashed  map[uint64]struct{}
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
	s := search{ctx: ctx, proves: proves, seed: maphash.MakeSeed(), hashed: map[uint64]struct{}{}}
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
	id := c.identify(s.seed)
	known := len(s.hashed)
	s.hashed[id] = struct{}{}
	if len(s.hashed) > known && s.try(c, taken) {
		delete(s.hashed, id) // so that a shorter way to it is noticed
		return
	}

	changes := taken.beyondFirstLayer()
	isOpen := func(l layer) bool { return l.mostBefore == 0 || changes <= l.mostBefore }
	covers := func(v visit) bool { return v.layer <= from && v.depth <= len(taken) }
	if len(taken) == s.limit || !slices.ContainsFunc(s.layers[from:], isOpen) || slices.ContainsFunc(s.visited[id], covers) {
		return
	}
	s.visited[id] = append(s.visited[id], visit{from, len(taken)})
	for i := from; i < len(s.layers); i++ {
		if isOpen(s.layers[i]) {
			s.enter(i, c, taken)
		}
	}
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

func (r route) beyondFirstLayer() (steps int) {
	for _, step := range r {
		if step.layer > 0 {
			steps++
		}
	}
	return steps
}

// causes names each of the route's causes once.
func (r route) causes() []Cause {
	var causes []Cause
	for _, step := range r {
		if !slices.Contains(causes, step.cause) {
			causes = append(causes, step.cause)
		}
	}
	return causes
}
