package explain

import "slices"

// A move offers the candidates that are one change away from another.
// Once offer returns, the move may write the next body over the last.
type move func(from candidate, offer func(Cause, candidate))

// A layer is a set of moves. A search passes through the layers in order, so
// that it meets each combination once, and not once for each of its orders.
type layer struct {
	moves   []move
	repeats bool                   // its moves may follow one another, as wrappers and encodings nest
	needs   func(body []byte) bool // what its moves take for granted, if anything

	guesses    bool // it offers so many that to remember each would cost more than to try a few twice
	mostBefore int  // if not zero, it is entered after no more than so many changes, those of the first layer aside
}

func (l layer) isOpen(changes int) bool { return l.mostBefore == 0 || changes <= l.mostBefore }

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
