package document

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

const separators = "\t;,"

// IDs reads the named input: an id on each line, or a table whose header, within
// the first lines, has a column named id.
func IDs(r io.Reader, name string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		const headSize = 4 << 10
		buffered := bufio.NewReaderSize(input.Text(r), headSize)
		head, _ := buffered.Peek(headSize) // an error comes again when it is reached
		table := findHeader(head)
		if table.headerLine == 0 && bytes.IndexByte(head, 0) >= 0 {
			yield("", fault.BadInput.New(msg.DocumentNotAList(input.Name(name))))
			return
		}

		rows := table.scan(buffered)
		line := 1
		for ; rows.Scan(); line += 1 + strings.Count(rows.Text(), "\n") {
			if line <= table.headerLine {
				continue
			}
			id, err := table.id(rows.Text(), name, line)
			if (id != "" || err != nil) && !yield(id, err) {
				return
			}
		}
		if err := rows.Err(); errors.Is(err, bufio.ErrTooLong) {
			yield("", input.LongLine(name, line))
		} else if err != nil {
			yield("", input.Unreadable(name, err))
		}
	}
}

// An idTable says where the ids are. The zero value is a plain list.
type idTable struct {
	headerLine, column int
	comma              byte
}

func findHeader(head []byte) idTable {
	const mostTitleLines = 10
	lines := idTable{}.scan(bytes.NewReader(head))
	for line := 1; line <= mostTitleLines && lines.Scan(); line++ {
		for _, comma := range []byte(separators) {
			cells := idTable{comma: comma}.cells(lines.Text())
			switch column := slices.IndexFunc(cells, namesIDs); {
			case column >= 0 && len(cells) > 1:
				return idTable{line, column, comma}
			case column >= 0:
				return idTable{headerLine: line}
			}
		}
	}
	return idTable{}
}

func namesIDs(cell string) bool {
	name, _ := unquote(cell)
	return slices.Contains(doctype.IDColumns(), strings.ToLower(name))
}

// id returns "" for an empty row.
func (t idTable) id(row, name string, line int) (string, error) {
	if trim(strings.Trim(row, separators+`" `)) == "" {
		return "", nil
	}
	cells := t.cells(row)
	if t.column >= len(cells) {
		return "", fault.BadInput.New(msg.DocumentEmptyID(input.Name(name), line))
	}
	id, quoted := unquote(cells[t.column])
	switch {
	case id == "":
		return "", fault.BadInput.New(msg.DocumentEmptyID(input.Name(name), line))
	case !utf8.ValidString(id):
		return "", fault.BadInput.New(msg.InputNotUTF8(input.Name(name)))
	case strings.ContainsFunc(id, unicode.IsControl), !quoted && t.comma == 0 && strings.ContainsAny(id, separators), slices.ContainsFunc(cells, isOpen):
		return "", fault.BadInput.New(msg.DocumentNotAnID(input.Name(name), line))
	}
	return id, nil
}
