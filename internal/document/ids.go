package document

import (
	"bufio"
	"encoding/csv"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// IDs reads the named input: an id on each line, or a table whose header, within
// the first lines, has a column named id.
func IDs(r io.Reader, name string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		const headSize = 4 << 10
		buffered := bufio.NewReaderSize(input.Text(r), headSize)
		head, _ := buffered.Peek(headSize) // an error comes again when it is reached
		table := findHeader(string(head))

		lines := bufio.NewScanner(buffered)
		lines.Buffer(nil, int(input.MaxLine))
		row := 1
		for ; lines.Scan(); row++ {
			if row <= table.headerRow {
				continue
			}
			id, err := table.id(lines.Text(), name, row)
			if (id != "" || err != nil) && !yield(id, err) {
				return
			}
		}
		if err := lines.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", input.LongLine(name, row))
		} else if err != nil {
			yield("", input.Unreadable(name, err))
		}
	}
}

// An idTable says where the ids are. The zero value is a plain list.
type idTable struct {
	headerRow, column int
	comma             rune
}

func findHeader(head string) idTable {
	const mostTitleRows = 10
	lines := strings.Split(head, "\n")
	for i, line := range lines[:min(len(lines), mostTitleRows)] {
		for _, comma := range "\t;," {
			cells := split(line, comma)
			column := slices.IndexFunc(cells, func(cell string) bool {
				return slices.Contains([]string{"id", "ids", "nfeid", "cteid", "dceid"}, strings.ToLower(strings.TrimSpace(cell)))
			})
			switch {
			case column >= 0 && len(cells) > 1:
				return idTable{i + 1, column, comma}
			case column >= 0:
				return idTable{headerRow: i + 1}
			}
		}
	}
	return idTable{}
}

func split(line string, comma rune) []string {
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = comma, true
	cells, _ := reader.Read()
	return cells
}

// id returns "" for an empty row.
func (t idTable) id(line, name string, row int) (string, error) {
	cells := []string{line}
	if t.comma != 0 {
		cells = split(line, t.comma)
	} else if quoted := strings.TrimPrefix(strings.TrimSpace(line), "="); strings.HasPrefix(quoted, `"`) {
		cells = split(quoted, '\t')
	}
	switch {
	case strings.Trim(strings.Join(cells, ""), " \t;,") == "":
		return "", nil
	case t.column >= len(cells) || strings.TrimSpace(cells[t.column]) == "":
		return "", fault.BadInput.New("document.empty_id", "file", input.Name(name), "row", row)
	case strings.ContainsFunc(strings.TrimSpace(cells[t.column]), func(r rune) bool { return r < ' ' || r == ';' && t.comma == 0 }):
		return "", fault.BadInput.New("document.not_an_id", "file", input.Name(name), "row", row)
	}
	return strings.TrimSpace(cells[t.column]), nil
}
