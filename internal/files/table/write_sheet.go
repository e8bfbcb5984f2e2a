package table

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A sheetWriter is the table that is being written, which may take several sheets.
type sheetWriter struct {
	name    string
	header  []Value
	columns []sheetColumn
	notes   []string
	begun   int    // sheets
	rows    int    // in the present one, with its header
	line    []byte // reused for each row
}

type sheetColumn struct {
	index   int // among a row's values
	letters string
	width   int
	filled  bool
}

// A sheetExtent is what the workbook must say of a finished sheet.
type sheetExtent struct {
	name       string
	lastColumn string
	lastRow    int
}

func newSheetWriter(name string, header []string) sheetWriter {
	s := sheetWriter{name: name, header: textValues(header)}
	for i, heading := range s.header {
		const button = 2 // the filter's
		s.columns = append(s.columns, sheetColumn{index: i, letters: columnLetters(i), width: heading.width() + button})
	}
	return s
}

func (s *sheetWriter) measure(row []Value) {
	for i, value := range row {
		if value.Text == "" {
			continue
		}
		c := &s.columns[i]
		c.width = max(c.width, value.width())
		c.filled = c.filled || value.Kind != MoneyValue || strings.Trim(value.Text, "0.") != ""
	}
}

// dropEmptyColumns keeps them all where there is no row, so that the header says what is missing.
func (s *sheetWriter) dropEmptyColumns() {
	if !slices.ContainsFunc(s.columns, func(c sheetColumn) bool { return c.filled }) {
		return
	}
	s.columns = slices.DeleteFunc(s.columns, func(c sheetColumn) bool { return !c.filled })
	for i := range s.columns {
		s.columns[i].letters = columnLetters(i)
	}
}

func (w *WorkbookWriter) openSheet() {
	const margin, widest = 2, 60
	s := &w.sheet
	start := []byte(sheetStart + "<cols>")
	for i, c := range s.columns {
		start = fmt.Appendf(start, `<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, min(c.width+margin, widest))
	}
	w.addParts([]packagePart{{"xl/" + sheetPart(len(w.sheets)+1), string(start) + "</cols><sheetData>"}})
	s.begun++
	s.rows = 0
	w.cells(s.header, s.columns, headerStyle)
}

func (w *WorkbookWriter) row(values []Value) {
	if w.sheet.rows == maxSheetRows {
		w.closeSheet(nil)
		w.openSheet()
	}
	w.cells(values, w.sheet.columns, textStyle)
}

func (w *WorkbookWriter) endSheet() {
	if w.sample != nil {
		w.releaseSample()
	}
	if w.sheet.begun == 0 {
		return
	}
	if len(w.sheet.notes) > 0 && w.sheet.rows+len(w.sheet.notes) >= maxSheetRows {
		w.closeSheet(nil)
		w.openSheet()
	}
	w.closeSheet(w.sheet.notes)
}

func (w *WorkbookWriter) closeSheet(notes []string) {
	s := &w.sheet
	extent := sheetExtent{name: s.name, lastColumn: s.columns[len(s.columns)-1].letters, lastRow: s.rows}
	if s.begun > 1 {
		extent.name += " " + strconv.Itoa(s.begun)
	}
	w.sheets = append(w.sheets, extent)
	s.rows++ // an empty row keeps the notes out of the filter
	for _, note := range notes {
		w.cells([]Value{{Text: note}}, []sheetColumn{{letters: "A"}}, textStyle)
	}
	w.put(fmt.Appendf(nil, `</sheetData><autoFilter ref="A1:%s%d"/></worksheet>`, extent.lastColumn, extent.lastRow))
}

func (w *WorkbookWriter) cells(values []Value, columns []sheetColumn, style string) {
	s := &w.sheet
	s.rows++
	number := strconv.Itoa(s.rows)
	line := appendAll(s.line[:0], `<row r="`, number, `">`)
	for _, c := range columns {
		value := values[c.index]
		if value.Text == "" {
			continue
		}
		line = appendAll(line, `<c r="`, c.letters, number)
		if attributes, stored := value.typed(); stored != "" {
			line = appendAll(line, attributes, stored, `</v></c>`)
			continue
		}
		text, cut := fitCell(value.Text)
		if cut && w.OnCut != nil {
			w.OnCut(s.header[c.index].Text, s.rows)
		}
		line = appendAll(line, `" s="`, style, `" t="inlineStr"><is>`, textTag(text))
		line = appendAll(appendText(line, text), `</t></is></c>`)
	}
	s.line = appendAll(line, "</row>")
	w.put(s.line)
}

// typed returns the rest of a cell's tag, and what the cell stores. That is "" for a value that must stay text.
func (v Value) typed() (attributes, stored string) {
	switch {
	case v.Kind == TruthValue && v.Text == "true":
		return `" t="b"><v>`, "1"
	case v.Kind == TruthValue:
		return `" t="b"><v>`, "0"
	case v.Kind == NumberValue && isPlainNumber(v.Text):
		return `"><v>`, v.Text
	case v.Kind == MoneyValue && isPlainNumber(v.Text):
		return `" s="` + moneyStyle + `"><v>`, v.Text
	case v.Kind == DateValue:
		if serial, ok := daySerial(v.Text); ok {
			return `" s="` + dateStyle + `"><v>`, serial
		}
	}
	return "", ""
}

func textTag(text string) string {
	if strings.ContainsAny(text, " \t\r\n") {
		return `<t xml:space="preserve">`
	}
	return "<t>"
}

func appendAll(out []byte, parts ...string) []byte {
	for _, part := range parts {
		out = append(out, part...)
	}
	return out
}
