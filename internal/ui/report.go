package ui

import (
	"cmp"
	"io"
	"strings"
	"sync"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A report turns each record into a row. It works from the record's JSON, so the two cannot disagree.
type report struct {
	csv      *table.CSVWriter
	workbook *table.WorkbookWriter
	header   Columns
	sheet    sheetState

	mu      sync.Mutex
	columns map[string]int // a key's position, or noColumn once it has been warned of
	row     []table.Value
	count   int
}

const noColumn = -1

// A sheetState says what the workbook holds.
type sheetState int

const (
	noSheet     sheetState = iota
	recordSheet            // the records, as rows
	ownSheets              // what a view gave to [Printer.Sheets]
)

// StartReport makes rows of the results that follow: CSV on standard output if
// that was asked for, and a workbook if it is given somewhere to write one.
func (p *Printer) StartReport(columns Columns, workbook io.Writer) {
	r := &report{header: columns, columns: map[string]int{}, row: make([]table.Value, len(columns))}
	for i, key := range columns {
		r.columns[key] = i
	}
	if p.CSV {
		r.csv = table.NewCSVWriter(csvOutput{p}, columns)
	}
	if workbook != nil {
		r.workbook = table.NewWorkbookWriter(workbook)
		r.workbook.OnCut = func(column string, row int) { p.Warn(msg.ReportCellCut(row, column, table.MaxCellLength)) }
	}
	p.report = r
}

// Sheets fills the workbook, if one was asked for, with these in place of the records. It comes before any record.
func (p *Printer) Sheets(sheets ...table.Listing) {
	r := p.report
	if r == nil || r.workbook == nil {
		return
	}
	r.sheet = ownSheets
	for _, sheet := range sheets {
		rows, err := r.workbook.Add(sheet)
		r.count += rows
		if err != nil {
			return // the report's end has it too, by when the records have been kept
		}
	}
}

func (r *report) startSheet() {
	if r.sheet == noSheet {
		r.sheet = recordSheet
		r.workbook.StartSheet("tffiscal", r.header)
	}
}

// EndReport returns the number of rows, and what kept the workbook from being completed.
// A run that failed before its first row prints no header.
func (p *Printer) EndReport(succeeded bool) (rows int, err error) {
	r := p.report
	p.mu.Lock()
	err = p.reportFailure
	p.reportFailure = nil
	p.mu.Unlock()
	if r.csv != nil && succeeded {
		_ = r.csv.Flush() // the printer keeps the failure
	}
	if r.workbook != nil && err == nil {
		r.startSheet()
		err = r.workbook.Close()
	}
	return r.count, err
}

// AbandonReport makes err the printer's failure until the report ends, which stops the run.
func (p *Printer) AbandonReport(err error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.reportFailure = cmp.Or(p.reportFailure, err)
}

// addRow takes a record's JSON, in which secrets are already masked.
func (p *Printer) addRow(line string) {
	r := p.report
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.sheet == ownSheets && r.csv == nil {
		return
	}
	clear(r.row)
	p.fillRow("", gjson.Parse(line))
	if r.csv != nil {
		_ = r.csv.Write(r.row) // the printer keeps the failure
	}
	if r.sheet == ownSheets {
		return
	}
	r.count++
	if r.workbook == nil {
		return
	}
	r.startSheet()
	if err := r.workbook.Write(r.row); err != nil {
		p.AbandonReport(err)
	}
}

func (p *Printer) fillRow(path string, object gjson.Result) {
	r := p.report
	for name, value := range object.ForEach {
		key := joinPath(path, name.Str)
		position, known := r.columns[key]
		switch {
		case position == noColumn || isRaw(key):
		case known:
			r.row[position] = p.cell(value)
		case value.IsObject():
			p.fillRow(key, value)
		default:
			r.columns[key] = noColumn
			p.Warn(msg.ReportNoColumn(key))
		}
	}
}

func (p *Printer) cell(value gjson.Result) table.Value {
	switch value.Type {
	case gjson.Number:
		return table.Value{Kind: table.NumberValue, Text: value.Raw}
	case gjson.True, gjson.False:
		return table.Value{Kind: table.TruthValue, Text: value.Raw}
	}
	return table.Value{Text: p.MaskLinks(cellText(value))}
}

// cellText divides a list of codes with spaces. Anything deeper stays JSON.
func cellText(value gjson.Result) string {
	if !value.IsArray() {
		return value.String()
	}
	var codes []string
	for _, item := range value.ForEach {
		if item.Type == gjson.JSON || strings.Contains(item.Str, " ") {
			return value.Raw
		}
		codes = append(codes, item.String())
	}
	return strings.Join(codes, " ")
}

// csvOutput is standard output, made safe if it is a terminal.
type csvOutput struct{ *Printer }

func (w csvOutput) Write(data []byte) (int, error) {
	text := string(data)
	if w.Stdout.Terminal {
		text = PrintableLines("", strings.TrimPrefix(text, "\ufeff"))
	}
	w.Send(w.Stdout, text)
	return len(data), nil
}
