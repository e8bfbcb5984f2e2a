package books

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
)

// Figures are the amounts that are added up.
type Figures struct {
	Products, Total money.Amount
	Taxes           [fiscalxml.TaxCount]money.Amount
}

// Sums are the figures of some documents.
type Sums struct {
	Documents int
	Figures
}

// A Line is the part of a document, or of many, that is under one CFOP.
type Line struct {
	CFOP string // empty for a service, which has none; or [Remainder]
	Sums
}

// Remainder stands for what a document's totals have over its items, so that its lines add up to it.
const Remainder = "remainder"

func (s *Sums) add(other *Sums) {
	s.Documents += other.Documents
	s.Products, s.Total = s.Products.Plus(other.Products), s.Total.Plus(other.Total)
	for tax, amount := range other.Taxes {
		s.Taxes[tax] = s.Taxes[tax].Plus(amount)
	}
}

// amountOf takes for zero what is no amount, which has made its document invalid.
func amountOf(text string) money.Amount {
	a, _ := money.Parse(text)
	return a
}

// linesOf divides a document by CFOP.
func linesOf(c *fiscalxml.Content) (lines []Line) {
	if !c.Itemized {
		return []Line{{c.CFOP, Sums{1, unexplained(c.Amounts, Figures{})}}}
	}
	var all Sums
	position := map[string]int{}
	for i := range c.Items {
		item := &c.Items[i]
		at, known := position[item.CFOP]
		if !known {
			at, position[item.CFOP] = len(lines), len(lines)
			lines = append(lines, Line{item.CFOP, Sums{Documents: 1}})
		}
		share := Sums{Figures: Figures{Products: item.Goods, Total: item.Share}}
		for _, levy := range item.Levies {
			share.Taxes[levy.Tax] = amountOf(levy.Amount)
		}
		lines[at].add(&share)
		all.add(&share)
	}
	if rest := unexplained(c.Amounts, all.Figures); rest != (Figures{}) {
		lines = append(lines, Line{Remainder, Sums{1, rest}})
	}
	return lines
}

// unexplained returns what each total has over the items' part. Where a total is not stated, the items are all there is.
func unexplained(totals fiscalxml.Amounts, items Figures) (rest Figures) {
	over := func(total string, part money.Amount) money.Amount {
		if total == "" {
			return money.Amount{}
		}
		return amountOf(total).Minus(part)
	}
	rest.Products, rest.Total = over(totals.Products, items.Products), over(totals.Total, items.Total)
	for tax, total := range totals.Taxes {
		rest.Taxes[tax] = over(total, items.Taxes[tax])
	}
	return rest
}
