package keyscan

import (
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// locate returns the key column, and the index in the sample of the last row that is not data, or -1.
func (s *Scanner) locate(place Place, sample []row) (column, header int, err error) {
	var withKeys []int
	firstData := len(sample)
	for i, r := range slices.Backward(sample) {
		for c, cell := range r.cells {
			if looksLikeKey(cell) {
				firstData, withKeys = i, append(withKeys, c)
			}
		}
	}
	slices.Sort(withKeys)
	withKeys = slices.Compact(withKeys)

	header = s.headerRow(sample, withKeys)
	var names row
	if header >= 0 {
		names = sample[header]
	}
	where := input.Name(place.File)
	if place.Sheet != "" {
		where = msg.KeysInSheet(where, place.Sheet)
	}
	likely := s.likelyColumns(names, sample[header+1:], withKeys)
	switch {
	case len(likely) > 1:
		return -1, 0, fault.BadInput.New(msg.KeysTwoColumns(columnNames(names, likely), where))
	case len(likely) == 1:
		column = likely[0]
	case s.Column != "":
		every := make([]int, widest(sample))
		for i := range every {
			every[i] = i
		}
		err = fault.Usage.New(msg.KeysNoSuchColumn(s.Column, columnNames(names, every), where))
		if len(withKeys) == 0 {
			err = noKeys{err}
		}
		return -1, 0, err
	default:
		return -1, 0, noKeys{fault.NoInput.New(msg.KeysNoColumn(where))}
	}
	if header < 0 {
		// With no header, a title is a row of one cell that is no attempt at a key.
		for header+1 < firstData && sample[header+1].filled() == 1 && !mostlyDigits(sample[header+1].cell(column)) && widest(sample) > 1 {
			header++
		}
	}
	return column, header, nil
}

// likelyColumns lists the columns that could be the keys'. A name in the header
// settles it between columns that hold keys.
func (s *Scanner) likelyColumns(names row, data []row, withKeys []int) []int {
	var named []int
	for c := range names.cells {
		if sameName(names.cell(c), s.Column) || s.Column == "" && mentionsKey(names.cell(c)) {
			named = append(named, c)
		}
	}
	if s.Column != "" {
		if n, err := strconv.Atoi(s.Column); err == nil && len(named) == 0 && n >= 1 && n <= max(len(names.cells), widest(data)) {
			return []int{n - 1}
		}
		return named
	}

	both := slices.DeleteFunc(slices.Clone(named), func(c int) bool { return !slices.Contains(withKeys, c) })
	switch {
	case len(both) > 0:
		return both
	case len(withKeys) == 0:
		return named
	}
	// A named column that is empty or spoiled may be the real one. A column of Pix keys is not.
	for _, c := range named {
		if isKeyName(names.cell(c)) || !slices.ContainsFunc(data, func(r row) bool { return r.cell(c) != "" }) {
			withKeys = append(withKeys, c)
		}
	}
	slices.Sort(withKeys)
	return withKeys
}

func widest(sample []row) (cells int) {
	for _, r := range sample {
		cells = max(cells, len(r.cells))
	}
	return cells
}

func columnNames(names row, columns []int) []string {
	const mostNamed = 30
	var list []string
	for _, c := range columns[:min(len(columns), mostNamed)] {
		name := strconv.Itoa(c + 1)
		if names.cell(c) != "" {
			name += " (" + legible(names.cell(c)) + ")"
		}
		list = append(list, name)
	}
	return list
}
