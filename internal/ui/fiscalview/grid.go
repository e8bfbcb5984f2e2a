package fiscalview

import (
	"iter"
	"slices"
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A grid is rows under headings in the reader's language. It makes a workbook's sheet, or a table of its main columns.
type grid[Row any] struct {
	name    string
	rows    iter.Seq[Row]
	columns []gridColumn[Row]
}

type gridColumn[Row any] struct {
	heading string
	kind    table.ValueKind
	text    func(Row) string
	main    bool
}

// main adds a column that a terminal shows too.
func (g *grid[Row]) main(heading string, kind table.ValueKind, text func(Row) string) {
	g.columns = append(g.columns, gridColumn[Row]{heading, kind, text, true})
}

// extra adds one that only a sheet has room for.
func (g *grid[Row]) extra(heading string, kind table.ValueKind, text func(Row) string) {
	g.columns = append(g.columns, gridColumn[Row]{heading, kind, text, false})
}

func (g *grid[Row]) listing() table.Listing {
	l := table.Listing{Name: g.name}
	for _, c := range g.columns {
		l.Header = append(l.Header, c.heading)
	}
	l.Rows = func(yield func([]table.Value) bool) {
		values := make([]table.Value, len(g.columns))
		for row := range g.rows {
			for i := range g.columns {
				values[i] = table.Value{Kind: g.columns[i].kind, Text: g.columns[i].text(row)}
			}
			if !yield(values) {
				return
			}
		}
	}
	return l
}

// print leaves out the columns that are empty, and prints nothing if there is no row.
func (g *grid[Row]) print(p Printer) {
	all := slices.Collect(g.rows)
	var header []string
	rows := make([][]string, len(all))
	for _, c := range g.columns {
		if !c.main || !slices.ContainsFunc(all, func(row Row) bool { return c.text(row) != "" }) {
			continue
		}
		cells := []string{c.heading}
		for _, row := range all {
			cells = append(cells, p.cellText(c.kind, c.text(row)))
		}
		if c.kind == table.MoneyValue || c.kind == table.NumberValue {
			alignRight(cells)
		}
		header = append(header, cells[0])
		for i := range rows {
			rows[i] = append(rows[i], cells[i+1])
		}
	}
	if len(header) > 0 {
		p.Gap()
		p.Table(header, rows)
	}
}

func (p Printer) cellText(kind table.ValueKind, text string) string {
	switch kind {
	case table.MoneyValue:
		return p.reais(text)
	case table.NumberValue:
		return p.decimal(text)
	}
	return text
}

func alignRight(cells []string) {
	widest := 0
	for _, cell := range cells {
		widest = max(widest, lipgloss.Width(cell))
	}
	for i, cell := range cells {
		if cell != "" {
			cells[i] = strings.Repeat(" ", widest-lipgloss.Width(cell)) + cell
		}
	}
}

// wording remembers the word for each code, which a sheet asks for millions of times. The empty code has none.
func wording[Code ~string](p Printer, word func(Code) msg.Message) func(Code) string {
	known := map[Code]string{"": ""}
	return func(code Code) string {
		if _, ok := known[code]; !ok {
			known[code] = p.T(word(code))
		}
		return known[code]
	}
}
