package fiscalview

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// BookRows says what each row of xml report is.
type BookRows string

// The kinds of row. With none of them, people get the summary and scripts the documents.
const (
	DocumentRows   BookRows = "documents"
	ItemRows       BookRows = "items"
	CFOPRows       BookRows = "cfop"
	InstalmentRows BookRows = "instalments"
)

// Columns are the keys of such rows.
func (rows BookRows) Columns() ui.Columns {
	var record any = bookedRecord{}
	switch rows {
	case ItemRows:
		record = bookedItemRecord{}
	case CFOPRows:
		record = cfopRecord{}
	case InstalmentRows:
		record = dueRecord{}
	}
	return ui.ColumnsOf(record, ui.FileFailure{})
}

// ComparisonRows are the columns of xml report --against.
func ComparisonRows() ui.Columns { return ui.ColumnsOf(pairRecord{}, ui.FileFailure{}) }

// Books prints the books in each form that was asked for.
func (p Printer) Books(ctx context.Context, b *books.Books, rows BookRows) {
	p.Sheets(p.bookSheets(ctx, b)...)
	switch {
	case p.ForScripts():
		p.bookRecords(ctx, b, rows)
	case rows != "":
		p.bookTable(ctx, b, rows)
	default:
		if b.Filter.Seeks() {
			p.bookTable(ctx, b, DocumentRows)
		}
		p.accounts(b)
	}
	p.closeWith(p.booksCard(b))
}

// Comparison prints where a list and the books differ. For scripts it has every key.
func (p Printer) Comparison(ctx context.Context, b *books.Books, c *books.Comparison) {
	card, sheet := p.comparisonCard(c), p.pairGrid(c, everyPair).listing()
	sheet.Notes = linesOf(card)
	p.Sheets(append([]table.Listing{sheet}, p.bookSheets(ctx, b)...)...)
	if p.ForScripts() {
		recordEach(p, p.pairGrid(c, everyPair).rows, pairRecordOf)
	} else {
		p.pairGrid(c, differs).print(p)
	}
	p.closeWith(p.booksCard(b))
	p.closeWith(card)
}

func (p Printer) bookSheets(ctx context.Context, b *books.Books) []table.Listing {
	summary := p.summaryGrid(b).listing()
	summary.Notes = linesOf(p.booksCard(b))
	return []table.Listing{
		summary, p.documentGrid(ctx, b).listing(), p.itemGrid(ctx, b).listing(),
		p.cfopGrid(b).listing(), p.instalmentGrid(ctx, b).listing(),
	}
}

func (p Printer) bookTable(ctx context.Context, b *books.Books, rows BookRows) {
	switch rows {
	case ItemRows:
		p.itemGrid(ctx, b).print(p)
	case CFOPRows:
		p.cfopGrid(b).print(p)
	case InstalmentRows:
		p.instalmentGrid(ctx, b).print(p)
	default:
		p.documentGrid(ctx, b).print(p)
	}
}
