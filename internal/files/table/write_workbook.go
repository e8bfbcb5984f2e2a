package table

import (
	"archive/zip"
	"bufio"
	"cmp"
	"compress/flate"
	"io"
	"iter"
	"slices"
	"time"
)

// The limits are Excel's. It calls a workbook that is past one damaged.
const (
	MaxCellLength = 1<<15 - 1 // in UTF-16 units
	maxSheetRows  = 1 << 20
	exactDigits   = 15
)

// sampleRows is how many rows of a stream are held back to size the columns, which a sheet states first.
const sampleRows = 100

// A WorkbookWriter streams rows into an .xlsx workbook. Those past a sheet's last row go on to another sheet.
type WorkbookWriter struct {
	OnCut func(column string, row int) // hears of each text that no cell can hold

	archive *zip.Writer
	out     *bufio.Writer // into the part that is being written
	err     error         // the first
	sheets  []sheetExtent
	sheet   sheetWriter
	sample  [][]Value // nil once it is written
}

// NewWorkbookWriter starts a workbook, which needs at least one sheet. It is complete after [WorkbookWriter.Close].
func NewWorkbookWriter(w io.Writer) *WorkbookWriter {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(out io.Writer) (io.WriteCloser, error) {
		return flate.NewWriter(out, flate.BestSpeed)
	})
	book := &WorkbookWriter{archive: archive, out: bufio.NewWriterSize(io.Discard, 64<<10)}
	book.addParts(leadingParts())
	return book
}

// StartSheet starts a sheet whose rows come by [WorkbookWriter.Write].
func (w *WorkbookWriter) StartSheet(name string, header []string) {
	w.endSheet()
	w.sheet = newSheetWriter(name, header)
	w.sample = [][]Value{}
}

// Write adds a row, with a value for each column.
func (w *WorkbookWriter) Write(row []Value) error {
	if w.sample == nil {
		w.row(row)
		return w.err
	}
	w.sheet.measure(row)
	w.sample = append(w.sample, slices.Clone(row))
	if len(w.sample) == sampleRows {
		w.releaseSample()
	}
	return w.err
}

func (w *WorkbookWriter) releaseSample() {
	w.openSheet()
	for _, row := range w.sample {
		w.row(row)
	}
	w.sample = nil
}

// A Listing is a sheet whose rows can be gone through twice.
type Listing struct {
	Name   string
	Header []string
	Rows   iter.Seq[[]Value]
	Notes  []string // lines under the table
}

// Add writes a whole sheet, and returns how many rows it has. Every row counts in
// the columns' widths, and a column with no value, or no amount but zero, is left out.
func (w *WorkbookWriter) Add(l Listing) (rows int, err error) {
	w.endSheet()
	w.sheet = newSheetWriter(l.Name, l.Header)
	for row := range l.Rows {
		w.sheet.measure(row)
	}
	w.sheet.dropEmptyColumns()
	w.sheet.notes = l.Notes
	w.openSheet()
	for row := range l.Rows {
		if w.row(row); w.err != nil {
			break
		}
		rows++
	}
	return rows, w.err
}

// Close ends the workbook, and leaves the underlying writer open.
func (w *WorkbookWriter) Close() error {
	w.endSheet()
	w.addParts(closingParts(w.sheets))
	w.keep(w.out.Flush())
	w.keep(w.archive.Close())
	return w.err
}

func (w *WorkbookWriter) addParts(parts []packagePart) {
	for _, part := range parts {
		w.keep(w.out.Flush())
		// A fixed date makes the same rows give the same bytes.
		date := time.Date(2000, 1, 1, 0, 0, 0, 0, time.UTC)
		content, err := w.archive.CreateHeader(&zip.FileHeader{Name: part.name, Method: zip.Deflate, Modified: date})
		if w.keep(err); err == nil {
			w.out.Reset(content)
			w.put([]byte(declaration + part.text))
		}
	}
}

func (w *WorkbookWriter) put(data []byte) {
	_, err := w.out.Write(data)
	w.keep(err)
}

func (w *WorkbookWriter) keep(err error) { w.err = cmp.Or(w.err, err) }
