package keyscan

import (
	"cmp"
	"iter"
	"maps"
	"slices"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A FindingKind is what is wrong with the numbering.
type FindingKind string

// The kinds.
const (
	Gap     FindingKind = "gap"     // numbers that were neither used nor voided
	Repeat  FindingKind = "repeat"  // one number under several keys
	Pending FindingKind = "pending" // numbers that SEFAZ may yet authorize, and so must not be voided
)

// A Finding is a flaw in the numbering of one series.
type Finding struct {
	Kind        FindingKind
	Series      chave.Fields        // of one of its keys
	Environment payload.Environment // if an input gave it
	From, To    int
	Count       int // of the numbers, or of the keys that share one
	Rejected    int // of a gap's numbers, those that were tried
}

// Series counts the series that the keys are in. Each environment has its own.
func (n *Numbering) Series() (count int) {
	for _, s := range n.series {
		for _, in := range []environment{production, homologation} {
			for range s.numbers(in) {
				count++
				break
			}
		}
	}
	return count
}

// Findings yields them by issuer, model, series, environment and number. A key that came twice is not a repeat.
func (n *Numbering) Findings() iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		for _, name := range slices.Sorted(maps.Keys(n.series)) {
			s := n.series[name]
			fields := s.sample.Fields()
			for _, in := range []environment{production, homologation} {
				for f := range joined(stillOpen(flawsIn(s.numbers(in)), n.voided[name], in)) {
					f.Series, f.Environment = fields, (s.stated & in).name()
					if !yield(f) {
						return
					}
				}
			}
		}
	}
}

func (e environment) name() payload.Environment {
	switch e {
	case production:
		return payload.Producao
	case homologation:
		return payload.Homologacao
	}
	return ""
}

// flawsIn yields each stretch of numbers that no key has, and each number whose keys are not exactly one in use.
func flawsIn(numbers iter.Seq2[int, usage]) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		next := -1
		for number, u := range numbers {
			if next >= 0 && number > next && !yield(Finding{Kind: Gap, From: next, To: number - 1, Count: number - next}) {
				return
			}
			next = number + 1
			f := Finding{From: number, To: number, Count: 1}
			switch {
			case u.keys == 1:
				continue
			case u.keys > 1:
				f.Kind, f.Count = Repeat, u.keys
			case u.pending:
				f.Kind = Pending
			default:
				f.Kind, f.Rejected = Gap, 1
			}
			if !yield(f) {
				return
			}
		}
	}
}

// stillOpen takes the voided numbers out of findings that come in order.
func stillOpen(findings iter.Seq[Finding], all []voiding, in environment) iter.Seq[Finding] {
	closed := slices.DeleteFunc(slices.Clone(all), func(v voiding) bool {
		return cmp.Or(v.environment, production) != in || v.first > v.last
	})
	slices.SortFunc(closed, func(a, b voiding) int { return cmp.Compare(a.first, b.first) })
	return func(yield func(Finding) bool) {
		for f := range findings {
			for f.Kind != Repeat && len(closed) > 0 && closed[0].first <= f.To {
				v := closed[0]
				if v.first > f.From && !yield(f.between(f.From, v.first-1)) {
					return
				}
				f = f.between(max(f.From, v.last+1), f.To)
				if v.last > f.To {
					break // it may close the next one too
				}
				closed = closed[1:]
			}
			if f.Count > 0 && !yield(f) {
				return
			}
		}
	}
}

func (f Finding) between(from, to int) Finding {
	f.From, f.To, f.Count = from, to, to-from+1
	return f
}

// joined makes one finding of neighbours of a kind, as one request to SEFAZ voids a whole range.
func joined(findings iter.Seq[Finding]) iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		var held Finding
		for f := range findings {
			if f.Kind != Repeat && f.Kind == held.Kind && f.From == held.To+1 {
				held = held.between(held.From, f.To)
				held.Rejected += f.Rejected
				continue
			}
			if held.Kind != "" && !yield(held) {
				return
			}
			held = f
		}
		if held.Kind != "" {
			yield(held)
		}
	}
}
