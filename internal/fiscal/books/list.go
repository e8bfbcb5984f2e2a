package books

import (
	"context"
	"io"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A List is the documents that another system has booked.
type List struct {
	HasAmounts bool
	Faults     []error // of the rows that could not be used

	rows []listed
}

type listed struct {
	key    string
	row    int
	amount *money.Amount // nil if the row has none
}

// ListColumns asks for the keys and the amounts, under their usual names.
func ListColumns() table.Column {
	amounts := []string{
		"amount", "total", "total amount", "value", "valor", "valor total", "valor da nota", "valor total da nota",
		"valor NF-e", "valor da NF-e", "valor NF", "vNF", "VL_DOC", "importe", "importe total", "monto", "金额", "总额", "合计",
	}
	return table.Column{Names: table.KeyNames(), Beside: table.Beside{Names: amounts, Flag: "--amount-column", Raw: true}}
}

// ReadList reads the named table. It fails if the columns, or the way in which amounts are written, are in doubt.
func ReadList(ctx context.Context, r io.Reader, name string, columns table.Column) (*List, error) {
	l := &List{}
	var entries []table.Entry
	for e, err := range columns.Entries(ctx, r, name) {
		switch {
		case err != nil && e.Row == 0:
			return nil, err
		case err != nil:
			l.Faults = append(l.Faults, err)
		case Key(e.Value) == "":
			l.Faults = append(l.Faults, fault.BadInput.New(msg.BooksNotAKey(e.Where, e.Row, e.Value)))
		default:
			entries = append(entries, e)
			l.HasAmounts = e.Paired
		}
	}
	if len(entries)+len(l.Faults) == 0 {
		return nil, fault.NoInput.New(msg.BooksEmptyList(input.Name(name)))
	}
	marks := marksShown(entries)
	for _, e := range entries {
		readings := readingsOf(e, marks)
		row := listed{key: Key(e.Value), row: e.Row}
		switch {
		case len(readings) > 1:
			return nil, fault.BadInput.New(msg.BooksAmbiguous(e.Where, e.Row, e.Beside, readings[0].String(), readings[1].String()))
		case len(readings) == 1:
			row.amount = &readings[0]
		case e.Beside != "":
			l.Faults = append(l.Faults, fault.BadInput.New(msg.BooksNotAnAmount(e.Where, e.Row, e.Beside)))
		}
		l.rows = append(l.rows, row)
	}
	return l, nil
}

func bothMarks() []money.Mark { return []money.Mark{money.Comma, money.Point} }

// marksShown returns the decimal marks that a column may have: the one that some of its cells must have, or else both.
func marksShown(entries []table.Entry) []money.Mark {
	var shown []money.Mark
	for _, e := range entries {
		possible := slices.DeleteFunc(bothMarks(), func(mark money.Mark) bool {
			_, ok := money.Written(e.Beside, mark)
			return !ok
		})
		if !e.Number && len(possible) == 1 && !slices.Contains(shown, possible[0]) {
			shown = append(shown, possible[0])
		}
	}
	if len(shown) != 1 {
		return bothMarks()
	}
	return shown
}

// readingsOf returns the different amounts that a cell could be.
func readingsOf(e table.Entry, marks []money.Mark) (readings []money.Amount) {
	for _, mark := range marks {
		amount, ok := money.Written(e.Beside, mark)
		if e.Number {
			amount, ok = money.Rounded(e.Beside)
		}
		if ok && !slices.Contains(readings, amount) {
			readings = append(readings, amount)
		}
	}
	return readings
}
