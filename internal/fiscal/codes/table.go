package codes

import (
	_ "embed"
	"iter"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// table has a header, and then a row for each meaning of a SEFAZ code, in order of code.
// An empty cell is a dash. An element that starts with @ names a text, and no element.
// The cause, the path and the element are model-labelled and have not been cross-checked.
//
//go:embed sefaz.tsv
var table string

// TableDate is the date of the newest list that the table was held against.
func TableDate() time.Time { return time.Date(2026, time.October, 26, 0, 0, 0, 0, time.UTC) }

func everyRow() iter.Seq[Code] {
	_, rows, _ := strings.Cut(table, "\n")
	return parseRows(rows)
}

// rowsOf parses only one code's rows, which stand together.
func rowsOf(code string) []Code {
	start := strings.Index(table, "\n"+code+"\t")
	if start < 0 {
		return nil
	}
	var found []Code
	for c := range parseRows(table[start+1:]) {
		if c.Code != code {
			break
		}
		found = append(found, c)
	}
	return found
}

func parseRows(rows string) iter.Seq[Code] {
	return func(yield func(Code) bool) {
		for row := range strings.Lines(rows) {
			if !yield(parseRow(row)) {
				return
			}
		}
	}
}

func parseRow(row string) Code {
	const code, document, kind, source, reused, cause, path, element = 0, 1, 2, 3, 4, 5, 6, 7
	var cells [element + 1]string
	row = strings.TrimSpace(row)
	for i := range cells {
		cells[i], row, _ = strings.Cut(row, "\t")
		cells[i] = strings.TrimPrefix(cells[i], "-")
	}
	c := Code{
		Code:     cells[code],
		Document: payload.Document(cells[document]),
		Kind:     Kind(cells[kind]),
		Source:   Source(cells[source]),
		Reused:   cells[reused] != "",
		Cause:    Cause(cells[cause]),
		Path:     cells[path],
		Field:    fieldOf(cells[element]),
	}
	c.Meaning = msg.CStat(c.page(), c.Code)
	if c.Cause != "" && c.Cause != Request {
		c.Advice = msg.CodeAdvice(c.Cause)
	}
	return c
}

// page is where the catalogue has the code's meaning: "results", "events", or a hundred such as "nfe-7xx".
func (c Code) page() string {
	if c.Document == "" {
		return string(c.Kind) + "s"
	}
	return doctype.Of(c.Document).Name + "-" + c.Code[:len(c.Code)-2] + "xx"
}

func fieldOf(element string) msg.Message {
	name, isText := strings.CutPrefix(element, "@")
	switch {
	case isText:
		return msg.CodeField(name)
	case element != "":
		return msg.CodeElement(element)
	}
	return msg.Message{}
}
