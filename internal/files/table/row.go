// Package table reads the rows of the tables that people save, as CSV, workbooks
// and HTML, and finds a column in them. It also writes rows, as CSV or a
// workbook. It does not know what the values mean.
package table

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A Row is the text of a table's cells, which in CSV and HTML may not be UTF-8.
type Row struct {
	Number int // the line of a text file, or the row that a spreadsheet shows
	Cells  []string
	Hidden bool // a spreadsheet does not show it, as under a filter

	openQuote bool     // a quote in it is never closed, and may have taken in the rows below
	numbers   []number // the cells that a workbook does not hold as text
}

// Rows are streamed, and end at their first error.
type Rows = iter.Seq2[Row, error]

// Cell returns a cell without the space around it, or "" past the row's end.
func (r Row) Cell(column int) string {
	if column < len(r.Cells) {
		return strings.TrimSpace(r.Cells[column])
	}
	return ""
}

func (r *Row) set(column int, value string) {
	r.Cells = append(r.Cells, make([]string, max(0, column+1-len(r.Cells)))...)
	r.Cells[column] = value
}

// number returns the cell in a column, if a workbook does not hold it as text.
func (r Row) number(column int) (number, bool) {
	i := slices.IndexFunc(r.numbers, func(n number) bool { return n.column == column })
	if i < 0 {
		return number{}, false
	}
	return r.numbers[i], true
}

// Filled counts the cells that are not blank.
func (r Row) Filled() (n int) {
	for i := range r.Cells {
		if r.Cell(i) != "" {
			n++
		}
	}
	return n
}

// Columns lists the columns whose cell passes a test.
func (r Row) Columns(is func(cell string) bool) (columns []int) {
	for i := range r.Cells {
		if is(r.Cell(i)) {
			columns = append(columns, i)
		}
	}
	return columns
}

// Repeats reports whether the row says the same as one of the others, as a header does on each page.
func (r Row) Repeats(others []Row) bool {
	return slices.ContainsFunc(others, func(other Row) bool {
		for i := range max(len(r.Cells), len(other.Cells)) {
			if !strings.EqualFold(trim(r.Cell(i)), trim(other.Cell(i))) {
				return false
			}
		}
		return true
	})
}

// IsTotals reports a row in which the first cell that is no amount is a word for a sum and
// nothing more, and that has nothing else in the given column.
func (r Row) IsTotals(column int) bool {
	first := slices.IndexFunc(r.Cells, func(cell string) bool { return trim(cell) != "" && !isAmount(cell) })
	if first < 0 || first != column && r.Cell(column) != "" {
		return false
	}
	switch strings.ToLower(strings.Trim(trim(r.Cells[first]), `":：*. `)) {
	case "total", "totais", "totales", "totals", "subtotal", "sub-total", "sub total", "soma", "suma", "sum",
		"total geral", "total general", "grand total", "valor total", "合计", "总计", "小计":
		return true
	}
	return false
}

// isAmount asks for a separator, which an order's number lacks.
func isAmount(cell string) bool {
	return strings.ContainsAny(cell, ",.") && strings.Trim(trim(cell), "R$ -0123456789,.") == ""
}

// Widest returns the most cells that one of the rows has.
func Widest(rows []Row) (cells int) {
	for _, r := range rows {
		cells = max(cells, len(r.Cells))
	}
	return cells
}

// trim also drops what cannot be seen, such as the byte order mark of a file that was joined on.
func trim(text string) string {
	return strings.TrimFunc(text, func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) })
}
