package fiscalview

import (
	"cmp"
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	asText   = table.TextValue
	asNumber = table.NumberValue
	asMoney  = table.MoneyValue
	asDate   = table.DateValue
)

func (p Printer) documentGrid(ctx context.Context, b *books.Books) *grid[*books.Document] {
	type row = *books.Document
	g := &grid[row]{name: p.T(msg.BooksSheetDocuments()), rows: b.Documents(ctx)}
	state, direction := p.stateWords(), p.directionWords()
	name := wording(p, func(document string) msg.Message { return xmlName(fiscalxml.Identity{Document: document}) })
	answers := map[bool]string{true: p.T(msg.BooksYes()), false: p.T(msg.BooksNo())}
	g.main(p.T(msg.LabelIssued()), asDate, issuedOn)
	g.main(p.T(msg.BooksLabelDocument()), asText, func(d row) string { return name(d.Document) })
	g.main(p.T(msg.LabelNumber()), asText, func(d row) string { return numbersOf(d.Content) })
	g.extra(p.T(msg.LabelSeries()), asText, func(d row) string { return d.Series })
	g.main(p.T(msg.BooksLabelState()), asText, func(d row) string { return state(d.State) })
	g.extra(p.T(msg.BooksLabelCounted()), asText, func(d row) string { return answers[d.Counted] })
	g.main(p.T(msg.BooksLabelDirection()), asText, func(d row) string { return direction(d.Direction) })
	addParty(p, g.main, g.extra, msg.XMLLabelIssuer(), func(d row) fiscalxml.Party { return d.Issuer })
	addParty(p, g.main, g.extra, msg.BooksLabelCustomer(), row.Customer)
	g.main(p.T(msg.XMLLabelTotal()), asMoney, func(d row) string { return d.Amounts.Total })
	g.extra(p.T(msg.XMLLabelProducts()), asMoney, func(d row) string { return d.Amounts.Products })
	g.extra(p.T(msg.XMLLabelFreight()), asMoney, func(d row) string { return d.Amounts.Freight })
	g.extra(p.T(msg.XMLLabelDiscount()), asMoney, func(d row) string { return d.Amounts.Discount })
	for tax := range fiscalxml.TaxCount {
		g.extra(tax.String(), asMoney, func(d row) string { return d.Amounts.Taxes[tax] })
	}
	g.extra(p.T(msg.BooksLabelGrandTotal()), asMoney, func(d row) string { return d.Amounts.GrandTotal })
	g.extra(p.T(msg.BooksLabelNet()), asMoney, func(d row) string { return d.Amounts.Net })
	g.extra(p.T(msg.XMLLabelCargo()), asMoney, func(d row) string { return d.Amounts.Cargo })
	g.extra(p.T(msg.XMLLabelOperation()), asText, func(d row) string { return cmp.Or(d.Operation, d.Text) })
	g.extra(p.T(msg.LabelChave()), asText, func(d row) string { return d.Chave })
	g.extra(p.T(msg.LabelProtocol()), asText, func(d row) string { return d.Reply.Protocol })
	g.extra("cStat", asText, func(d row) string { return d.Reply.CStat })
	g.main(p.T(msg.BooksLabelFile()), asText, func(d row) string { return d.Result.File })
	return g
}

func (p Printer) itemGrid(ctx context.Context, b *books.Books) *grid[books.Item] {
	type row = books.Item
	g := &grid[row]{name: p.T(msg.BooksSheetItems()), rows: b.Items(ctx)}
	state, direction := p.stateWords(), p.directionWords()
	g.extra(p.T(msg.LabelIssued()), asDate, func(i row) string { return issuedOn(i.Of) })
	g.main(p.T(msg.LabelNumber()), asText, func(i row) string { return i.Of.Number })
	g.main(p.T(msg.BooksLabelState()), asText, func(i row) string { return state(i.Of.State) })
	g.extra(p.T(msg.BooksLabelDirection()), asText, func(i row) string { return direction(i.Of.Direction) })
	g.main(p.T(msg.LabelItem()), asNumber, func(i row) string { return i.Number })
	g.extra(p.T(msg.BooksLabelCode()), asText, func(i row) string { return i.Code })
	g.main(p.T(msg.BooksLabelDescription()), asText, func(i row) string { return i.Description })
	g.extra("NCM", asText, func(i row) string { return i.NCM })
	g.main("CFOP", asText, func(i row) string { return i.CFOP })
	g.main(p.T(msg.BooksLabelQuantity()), asNumber, func(i row) string { return shortDecimal(i.Quantity) })
	g.extra(p.T(msg.BooksLabelUnit()), asText, func(i row) string { return i.Unit })
	g.extra(p.T(msg.BooksLabelUnitPrice()), asNumber, func(i row) string { return shortDecimal(i.UnitPrice) })
	g.main(p.T(msg.XMLLabelTotal()), asMoney, func(i row) string { return i.Total })
	g.extra(p.T(msg.XMLLabelDiscount()), asMoney, func(i row) string { return i.Discount })
	g.extra(p.T(msg.BooksLabelShare()), asMoney, func(i row) string { return i.Share.String() })
	for tax := range fiscalxml.TaxCount {
		g.extra(p.T(msg.BooksLabelTaxCode(tax.String())), asText, func(i row) string { return i.Levy(tax).Code })
		g.extra(p.T(msg.BooksLabelTaxBase(tax.String())), asMoney, func(i row) string { return i.Levy(tax).Base })
		g.extra(tax.String(), asMoney, func(i row) string { return i.Levy(tax).Amount })
	}
	g.extra(p.T(msg.LabelChave()), asText, func(i row) string { return i.Of.Chave })
	return g
}

func (p Printer) instalmentGrid(ctx context.Context, b *books.Books) *grid[books.Instalment] {
	type row = books.Instalment
	g := &grid[row]{name: p.T(msg.BooksSheetInstalments()), rows: b.Instalments(ctx)}
	direction := p.directionWords()
	g.main(p.T(msg.BooksLabelDue()), asDate, func(i row) string { return i.Due })
	g.main(p.T(msg.BooksLabelAmount()), asMoney, func(i row) string { return i.Amount })
	g.main(p.T(msg.BooksLabelDirection()), asText, func(i row) string { return direction(i.Of.Direction) })
	g.main(p.T(msg.LabelNumber()), asText, func(i row) string { return i.Of.Number })
	g.main(p.T(msg.BooksLabelInstalment()), asText, func(i row) string { return i.Number })
	addParty(p, g.main, g.extra, msg.XMLLabelIssuer(), func(i row) fiscalxml.Party { return i.Of.Issuer })
	addParty(p, g.main, g.extra, msg.BooksLabelCustomer(), func(i row) fiscalxml.Party { return i.Of.Customer() })
	g.extra(p.T(msg.LabelChave()), asText, func(i row) string { return i.Of.Chave })
	return g
}

type addColumn[Row any] = func(heading string, kind table.ValueKind, text func(Row) string)

func addParty[Row any](p Printer, name, details addColumn[Row], role msg.Message, of func(Row) fiscalxml.Party) {
	name(p.T(role), asText, func(row Row) string { return of(row).Name })
	details(p.T(msg.BooksLabelPartyID(role)), asText, func(row Row) string { return of(row).ID() })
	details(p.T(msg.BooksLabelPartyUf(role)), asText, func(row Row) string { return of(row).UF })
}

func issuedOn(d *books.Document) string { return cmp.Or(books.Day(d.IssuedAt), d.IssuedAt) }

// numbersOf gives a voiding its range.
func numbersOf(c *fiscalxml.Content) string {
	if c.LastNumber == "" {
		return c.Number
	}
	return c.Number + "-" + c.LastNumber
}

func (p Printer) stateWords() func(books.State) string {
	return wording[books.State](p, msg.BooksState)
}

func (p Printer) directionWords() func(books.Direction) string {
	return wording[books.Direction](p, msg.BooksDirection)
}
