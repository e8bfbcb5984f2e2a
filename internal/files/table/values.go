package table

import (
	"cmp"
	"context"
	"errors"
	"io"
	"iter"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// ErrHidden is the cause of the error that [RefuseHidden] gives.
var ErrHidden = errors.New("table: some rows are hidden")

// An Entry is what one row has in the column, and beside it.
type Entry struct {
	Value string
	Where msg.Message // the file and the sheet
	Row   int

	Paired bool   // the table has the second column
	Beside string // empty if this row leaves it blank
	Number bool   // Beside is a workbook's number, with a point for decimals and no other separator
}

// Entries streams the column from the named input: a value on each line, CSV, a workbook or an
// HTML table. A row that has no usable value is an error, and the others follow. A file whose
// layout is in doubt is one error, and gives no value.
func (c Column) Entries(ctx context.Context, r io.Reader, name string) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		src, err := c.open(ctx, r, name)
		if err != nil {
			yield(Entry{}, err)
			return
		}
		defer src.Close()
		at, err := c.locate(src.Table)
		if err != nil {
			yield(Entry{}, cmp.Or(src.Err, err)) // damage comes before the doubt that it caused
			return
		}
		reader := valueReader{Column: c, source: src, layout: at}
		reader.isReport = slices.Contains(src.Header(at.header).Cells, "error.code")
		reader.read(yield)
	}
}

func (c Column) warn(m msg.Message) {
	if c.Warn != nil {
		c.Warn(m)
	}
}

type valueReader struct {
	Column
	source
	layout
	isReport        bool // the table is one of ours, so spaces and quotes in a cell are its own
	warnedOfNumbers bool
}

func (v *valueReader) read(yield func(Entry, error) bool) {
	heading := v.Sample[:v.header+1]
	for i, r := range heading {
		isKnownHeader := i == v.header && v.namedHeader(heading[i:]) == 0
		if !isKnownHeader && r.Cell(v.column) != "" && !isSeparatorLine(r) {
			v.warn(msg.TableHeading(v.Where, r.Number))
		}
	}
	hidden := 0
	for r, err := range v.Below(v.header) {
		if err != nil {
			yield(Entry{}, err)
			return
		}
		if r.Repeats(heading) || r.IsTotals(v.column) {
			v.warn(msg.TablePassedOver(v.Where, r.Number))
			continue
		}
		if r.Hidden {
			hidden++
		}
		if r.Hidden && (v.Hidden == SkipHidden || v.Hidden == RefuseHidden) {
			continue
		}
		if !yield(v.entry(r)) {
			return
		}
	}
	switch {
	case hidden == 0 || v.Hidden == IncludeHidden:
	case v.Hidden == RefuseHidden:
		yield(Entry{}, fault.BadInput.New(msg.TableHiddenRefused(v.Where, hidden)).Wrapping(ErrHidden))
	case v.Hidden == SkipHidden:
		v.warn(msg.TableHiddenSkipped(v.Where, hidden))
	default:
		v.warn(msg.TableHiddenIncluded(v.Where, hidden))
	}
}

func (v *valueReader) entry(r Row) (e Entry, err error) {
	e = Entry{Where: v.Where, Row: r.Number, Paired: len(v.beside) > 0}
	switch {
	case r.openQuote:
		return e, fault.BadInput.New(msg.TableOpenQuote(v.Where, r.Number))
	case v.header < 0 && v.Choice == "" && r.Filled() > 1:
		return e, fault.BadInput.New(msg.TableNotOneValue(v.Where, r.Number, v.Names[0]))
	}
	e.Value, err = v.id(r, field{column: v.column, name: v.Names[0], digits: v.Digits})
	switch {
	case err != nil:
		return e, err
	case e.Value == "":
		return e, fault.BadInput.New(msg.TableNoValue(v.Where, r.Number, v.Names[0]))
	case e.Paired:
		e.Beside, e.Number, err = v.second(r)
	}
	return e, err
}

func (v *valueReader) second(r Row) (text string, isNumber bool, err error) {
	f := field{column: v.beside[0], name: v.Beside.Names[0]}
	if slices.ContainsFunc(v.beside, func(other int) bool { return r.Cell(other) != r.Cell(f.column) }) {
		return "", false, fault.BadInput.New(msg.TableTwoBeside(v.Where, r.Number, f.name, v.Table.Names(v.header, v.beside), v.Beside.Flag))
	}
	if !v.Beside.Raw {
		text, err = v.id(r, f)
		return text, false, err
	}
	text, _ = v.text(r, f.column)
	n, isNumber := r.number(f.column)
	return text, isNumber && n.style != noStyle, nil
}
