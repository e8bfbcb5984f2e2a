package explain

import (
	"context"
	"hash"
	"hash/maphash"
	"slices"
)

// A move offers the candidates that are one change away from another.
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

// find looks for a candidate, at most so many moves from one of the starts,
// whose digest is a target. It tries short explanations first: they are the
// likely ones, and on a large body the only ones that there is time for.
func find(ctx context.Context, starts []candidate, layers []layer, most int, targets []digest) Result {
	if len(targets) == 0 {
		return Result{}
	}
	s := search{
		ctx: ctx, layers: layers, targets: targets,
		seed: maphash.MakeSeed(), hashed: map[uint64]bool{}, macs: map[string]hash.Hash{},
	}
	for _, limit := range []int{1, 2, 3, most} {
		s.limit, s.visited = limit, map[uint64][]visit{}
		for _, start := range starts {
			s.visit(start, 0, nil)
		}
		if s.result.Found || limit == most {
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
	if !s.hashed[id] && s.try(c, taken) {
		return // left out of hashed, so that a shorter way to it is noticed
	}
	s.hashed[id] = true

	covers := func(v visit) bool { return v.layer <= from && v.depth <= len(taken) }
	if len(taken) == s.limit || from == len(s.layers) || slices.ContainsFunc(s.visited[id], covers) {
		return
	}
	s.visited[id] = append(s.visited[id], visit{from, len(taken)})
	for i := from; i < len(s.layers); i++ {
		s.enter(i, c, taken)
	}
}

// enter makes each of a layer's moves.
func (s *search) enter(index int, c candidate, taken route) {
	l := s.layers[index]
	if l.mostBefore > 0 && taken.beyondFirstLayer() > l.mostBefore {
		return
	}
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
	sum := c.sum(s.macs)
	for _, target := range s.targets {
		if target.matches(sum) {
			s.result = Result{
				Found: true, Causes: append(taken.causes(), target.causes...), Body: c.body, Secret: c.secret,
				Tried: s.result.Tried, route: slices.Clone(taken),
			}
			s.limit = len(taken) - 1
			return true
		}
	}
	return false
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
