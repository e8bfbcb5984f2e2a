package books

import (
	"cmp"
	"context"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
)

// A Summary is what the books add up to, and all that they leave out.
type Summary struct {
	Accounts    []*Account     // by issuer, with what went out before what came in
	Documents   int            // that have a row
	Counted     int            // of those, the ones that are added up
	LeftOut     map[State]int  // of the kinds that are added up
	Others      map[string]int // the documents of other kinds, by name
	Tests       int            // counted documents that have no fiscal value
	Rewritten   int            // counted documents that verify only once a tool's change is undone
	Failures    []Failure
	Events      int
	FilteredOut int
}

// An Account is one direction of one company. No two are ever added together.
type Account struct {
	Issuer    fiscalxml.Party // zero in the books of one company
	Direction Direction       // empty for the documents of other companies
	Added     Sums
	lines     map[string]*Sums
	leftOut   map[State]*Sums
}

// A Failure is a document that is altered or invalid, or an event of one that is.
type Failure struct {
	*fiscalxml.Result
	State   State
	Problem fiscalxml.Problem // that makes it invalid; with none, an amount in it cannot be read
}

type accountKey struct {
	issuer    string
	direction Direction
}

func (b *Books) summarize(ctx context.Context) {
	s := &b.Summary
	s.LeftOut, s.Others = map[State]int{}, map[string]int{}
	accounts := map[accountKey]*Account{}
	for d := range b.Documents(ctx) {
		s.note(d)
		if !isCovered(d.Document) {
			continue
		}
		key, issuer := accountKey{direction: d.Direction}, fiscalxml.Party{}
		if b.Company == "" {
			key.issuer, issuer = d.Issuer.ID(), d.Issuer
		}
		if accounts[key] == nil {
			accounts[key] = &Account{Issuer: issuer, Direction: d.Direction, lines: map[string]*Sums{}, leftOut: map[State]*Sums{}}
		}
		if d.Counted {
			accounts[key].Issuer = issuer // an altered document does not name the account
		}
		accounts[key].enter(d)
	}
	s.Accounts = slices.SortedFunc(maps.Values(accounts), func(a, b *Account) int {
		return cmp.Or(strings.Compare(a.Issuer.ID(), b.Issuer.ID()), strings.Compare(string(b.Direction), string(a.Direction)))
	})
	b.noteFailedEvents()
}

func (s *Summary) note(d *Document) {
	s.Documents++
	switch {
	case !isCovered(d.Document):
		s.Others[d.Document]++
	case !d.Counted:
		s.LeftOut[d.State]++
	default:
		s.Counted++
	}
	if d.Counted && len(d.Result.Causes) > 0 {
		s.Rewritten++
	}
	if d.Counted && d.State == Test {
		s.Tests++
	}
	if d.State.Fails() {
		s.Failures = append(s.Failures, Failure{d.Result, d.State, faultOf(d.Result)})
	}
}

// noteFailedEvents keeps a forged cancellation, which is believed, from taking a sale off the books in silence.
func (b *Books) noteFailedEvents() {
	failed := map[string][]Failure{}
	for r := range b.Run.Results() {
		if state := b.stateOf(r, false); r.Document == fiscalxml.Event && state.Fails() {
			failed[r.Chave] = append(failed[r.Chave], Failure{r, state, faultOf(r)})
		}
	}
	for _, e := range b.entries {
		b.Summary.Failures = append(b.Summary.Failures, failed[e.result.Chave]...)
		delete(failed, e.result.Chave)
	}
}

func (a *Account) enter(d *Document) {
	var whole Sums
	for i := range d.lines {
		whole.add(&d.lines[i].Sums)
		if d.Counted {
			sumsAt(a.lines, d.lines[i].CFOP).add(&d.lines[i].Sums)
		}
	}
	whole.Documents = 1
	if d.Counted {
		a.Added.add(&whole)
	} else {
		sumsAt(a.leftOut, d.State).add(&whole)
	}
}

func sumsAt[Key comparable](all map[Key]*Sums, key Key) *Sums {
	if all[key] == nil {
		all[key] = &Sums{}
	}
	return all[key]
}

// LeftOut yields what was not added up, by state.
func (a *Account) LeftOut() iter.Seq2[State, *Sums] {
	return func(yield func(State, *Sums) bool) {
		for _, state := range slices.Sorted(maps.Keys(a.leftOut)) {
			if !yield(state, a.leftOut[state]) {
				return
			}
		}
	}
}

// An AccountLine is one CFOP of one account.
type AccountLine struct {
	Line
	Of *Account
}

// Lines returns what each account added up, by CFOP. Its remainder comes last.
func Lines(accounts []*Account) (lines []AccountLine) {
	for _, a := range accounts {
		for _, cfop := range slices.Sorted(maps.Keys(a.lines)) {
			lines = append(lines, AccountLine{Line{cfop, *a.lines[cfop]}, a})
		}
	}
	return lines
}

// HasRemainder reports whether some document's items do not add up to it.
func (s *Summary) HasRemainder() bool {
	return slices.ContainsFunc(s.Accounts, func(a *Account) bool { return a.lines[Remainder] != nil })
}

// HasEntries reports whether anything that came in was added up.
func (s *Summary) HasEntries() bool {
	return slices.ContainsFunc(s.Accounts, func(a *Account) bool { return a.Direction == In && a.Added.Documents > 0 })
}
