package keyscan

import (
	"context"
	"errors"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
)

// A workbook is read with this package's own XML walk, and not with a library,
// so that a damaged sheet is an error and not an early end, and the limits hold.

const (
	workbookPart = "xl/workbook.xml"
	maxColumns   = 1 << 14 // Excel's own limit
)

type workbook struct {
	*archive
	sheets  []sheet
	strings []string
}

type sheet struct{ name, part string }

// readWorkbook checks the chosen sheet, or else every sheet that has keys.
func (s *Scanner) readWorkbook(ctx context.Context, src source, a *archive) error {
	book := workbook{archive: a}
	if err := book.load(); err != nil {
		return err
	}
	sheets, err := book.choose(s.Sheet)
	if err != nil {
		return err
	}
	var keyless []error
	for _, sheet := range sheets {
		err := s.readTable(ctx, Place{File: src.name, Sheet: sheet.name}, book.rows(sheet))
		if _, ok := errors.AsType[noKeys](err); ok {
			keyless = append(keyless, err)
		} else if err := s.settle(src, err); err != nil {
			return err
		}
	}
	if len(keyless) > 0 && len(keyless) == len(sheets) {
		return keyless[0]
	}
	s.Totals.Skipped += len(keyless)
	return nil
}

func (b *workbook) choose(wanted string) ([]sheet, error) {
	if wanted == "" {
		return b.sheets, nil
	}
	var names []string
	for i, sheet := range b.sheets {
		if sameName(sheet.name, wanted) {
			return b.sheets[i : i+1], nil
		}
		names = append(names, sheet.name)
	}
	if n, err := strconv.Atoi(wanted); err == nil && n >= 1 && n <= len(b.sheets) {
		return b.sheets[n-1 : n], nil
	}
	return nil, fault.Usage.New("keys.no_such_sheet", "file", input.Name(b.name), "sheet", wanted, "sheets", names)
}

func (b *workbook) walk(part string, end func(open []element) error) error {
	member := b.find(part)
	if member == nil {
		return fault.BadInput.New("keys.bad_workbook", "file", input.Name(b.name), "part", part)
	}
	content, err := b.open(member)
	if err != nil {
		return err
	}
	defer content.Close()
	return xmlWalk{b.name, true, end}.run(input.Text(content))
}

// load reads the list of sheets and the strings that their cells share.
func (b *workbook) load() error {
	parts, sharedPart := map[string]string{}, ""
	err := b.walk("xl/_rels/workbook.xml.rels", func(open []element) error {
		e := &open[len(open)-1]
		part, absolute := strings.CutPrefix(e.attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		if parts[e.attribute("Id")] = part; strings.HasSuffix(e.attribute("Type"), "/sharedStrings") {
			sharedPart = part
		}
		return nil
	})
	if err != nil {
		return err
	}
	err = b.walk(workbookPart, func(open []element) error {
		if e := &open[len(open)-1]; e.name == "sheet" {
			b.sheets = append(b.sheets, sheet{e.attribute("name"), parts[e.attribute("id")]})
		}
		return nil
	})
	if err != nil || b.find(sharedPart) == nil {
		return err
	}
	var text strings.Builder
	return b.walk(sharedPart, func(open []element) error {
		if gatherText(&text, open); open[len(open)-1].name == "si" {
			b.strings = append(b.strings, text.String())
			text.Reset()
		}
		return nil
	})
}

// gatherText joins a value, or the runs of a rich text, without their phonetic guides.
func gatherText(text *strings.Builder, open []element) {
	if n := len(open); n > 1 && (open[n-1].name == "t" || open[n-1].name == "v") && open[n-2].name != "rPh" && text.Len() <= int(input.MaxLine) {
		text.Write(open[n-1].text)
	}
}

func (b *workbook) rows(sheet sheet) rows {
	return func(yield func(row, error) bool) {
		stopped := errors.New("stopped")
		var current row
		var text strings.Builder
		size := 0
		err := b.walk(sheet.part, func(open []element) error {
			switch e := &open[len(open)-1]; e.name {
			case "c":
				if size += text.Len(); size > int(input.MaxLine) {
					return input.LongLine(b.name, current.number+1)
				}
				defer text.Reset()
				return b.addCell(&current, e, text.String())
			case "row":
				if n, err := strconv.Atoi(e.attribute("r")); err == nil {
					current.number = n - 1
				}
				if current.number++; !yield(current, nil) {
					return stopped
				}
				current.cells, size = nil, 0
			default:
				gatherText(&text, open)
			}
			return nil
		})
		if err != nil && !errors.Is(err, stopped) {
			yield(row{}, err)
		}
	}
}

func (b *workbook) addCell(r *row, cell *element, value string) error {
	column := len(r.cells)
	if letters := strings.TrimRight(cell.attribute("r"), "0123456789"); letters != "" {
		column = -1
		for _, letter := range letters[:min(len(letters), 4)] {
			column = (column+1)*26 + int(letter-'A')
		}
	}
	kind := cell.attribute("t")
	index, err := strconv.Atoi(value)
	switch {
	case column < 0 || column >= maxColumns || kind == "s" && value != "" && (err != nil || index < 0 || index >= len(b.strings)):
		return fault.BadInput.New("keys.bad_workbook", "file", input.Name(b.name), "part", cell.attribute("r"))
	case value == "":
		return nil
	case kind == "s":
		value = b.strings[index]
	case kind == "" || kind == "n":
		// A number holds 15 digits, however many were written. Show it as the spreadsheet will.
		if number, err := strconv.ParseFloat(value, 64); err == nil && number >= 1e30 {
			value = strconv.FormatFloat(number, 'E', -1, 64)
		}
	}
	if column >= len(r.cells) {
		r.cells = slices.Grow(r.cells, column+1-len(r.cells))[:column+1]
	}
	r.cells[column] = value
	return nil
}
