package fiscalview

import (
	"context"
	"iter"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
)

type bookedRecord struct {
	State     books.State     `json:"state"`
	Direction books.Direction `json:"direction,omitempty"`
	Counted   bool            `json:"counted"`
	xmlContentRecord
	Causes   []fiscalxml.Cause   `json:"causes,omitempty"`
	Problems []fiscalxml.Problem `json:"problems,omitempty"`
}

func bookedRecordOf(d *books.Document) bookedRecord {
	r := bookedRecord{
		State: d.State, Direction: d.Direction, Counted: d.Counted, Causes: d.Result.Causes, Problems: d.Result.Problems,
		xmlContentRecord: xmlContentRecordOf(d.Result.File, d.Content, withCents),
	}
	r.Verified, r.Cancelled = d.Result.Proven(), d.Result.Has(fiscalxml.Cancelled)
	return r
}

type bookedItemRecord struct {
	Chave     string          `json:"chave"`
	State     books.State     `json:"state"`
	Direction books.Direction `json:"direction,omitempty"`
	Item      string          `json:"item"`
	itemRecord
	Discount string       `json:"discount,omitempty"`
	Share    money.Amount `json:"share"`
	taxesRecord[levyRecord]
}

type levyRecord struct {
	Code   string `json:"code,omitempty"`
	Base   string `json:"base,omitempty"`
	Amount string `json:"amount,omitempty"`
}

func bookedItemRecordOf(item books.Item) bookedItemRecord {
	r := bookedItemRecord{
		Chave: item.Of.Chave, State: item.Of.State, Direction: item.Of.Direction, Item: item.Number,
		itemRecord: itemRecordOf(item.Item), Discount: withCents(item.Discount), Share: item.Share,
		taxesRecord: taxesRecordOf(func(tax fiscalxml.Tax) levyRecord {
			levy := item.Levy(tax)
			return levyRecord{levy.Code, withCents(levy.Base), withCents(levy.Amount)}
		}),
	}
	r.Total = withCents(r.Total)
	return r
}

type cfopRecord struct {
	Issuer    partyRecord     `json:"issuer,omitzero"`
	Direction books.Direction `json:"direction"`
	CFOP      string          `json:"cfop"`
	Documents int             `json:"documents"`
	Products  money.Amount    `json:"products"`
	Total     money.Amount    `json:"total"`
	taxesRecord[string]
}

func cfopRecordOf(line books.AccountLine) cfopRecord {
	return cfopRecord{
		Issuer: partyRecord(line.Of.Issuer), Direction: line.Of.Direction, CFOP: line.CFOP,
		Documents: line.Documents, Products: line.Products, Total: line.Total,
		taxesRecord: taxesRecordOf(func(tax fiscalxml.Tax) string { return line.Taxes[tax].String() }),
	}
}

type dueRecord struct {
	Chave     string          `json:"chave"`
	Direction books.Direction `json:"direction"`
	instalmentRecord
	Issuer    partyRecord `json:"issuer,omitzero"`
	Recipient partyRecord `json:"recipient,omitzero"` // who is billed, which for a freight is its taker
}

func dueRecordOf(due books.Instalment) dueRecord {
	return dueRecord{
		Chave: due.Of.Chave, Direction: due.Of.Direction, instalmentRecord: instalmentRecord{due.Number, due.Due, withCents(due.Amount)},
		Issuer: partyRecord(due.Of.Issuer), Recipient: partyRecord(due.Of.Customer()),
	}
}

type pairRecord struct {
	Chave      string        `json:"chave"`
	Outcome    books.Outcome `json:"outcome"`
	XMLAmount  *money.Amount `json:"xml_amount,omitempty"`
	ListAmount *money.Amount `json:"list_amount,omitempty"`
	Difference *money.Amount `json:"difference,omitempty"`
	State      books.State   `json:"state,omitempty"`
	Number     string        `json:"number,omitempty"`
	File       string        `json:"file,omitempty"`
	ListRows   []int         `json:"list_rows,omitempty"`
}

func pairRecordOf(pair *books.Pair) pairRecord {
	return pairRecord{
		Chave: pair.Chave, Outcome: pair.Outcome, XMLAmount: pair.Total, ListAmount: pair.Listed, Difference: pair.Difference(),
		State: pair.State, Number: pair.Number, File: pair.File, ListRows: pair.Rows,
	}
}

func (p Printer) bookRecords(ctx context.Context, b *books.Books, rows BookRows) {
	switch rows {
	case ItemRows:
		recordEach(p, b.Items(ctx), bookedItemRecordOf)
	case CFOPRows:
		recordEach(p, slices.Values(books.Lines(b.Summary.Accounts)), cfopRecordOf)
	case InstalmentRows:
		recordEach(p, b.Instalments(ctx), dueRecordOf)
	default:
		recordEach(p, b.Documents(ctx), bookedRecordOf)
	}
}

func recordEach[T, Record any](p Printer, values iter.Seq[T], recordOf func(T) Record) {
	for value := range values {
		if p.Record(recordOf(value)); p.Err() != nil {
			return
		}
	}
}
