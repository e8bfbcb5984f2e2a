package keyscan

import (
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A layout is where a table's keys are.
type layout struct {
	header   int // the index in the sample of the last row that is not data, or -1
	column   int
	withKeys []int // every column that has any
}

func (s *Scanner) locate(t *table.Table) (layout, error) {
	withKeys, firstData := columnsWith(t.Sample, looksLikeKey)
	if len(withKeys) == 0 { // beside a column of keys, the names of their files are no rival
		withKeys, firstData = columnsWith(t.Sample, namesKey)
	}
	at := layout{header: s.headerRow(t.Sample, withKeys), withKeys: withKeys}
	likely := likelyColumns(t, at)
	if s.Column != "" {
		var err error
		likely, err = t.Chosen(at.header, s.Column)
		if err != nil && len(withKeys) == 0 {
			return at, noKeys{err}
		}
		if err != nil {
			return at, err
		}
	}
	switch {
	case len(likely) == 0:
		return at, noKeys{fault.NoInput.New(msg.KeysNoColumn(t.Where))}
	case len(likely) > 1:
		return at, fault.BadInput.New(msg.KeysTwoColumns(t.Where, t.Names(at.header, likely)))
	}
	at.column = likely[0]
	if at.header < 0 && table.Widest(t.Sample) > 1 {
		at.header = titles(t.Sample[:firstData], at.column) - 1
	}
	return at, nil
}

// columnsWith returns the columns in which a cell passes a test, and the index of the first row with one.
func columnsWith(sample []table.Row, is func(string) bool) (columns []int, first int) {
	first = len(sample)
	for i, r := range sample {
		if found := r.Columns(is); len(found) > 0 {
			first = min(first, i)
			columns = append(columns, found...)
		}
	}
	slices.Sort(columns)
	return slices.Compact(columns), first
}

// titles counts the first rows of a table with no header that have one cell, which is no attempt at a key.
func titles(rows []table.Row, column int) int {
	for i, r := range rows {
		if r.Filled() > 1 || mostlyDigits(r.Cell(column)) {
			return i
		}
	}
	return len(rows)
}

// likelyColumns lists the columns that could be the keys'. A name in the header
// settles it between columns that hold keys.
func likelyColumns(t *table.Table, at layout) []int {
	names := t.Header(at.header)
	named := names.Columns(mentionsKey)
	both := slices.DeleteFunc(slices.Clone(named), func(c int) bool { return !slices.Contains(at.withKeys, c) })
	switch {
	case len(both) > 0:
		return both
	case len(at.withKeys) == 0:
		return named
	}
	// A named column that is empty or spoiled may be the real one. A column of Pix keys is not.
	likely := slices.Clone(at.withKeys)
	for _, c := range named {
		filled := slices.ContainsFunc(t.Sample[at.header+1:], func(r table.Row) bool { return r.Cell(c) != "" })
		if isKeyName(names.Cell(c)) || !filled {
			likely = append(likely, c)
		}
	}
	slices.Sort(likely)
	return likely
}

// A columnWatch looks for keys outside the column that is checked, in every row.
type columnWatch struct {
	scanner *Scanner
	table   *table.Table
	layout
	told  map[int]bool
	doubt error // a column began late that would have been a rival, had it begun in the sample
}

func (w *columnWatch) look(row table.Row, checked Verdict) {
	if w.scanner.Column != "" {
		return // the user has said which keys are meant
	}
	for c, cell := range row.Cells {
		switch {
		case c == w.column || w.doubt != nil || w.told[c]:
		case !isBareKey(cell):
			w.scanner.strays.look(cell, row.Number)
		case !checked.HasKey() || verdictOn([]byte(cell), 0).Chave() != checked.Chave():
			w.tell(c, row.Number)
		}
	}
}

func (w *columnWatch) tell(column, row int) {
	names := w.table.Names(w.header, []int{column})
	if !slices.Contains(w.withKeys, column) {
		w.withKeys = append(w.withKeys, column)
	}
	if !slices.Equal(likelyColumns(w.table, w.layout), []int{w.column}) {
		w.doubt = fault.BadInput.New(msg.KeysLateColumn(w.table.Where, row, names))
		return
	}
	if w.told == nil {
		w.told = map[int]bool{}
	}
	w.told[column] = true
	w.scanner.warn(msg.KeysOtherColumn(w.table.Where, names, row))
}
