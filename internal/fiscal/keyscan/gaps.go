package keyscan

import (
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A FindingKind is what is wrong with the numbering.
type FindingKind string

// The kinds.
const (
	Gap    FindingKind = "gap"    // numbers that no key has
	Repeat FindingKind = "repeat" // one number under several keys
)

// A Finding is a flaw in the numbering of one series.
type Finding struct {
	Kind     FindingKind
	Series   chave.Fields // of one of its keys
	From, To int
	Count    int // of the numbers that are missing, or of the keys that share one
}

// A Numbering gathers keys to find the gaps and repeats in each series. The zero value is ready.
//
// It holds eight bytes for a key: keys are put on shelves by their series and the high
// bits of their number, so that all else about one fits a word, and the words sort by number.
type Numbering struct {
	series  map[string]int // by issuer, model and series, as they stand in a key
	samples []chave.Key    // a key of each series
	shelves map[shelf][]uint64
}

// A shelf is the index of a series, above the high bits of a number.
type shelf uint64

const (
	restBits = 50 // 15 digits: the state, the month, and all after the number but the check digit
	lowBits  = 64 - restBits
	highBits = 32
)

// Add takes a key, and reports whether it is valid. One that is only cited is not the numbering's concern,
// and neither is an NFS-e's, whose number the tax authority gives.
func (n *Numbering) Add(e *Entry) bool {
	if e.Valid() && !e.Reference && e.NFSe == nil {
		n.add(e.Key)
	}
	return e.Valid()
}

func (n *Numbering) add(key chave.Key) {
	const issuerAt, modelAt, seriesAt = 6, 20, 22
	text := key.String()
	numberAt, numberEnd := 25, 34
	if text[modelAt:seriesAt] == "59" { // a CF-e SAT is numbered by its device
		numberAt, numberEnd = 31, 37
	}
	number := value(text[numberAt:numberEnd])
	rest := value(text[:issuerAt])*1e9 + value(text[numberEnd:chave.Size-1])
	at := shelf(n.indexOf(text[issuerAt:numberAt], key))<<highBits | shelf(number>>lowBits)
	n.shelves[at] = append(n.shelves[at], number<<restBits|rest)
}

func value(digits string) (n uint64) {
	for i := range len(digits) {
		n = n*10 + uint64(digits[i]-'0')
	}
	return n
}

func (n *Numbering) indexOf(series string, key chave.Key) int {
	if index, known := n.series[series]; known {
		return index
	}
	if n.series == nil {
		n.series = map[string]int{}
		n.shelves = map[shelf][]uint64{}
	}
	n.series[strings.Clone(series)] = len(n.samples)
	n.samples = append(n.samples, key)
	return len(n.samples) - 1
}

// Series counts the series that the keys are in.
func (n *Numbering) Series() int { return len(n.samples) }

// Findings yields them by issuer, model, series and number. A key that came twice is not a repeat.
func (n *Numbering) Findings() iter.Seq[Finding] {
	return func(yield func(Finding) bool) {
		shelves := slices.Sorted(maps.Keys(n.shelves))
		for _, series := range slices.Sorted(maps.Keys(n.series)) {
			index := n.series[series]
			first, _ := slices.BinarySearch(shelves, shelf(index)<<highBits)
			end, _ := slices.BinarySearch(shelves, shelf(index+1)<<highBits)
			if !findingsOf(n.samples[index].Fields(), n.numbers(shelves[first:end]), yield) {
				return
			}
		}
	}
}

func findingsOf(series chave.Fields, numbers iter.Seq2[int, int], yield func(Finding) bool) bool {
	next := -1
	for number, keys := range numbers {
		if next >= 0 && number > next {
			if !yield(Finding{Kind: Gap, Series: series, From: next, To: number - 1, Count: number - next}) {
				return false
			}
		}
		if keys > 1 && !yield(Finding{Kind: Repeat, Series: series, From: number, To: number, Count: keys}) {
			return false
		}
		next = number + 1
	}
	return true
}

// numbers yields each number on some shelves, in order, and how many different keys have it.
func (n *Numbering) numbers(shelves []shelf) iter.Seq2[int, int] {
	return func(yield func(number, keys int) bool) {
		for _, at := range shelves {
			slices.Sort(n.shelves[at])
			words := slices.Compact(n.shelves[at])
			n.shelves[at] = words
			for len(words) > 0 {
				low := words[0] >> restBits
				keys := 1
				for keys < len(words) && words[keys]>>restBits == low {
					keys++
				}
				if !yield(int(uint32(at))<<lowBits|int(low), keys) {
					return
				}
				words = words[keys:]
			}
		}
	}
}
