package fiscalview

import (
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// pairGrid has the pairs that shown lets in.
func (p Printer) pairGrid(c *books.Comparison, shown func(*books.Pair) bool) *grid[*books.Pair] {
	type row = *books.Pair
	g := &grid[row]{name: p.T(msg.BooksSheetComparison()), rows: func(yield func(row) bool) {
		for i := range c.Pairs {
			if shown(&c.Pairs[i]) && !yield(&c.Pairs[i]) {
				return
			}
		}
	}}
	outcome, state := wording[books.Outcome](p, msg.BooksOutcome), p.stateWords()
	g.main(p.T(msg.LabelChave()), asText, func(r row) string { return r.Chave })
	g.extra(p.T(msg.LabelNumber()), asText, func(r row) string { return r.Number })
	g.main(p.T(msg.BooksLabelOutcome()), asText, func(r row) string { return outcome(r.Outcome) })
	g.main(p.T(msg.BooksLabelInXML()), asMoney, func(r row) string { return amountText(r.Total) })
	g.main(p.T(msg.BooksLabelInList()), asMoney, func(r row) string { return amountText(r.Listed) })
	g.extra(p.T(msg.BooksLabelDifference()), asMoney, func(r row) string { return amountText(r.Difference()) })
	g.main(p.T(msg.BooksLabelState()), asText, func(r row) string { return state(r.State) })
	g.main(p.T(msg.BooksLabelListRow()), asText, func(r row) string { return strings.Trim(fmt.Sprint(r.Rows), "[]") })
	g.extra(p.T(msg.BooksLabelFile()), asText, func(r row) string { return r.File })
	return g
}

func everyPair(*books.Pair) bool { return true }

func differs(pair *books.Pair) bool { return pair.Outcome != books.Matches }

func amountText(a *money.Amount) string {
	if a == nil {
		return ""
	}
	return a.String()
}

func (p Printer) comparisonCard(c *books.Comparison) ui.Card {
	title := msg.BooksCompared(len(c.Pairs))
	if len(c.Pairs) > 0 {
		title = msg.UnitSummary(title, counted(c.Outcomes, msg.BooksOutcome))
	}
	card := ui.Card{Tone: ui.ToneOf(c.AllMatch()), Title: p.T(title)}
	if c.Unusable > 0 {
		card.Note(ui.Bad, p.T(msg.BooksUnusableRows(c.Unusable)))
	}
	if !c.HasAmounts {
		card.Note(ui.Caution, p.T(msg.BooksNoAmounts()))
	}
	if c.Repeated > 0 {
		card.Note(ui.Caution, p.T(msg.BooksRepeated(c.Repeated)))
	}
	if c.FilteredOut > 0 {
		card.Note(ui.Caution, p.T(msg.BooksListedFilteredOut(c.FilteredOut)))
	}
	return card
}
