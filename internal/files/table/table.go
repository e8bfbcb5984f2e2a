package table

import (
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// SampleSize is how many rows are looked at to find the header and the column.
const SampleSize = 500

// A Table is the rows that are not blank, with the first of them held back to tell its layout.
type Table struct {
	Where  msg.Message // its file and sheet, for errors
	Sample []Row
	Err    error // what cut the sample short

	next func() (Row, error, bool)
	stop func()
}

// Open reads a table's sample. The sheet is "" outside a workbook.
func Open(file, sheet string, all Rows) *Table {
	t := &Table{Where: input.Name(file)}
	if sheet != "" {
		t.Where = msg.TableInSheet(t.Where, sheet)
	}
	t.next, t.stop = iter.Pull2(all)
	size := 0
	for r, err := range t.rest {
		if err != nil {
			t.Err = err
			break
		}
		t.Sample = append(t.Sample, r)
		size += len(r.Cells) + len(strings.Join(r.Cells, ""))
		if len(t.Sample) == SampleSize || size > int(input.MaxLine) {
			break
		}
	}
	return t
}

// Close releases a table that may not have been read to its end.
func (t *Table) Close() { t.stop() }

func (t *Table) rest(yield func(Row, error) bool) {
	for {
		r, err, more := t.next()
		if !more {
			return
		}
		if err == nil && r.Filled() == 0 {
			continue
		}
		if !yield(r, err) {
			return
		}
	}
}

// Below yields the rest of the table, from the row after an index in the sample.
func (t *Table) Below(header int) Rows {
	return func(yield func(Row, error) bool) {
		for _, r := range t.Sample[header+1:] {
			if !yield(r, nil) {
				return
			}
		}
		if t.Err != nil {
			yield(Row{}, t.Err)
			return
		}
		t.rest(yield)
	}
}

// Header returns the row at an index in the sample. At -1 there is none.
func (t *Table) Header(header int) Row {
	if header < 0 {
		return Row{}
	}
	return t.Sample[header]
}

// Chosen returns the columns that the user's choice names, or else the one that it numbers from 1.
func (t *Table) Chosen(header int, choice string) ([]int, error) {
	named := t.Header(header).Columns(func(cell string) bool { return SameName(cell, choice) })
	if len(named) > 0 {
		return named, nil
	}
	n, err := strconv.Atoi(choice)
	if err == nil && n >= 1 && n <= Widest(t.Sample[max(header, 0):]) {
		return []int{n - 1}, nil
	}
	return nil, fault.Usage.New(msg.TableNoSuchColumn(t.Where, choice, t.everyName(header)))
}

func (t *Table) everyName(header int) []string {
	every := make([]int, Widest(t.Sample))
	for i := range every {
		every[i] = i
	}
	return t.Names(header, every)
}

// Names words some columns, as "2 (Chave)".
func (t *Table) Names(header int, columns []int) []string {
	const mostNamed = 30
	var list []string
	for _, c := range columns[:min(len(columns), mostNamed)] {
		name := strconv.Itoa(c + 1)
		if cell := t.Header(header).Cell(c); cell != "" {
			name += " (" + input.Legible(cell) + ")"
		}
		list = append(list, name)
	}
	return list
}

// SameName compares two names, whatever their case, accents and punctuation. An empty one matches nothing.
func SameName(name, wanted string) bool {
	wanted = Fold(wanted)
	return wanted != "" && Fold(name) == wanted
}

func isAmong(names []string) func(cell string) bool {
	folded := make([]string, len(names))
	for i, name := range names {
		folded[i] = Fold(name)
	}
	return func(cell string) bool {
		name := Fold(cell)
		return name != "" && slices.Contains(folded, name)
	}
}

// Fold keeps a name's letters and digits, in lower case and without accents. Long text is no name.
func Fold(name string) string {
	const longest = 200
	name = strings.TrimSpace(name)
	if name == "" || len(name) > longest {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(input.Legible(name)))
}
