package keyscan

import (
	"cmp"
	"iter"
	"maps"
	"slices"
)

// A usage is what became of one number, in one environment.
type usage struct {
	keys    int // the different ones that used it
	pending bool
}

// numbers yields, in order, each number that some key has in an environment.
func (s *series) numbers(in environment) iter.Seq2[int, usage] {
	return func(yield func(int, usage) bool) {
		if in == homologation && s.stated&in == 0 {
			return
		}
		for _, shelf := range slices.Sorted(maps.Keys(s.shelves)) {
			slices.Sort(s.shelves[shelf])
			for words := range alike(s.shelves[shelf], belowBits) {
				u, found := usageOf(words, in)
				if found && !yield(shelf<<lowBits|int(words[0]>>belowBits), u) {
					return
				}
			}
		}
	}
}

// alike yields each run of sorted words that differ only in so many of their last bits.
func alike(words []word, bits int) iter.Seq[[]word] {
	return func(yield func([]word) bool) {
		for len(words) > 0 {
			n := 1
			for n < len(words) && words[n]>>bits == words[0]>>bits {
				n++
			}
			if !yield(words[:n]) {
				return
			}
			words = words[n:]
		}
	}
}

// usageOf takes the words of one number. What one input says of a key also holds where another only lists it.
func usageOf(words []word, in environment) (u usage, found bool) {
	for key := range alike(words, markBits) {
		var stated environment
		var said fate
		for _, w := range key {
			stated |= w.environment()
			if cmp.Or(w.environment(), in) == in {
				said = max(said, w.fate())
			}
		}
		if cmp.Or(stated, production)&in == 0 {
			continue
		}
		found = true
		u.pending = u.pending || said == pending
		if said == used || said == unstated {
			u.keys++
		}
	}
	return u, found
}
