package table

import (
	"archive/zip"
	"bufio"
	"compress/flate"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"time"
	"unicode/utf8"
)

// The limits are Excel's. It calls a workbook that is past one damaged.
const (
	MaxSheetRows  = 1<<20 - 1 // below the header
	maxCellLength = 1<<15 - 1 // in UTF-16 units
	exactDigits   = 15
)

// ErrSheetFull is the refusal of a row past [MaxSheetRows].
var ErrSheetFull = errors.New("the sheet is full")

// sampleRows is how many rows are held back to size the columns, which a sheet states first.
const sampleRows = 100

// A WorkbookWriter streams rows into an .xlsx workbook of one sheet.
type WorkbookWriter struct {
	archive *zip.Writer
	sheet   *bufio.Writer // keeps its first error, so only the last write of a row is checked
	letters []string
	sample  [][]Value // nil once it is written
	written int
}

// NewWorkbookWriter starts a workbook. It is complete after [WorkbookWriter.Close].
func NewWorkbookWriter(w io.Writer, header []string) (*WorkbookWriter, error) {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(out, flate.BestSpeed)
	})
	var last io.Writer
	for _, part := range workbookParts() {
		// A fixed date makes the same rows give the same bytes.
		date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		content, err := archive.CreateHeader(&zip.FileHeader{Name: part.name, Method: zip.Deflate, Modified: date})
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(content, part.text); err != nil {
			return nil, err
		}
		last = content
	}
	book := &WorkbookWriter{archive: archive, sheet: bufio.NewWriterSize(last, 64<<10)}
	book.sample = [][]Value{textValues(header)}
	for i := range header {
		book.letters = append(book.letters, columnLetters(i))
	}
	return book, nil
}

// Write adds a row, with a value for each column.
func (w *WorkbookWriter) Write(row []Value) error {
	if w.written > MaxSheetRows {
		return ErrSheetFull
	}
	if w.sample == nil {
		return w.row(row)
	}
	w.sample = append(w.sample, slices.Clone(row))
	if len(w.sample) > sampleRows {
		return w.release()
	}
	return nil
}

// Close ends the workbook, and leaves the underlying writer open.
func (w *WorkbookWriter) Close() error {
	if w.sample != nil {
		if err := w.release(); err != nil {
			return err
		}
	}
	lastCell := w.letters[len(w.letters)-1] + strconv.Itoa(w.written)
	w.put(`</sheetData><autoFilter ref="A1:`, lastCell, `"/></worksheet>`)
	if err := w.sheet.Flush(); err != nil {
		return err
	}
	return w.archive.Close()
}

func (w *WorkbookWriter) release() error {
	const margin, widest = 4, 60 // the margin leaves room for the filter's button
	w.put("<cols>")
	for i := range w.letters {
		width := 0
		for _, row := range w.sample {
			width = max(width, utf8.RuneCountInString(row[i].Text))
		}
		fmt.Fprintf(w.sheet, `<col min="%d" max="%[1]d" width="%d" customWidth="1"/>`, i+1, min(width+margin, widest))
	}
	w.put("</cols><sheetData>")
	rows := w.sample
	w.sample = nil
	for _, row := range rows {
		if err := w.row(row); err != nil {
			return err
		}
	}
	return nil
}

func (w *WorkbookWriter) row(values []Value) error {
	w.written++
	number := strconv.Itoa(w.written)
	style := textStyle
	if w.written == 1 {
		style = headerStyle
	}
	w.put(`<row r="`, number, `">`)
	for i, value := range values {
		if value.Text == "" {
			continue
		}
		w.put(`<c r="`, w.letters[i], number)
		switch {
		case value.Kind == TruthValue && value.Text == "true":
			w.put(`" t="b"><v>1</v></c>`)
		case value.Kind == TruthValue:
			w.put(`" t="b"><v>0</v></c>`)
		case value.Kind == NumberValue && len(value.Text) <= exactDigits:
			w.put(`"><v>`, value.Text, `</v></c>`)
		default:
			w.put(`" s="`, style, `" t="inlineStr"><is>`, textTag(value.Text))
			w.text(fitCell(value.Text))
			w.put(`</t></is></c>`)
		}
	}
	_, err := w.sheet.WriteString("</row>")
	return err
}

func (w *WorkbookWriter) put(parts ...string) {
	for _, part := range parts {
		_, _ = w.sheet.WriteString(part)
	}
}
