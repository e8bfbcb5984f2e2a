package books

import (
	"context"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
)

// An Outcome is how a list and the books stand on one key.
type Outcome string

// The outcomes.
const (
	Matches       Outcome = "matches"
	AmountDiffers Outcome = "amount_differs"
	NotAuthorized Outcome = "not_authorized"
	NoXML         Outcome = "no_xml"
	NotListed     Outcome = "not_listed"
)

// A Comparison has a pair for each key of a list, and then one for each document that it lacks.
type Comparison struct {
	Pairs       []Pair
	Outcomes    map[Outcome]int
	HasAmounts  bool
	Unusable    int // rows of the list
	Repeated    int // keys that are on more than one row
	FilteredOut int // listed keys that the filter left out
}

// A Pair is what the list and the XML say of a key. Either side may be missing.
type Pair struct {
	Chave   string
	Outcome Outcome

	Rows   []int
	Listed *money.Amount // the sum of its rows, so that a document that was booked twice shows

	State        State
	Number, File string
	Total        *money.Amount
}

// Difference returns what the list has over the XML, if both have an amount and they differ.
func (p *Pair) Difference() *money.Amount {
	if p.Listed == nil || p.Total == nil || *p.Listed == *p.Total {
		return nil
	}
	return new(p.Listed.Minus(*p.Total))
}

// AllMatch reports whether the list and the books agree.
func (c *Comparison) AllMatch() bool { return c.Outcomes[Matches] == len(c.Pairs) && c.Unusable == 0 }

// Compare sets a list against the books. Of the documents under one key, the one in the best state answers for it.
func (b *Books) Compare(ctx context.Context, l *List) (*Comparison, error) {
	c := &Comparison{Outcomes: map[Outcome]int{}, HasAmounts: l.HasAmounts, Unusable: len(l.Faults)}
	position := c.addListed(l)
	for d := range b.Documents(ctx) {
		at, isListed := position[d.Chave]
		switch {
		case isListed && d.State.rank() > c.Pairs[at].State.rank():
			c.Pairs[at].take(d)
		case !isListed && d.Counted:
			c.Pairs = append(c.Pairs, Pair{Chave: d.Result.Chave})
			c.Pairs[len(c.Pairs)-1].take(d)
		}
	}
	c.dropFilteredOut(b, position)
	for i := range c.Pairs {
		p := &c.Pairs[i]
		p.Outcome = c.outcomeOf(p, b.stands(p.State))
		c.Outcomes[p.Outcome]++
	}
	return c, b.Err()
}

func (c *Comparison) addListed(l *List) (position map[string]int) {
	position = map[string]int{}
	for _, row := range l.rows {
		at, known := position[row.key]
		if !known {
			position[row.key] = len(c.Pairs)
			c.Pairs = append(c.Pairs, Pair{Chave: row.key, Rows: []int{row.row}, Listed: row.amount})
			continue
		}
		p := &c.Pairs[at]
		if p.Rows = append(p.Rows, row.row); len(p.Rows) == 2 {
			c.Repeated++
		}
		switch {
		case p.Listed == nil:
			p.Listed = row.amount
		case row.amount != nil:
			p.Listed = new(p.Listed.Plus(*row.amount))
		}
	}
	return position
}

func (p *Pair) take(d *Document) {
	p.State, p.Number, p.File, p.Total = d.State, strings.Clone(d.Number), d.Result.File, nil
	if total, ok := money.Parse(d.Amounts.Total); ok {
		p.Total = &total
	}
}

// dropFilteredOut keeps a key whose XML is there, and was not asked for, from being called missing.
func (c *Comparison) dropFilteredOut(b *Books, position map[string]int) {
	hasXML := map[string]bool{}
	for r := range b.Run.Results() {
		if at, isListed := position[r.Chave]; isListed && c.Pairs[at].State == "" && r.Document != fiscalxml.Event {
			hasXML[r.Chave] = true
		}
	}
	all := len(c.Pairs)
	c.Pairs = slices.DeleteFunc(c.Pairs, func(p Pair) bool {
		return hasXML[p.Chave] || !anyOf(b.Filter.Keys, func(key string) bool { return key == p.Chave })
	})
	c.FilteredOut = all - len(c.Pairs)
}

func (c *Comparison) outcomeOf(p *Pair, stands bool) Outcome {
	switch {
	case len(p.Rows) == 0:
		return NotListed
	case p.State == "":
		return NoXML
	case !stands:
		return NotAuthorized
	case c.HasAmounts && (p.Listed == nil || p.Total == nil || *p.Listed != *p.Total):
		return AmountDiffers
	}
	return Matches
}
