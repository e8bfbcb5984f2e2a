package fiscalview

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// A summaryRow is what an account added up, or what it left out in one state.
type summaryRow struct {
	*books.Account
	*books.Sums
	leftOut books.State
}

func summaryRows(accounts []*books.Account) (added, leftOut []summaryRow) {
	for _, a := range accounts {
		if a.Added.Documents > 0 {
			added = append(added, summaryRow{Account: a, Sums: &a.Added})
		}
		for state, sums := range a.LeftOut() {
			leftOut = append(leftOut, summaryRow{a, sums, state})
		}
	}
	return added, leftOut
}

// summaryGrid has what was left out in a column of its own, so that no sum takes it in.
func (p Printer) summaryGrid(b *books.Books) *grid[summaryRow] {
	type row = summaryRow
	added, leftOut := summaryRows(b.Summary.Accounts)
	g := &grid[row]{name: p.T(msg.BooksSheetSummary()), rows: slices.Values(append(added, leftOut...))}
	state, direction := p.stateWords(), p.directionWords()
	addParty(p, g.extra, g.extra, msg.XMLLabelIssuer(), func(r row) fiscalxml.Party { return r.Issuer })
	g.main(p.T(msg.BooksLabelDirection()), asText, func(r row) string { return direction(r.Direction) })
	g.extra(p.T(msg.BooksLabelState()), asText, func(r row) string { return cmp.Or(state(r.leftOut), p.T(msg.BooksLabelCounted())) })
	g.main(p.T(msg.BooksLabelDocuments()), asNumber, func(r row) string { return strconv.Itoa(r.Documents) })
	addFigures(p, g, func(r row) *books.Figures {
		if r.leftOut != "" {
			return nil
		}
		return &r.Figures
	})
	g.extra(p.T(msg.BooksLabelLeftOut()), asMoney, func(r row) string {
		if r.leftOut == "" {
			return ""
		}
		return r.Total.String()
	})
	return g
}

func (p Printer) cfopGrid(b *books.Books) *grid[books.AccountLine] {
	g := &grid[books.AccountLine]{name: "CFOP", rows: slices.Values(books.Lines(b.Summary.Accounts))}
	addParty(p, g.main, g.extra, msg.XMLLabelIssuer(), func(l books.AccountLine) fiscalxml.Party { return l.Of.Issuer })
	p.addLineColumns(g)
	return g
}

func (p Printer) addLineColumns(g *grid[books.AccountLine]) {
	type row = books.AccountLine
	direction := p.directionWords()
	g.main(p.T(msg.BooksLabelDirection()), asText, func(l row) string { return direction(l.Of.Direction) })
	g.main("CFOP", asText, func(l row) string {
		switch l.CFOP {
		case "":
			return p.T(msg.LabelNone())
		case books.Remainder:
			return p.T(msg.BooksRemainder())
		}
		return l.CFOP
	})
	g.main(p.T(msg.BooksLabelDocuments()), asNumber, func(l row) string { return strconv.Itoa(l.Documents) })
	addFigures(p, g, func(l row) *books.Figures { return &l.Figures })
}

// addFigures leaves them blank in a row that has none.
func addFigures[Row any](p Printer, g *grid[Row], of func(Row) *books.Figures) {
	figure := func(text func(*books.Figures) string) func(Row) string {
		return func(row Row) string {
			if f := of(row); f != nil {
				return text(f)
			}
			return ""
		}
	}
	g.main(p.T(msg.XMLLabelProducts()), asMoney, figure(func(f *books.Figures) string { return f.Products.String() }))
	g.main(p.T(msg.XMLLabelTotal()), asMoney, figure(func(f *books.Figures) string { return f.Total.String() }))
	for tax := range fiscalxml.TaxCount {
		g.extra(tax.String(), asMoney, figure(func(f *books.Figures) string { return f.Taxes[tax].String() }))
	}
}

// accounts prints the tables of each company in turn.
func (p Printer) accounts(b *books.Books) {
	for rest := b.Summary.Accounts; len(rest) > 0; {
		issuer := rest[0].Issuer
		end := slices.IndexFunc(rest, func(a *books.Account) bool { return a.Issuer.ID() != issuer.ID() })
		if end < 0 {
			end = len(rest)
		}
		if b.Company != "" {
			issuer = fiscalxml.Party{CNPJ: b.Company}
		}
		p.Gap()
		p.Print(p.Stdout, p.Render(p.Stdout, ui.Card{Title: p.T(msg.Verbatim(partyText(issuer)))}))
		p.companyTables(rest[:end])
		rest = rest[end:]
	}
}

func (p Printer) companyTables(accounts []*books.Account) {
	added, leftOut := summaryRows(accounts)
	direction := func(r summaryRow) string { return p.directionWords()(r.Direction) }
	documents := func(r summaryRow) string { return strconv.Itoa(r.Documents) }

	totals := &grid[summaryRow]{rows: slices.Values(added)}
	totals.main(p.T(msg.BooksLabelDirection()), asText, direction)
	totals.main(p.T(msg.BooksLabelDocuments()), asNumber, documents)
	addFigures(p, totals, func(r summaryRow) *books.Figures { return &r.Figures })
	totals.print(p)

	lines := &grid[books.AccountLine]{rows: slices.Values(books.Lines(accounts))}
	p.addLineColumns(lines)
	lines.print(p)

	p.taxGrid(added).print(p)

	left := &grid[summaryRow]{rows: slices.Values(leftOut)}
	left.main(p.T(msg.BooksLabelLeftOut()), asText, func(r summaryRow) string { return p.T(msg.BooksState(r.leftOut)) })
	left.main(p.T(msg.BooksLabelDirection()), asText, direction)
	left.main(p.T(msg.BooksLabelDocuments()), asNumber, documents)
	left.main(p.T(msg.XMLLabelTotal()), asMoney, func(r summaryRow) string { return r.Total.String() })
	left.print(p)
}

// taxGrid has a row for each tax that is charged, and a column for each direction.
func (p Printer) taxGrid(added []summaryRow) *grid[fiscalxml.Tax] {
	var charged []fiscalxml.Tax
	for tax := range fiscalxml.TaxCount {
		if slices.ContainsFunc(added, func(r summaryRow) bool { return !r.Taxes[tax].IsZero() }) {
			charged = append(charged, tax)
		}
	}
	g := &grid[fiscalxml.Tax]{rows: slices.Values(charged)}
	g.main(p.T(msg.BooksLabelTax()), asText, fiscalxml.Tax.String)
	for _, r := range added {
		g.main(p.T(msg.BooksDirection(r.Direction)), asMoney, func(tax fiscalxml.Tax) string { return r.Taxes[tax].String() })
	}
	return g
}
