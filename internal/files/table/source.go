package table

import (
	"bytes"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A source is the table of a file that holds a column's values.
type source struct {
	*Table
	isList  bool     // its lines were not divided into cells
	formats []string // a workbook's number formats
}

// open tells a file's kind by its content, which also serves standard input.
func (c Column) open(ctx context.Context, r io.Reader, name string) (source, error) {
	text := input.NewStream(r)
	head, _ := text.Peek(input.HeadSize) // an error comes again when it is reached
	switch {
	case input.IsZip(head):
		return c.openWorkbook(ctx, text, name)
	case IsOldWorkbook(head):
		return source{}, fault.BadInput.New(msg.TableOldExcel(input.Name(name)))
	case IsHTML(head):
		return source{Table: Open(name, "", HTML(text, name, nil))}, nil
	}
	comma := c.delimiter(head)
	switch {
	case comma != 0:
		return source{Table: Open(name, "", CSV(LineFeeds(text), name, comma))}, nil
	case bytes.IndexByte(head[:min(len(head), 4<<10)], 0) >= 0:
		return source{}, fault.BadInput.New(msg.TableBinary(input.Name(name)))
	}
	return source{Table: Open(name, "", withoutEmptyColumns(Lines(LineFeeds(text), name))), isList: true}, nil
}

// IsOldWorkbook reports the start of an .xls file, which is also that of an .xlsx with a password.
func IsOldWorkbook(head []byte) bool { return bytes.HasPrefix(head, []byte("\xd0\xcf\x11\xe0")) }

// delimiter returns the one that sets the column's name apart in the earliest row, or 0 for a list.
// If the column was chosen and no name shows, it is the one that divides the most rows.
func (c Column) delimiter(head []byte) rune {
	var named, commonest rune
	var earliest, most int
	var anyName bool
	for _, comma := range Delimiters {
		t := Open("", "", CSV(LineFeeds(bytes.NewReader(head)), "", comma))
		t.Close()
		anyName = anyName || c.namedHeader(t.Sample) >= 0
		divided := slices.DeleteFunc(t.Sample, func(r Row) bool { return len(r.Cells) < 2 })
		header := c.namedHeader(divided)
		if header >= 0 && (named == 0 || divided[header].Number < earliest) {
			named = comma
			earliest = divided[header].Number
		}
		if c.Choice != "" && len(divided) > most {
			commonest = comma
			most = len(divided)
		}
	}
	if anyName {
		return named
	}
	return commonest
}

// listSeparators are the delimiters that no value in a list has, unless it is in quotes.
const listSeparators = "\t;,"

// withoutEmptyColumns drops the delimiters that a spreadsheet saves beside a list.
func withoutEmptyColumns(lines Rows) Rows {
	return func(yield func(Row, error) bool) {
		for r, err := range lines {
			r.Cells[0] = strings.TrimRight(r.Cells[0], listSeparators+" ")
			if trim(strings.Trim(r.Cells[0], listSeparators+`" `)) == "" {
				r.Cells[0] = ""
			}
			if !yield(r, err) {
				return
			}
		}
	}
}

func (c Column) openWorkbook(ctx context.Context, r io.Reader, name string) (source, error) {
	archive, err := input.OpenArchive(r, name)
	if err != nil {
		return source{}, err
	}
	if !IsWorkbook(archive) {
		return source{}, fault.BadInput.New(msg.TableBinary(input.Name(name)))
	}
	book, err := OpenWorkbook(ctx, archive)
	if err != nil {
		return source{}, err
	}
	formats, err := book.formats(ctx)
	if err != nil {
		return source{}, err
	}
	sheet, err := c.chooseSheet(ctx, book)
	if err != nil {
		return source{}, err
	}
	return source{Table: Open(name, sheet.Name, book.Rows(ctx, sheet)), formats: formats}, nil
}

// chooseSheet returns the only sheet that has the column's name, or else the only one with anything in it.
func (c Column) chooseSheet(ctx context.Context, book *Workbook) (Sheet, error) {
	sheets, err := book.Sheets(c.Sheet)
	if err != nil {
		return Sheet{}, err
	}
	name := book.archive.Name
	var filled, named []Sheet
	for _, sheet := range sheets {
		t := Open(name, sheet.Name, book.Rows(ctx, sheet))
		t.Close()
		if len(t.Sample) > 0 || t.Err != nil {
			filled = append(filled, sheet)
		}
		if c.namedHeader(t.Sample) >= 0 {
			named = append(named, sheet)
		}
	}
	likely := named
	if len(named) == 0 {
		likely = filled
	}
	switch {
	case len(likely) == 0:
		return Sheet{}, fault.NoInput.New(msg.InputEmpty(input.Name(name)))
	case len(likely) > 1:
		return Sheet{}, fault.BadInput.New(msg.TableTwoSheets(input.Name(name), c.Names[0], sheetNames(likely)))
	case len(filled) > 1:
		c.warn(msg.TableOneSheet(input.Name(name), likely[0].Name, sheetNames(filled)))
	}
	return likely[0], nil
}
