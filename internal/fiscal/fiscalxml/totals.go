package fiscalxml

import (
	"maps"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Totals count what a run found.
type Totals struct {
	Documents, OK              int
	Valid, Invalid, Missing    int // signatures
	Causes                     map[Cause]int
	Problems                   map[Problem]int
	Warnings                   map[Warning]int
	Files, Skipped, Unreadable int
	Unvouched                  int                 // national documents whose signer no authority vouches for
	Replies                    int                 // files that hold only SEFAZ's answers
	Unsupported                map[Unsupported]int // files, by what they hold
}

// AllOK reports whether every file could be read, and every document is intact.
func (t *Totals) AllOK() bool { return t.OK == t.Documents && t.Unreadable == 0 }

// IsLone reports whether the inputs held one document, and nothing was passed over.
func (t *Totals) IsLone() bool {
	return t.Documents == 1 && t.Skipped+t.Unreadable+len(t.Unsupported) == 0
}

// UnsupportedCounts words how many files hold each kind of document that is not judged.
func (t *Totals) UnsupportedCounts() (counts []msg.Message) {
	for _, kind := range slices.Sorted(maps.Keys(t.Unsupported)) {
		counts = append(counts, msg.XMLCounted(kind.Name(), t.Unsupported[kind]))
	}
	return counts
}

// Nothing is the error of a run that found no document.
func (t *Totals) Nothing() error {
	switch {
	case len(t.Unsupported) > 0:
		return fault.NoInput.New(msg.XMLOnlyUnsupported(t.UnsupportedCounts()))
	case t.Replies > 0:
		return fault.NoInput.New(msg.XMLOnlyReplies())
	}
	return fault.NoInput.New(msg.XMLNone(t.Skipped))
}

func (run *Run) count() {
	t := &run.Totals
	t.Causes, t.Problems, t.Warnings = map[Cause]int{}, map[Problem]int{}, map[Warning]int{}
	for _, file := range run.Files {
		if file.Err != nil {
			t.Unreadable++
		} else {
			t.Files++
		}
	}
	for r := range run.Results() {
		t.add(r)
	}
}

func (t *Totals) addUnsupported(kind Unsupported) {
	if t.Unsupported == nil {
		t.Unsupported = map[Unsupported]int{}
	}
	t.Unsupported[kind]++
}

func (t *Totals) add(r *Result) {
	t.Documents++
	if r.OK() {
		t.OK++
	}
	if r.National && (r.Has(UntrustedChain) || r.Has(UncheckedChain)) {
		t.Unvouched++
	}
	switch r.Signature {
	case Valid:
		t.Valid++
	case Invalid:
		t.Invalid++
	case Missing:
		t.Missing++
	}
	tally(t.Causes, r.Causes)
	tally(t.Problems, r.Problems)
	tally(t.Warnings, r.Warnings)
}

func tally[Code comparable](counts map[Code]int, codes []Code) {
	for _, code := range codes {
		counts[code]++
	}
}
