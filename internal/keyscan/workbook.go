package keyscan

import (
	"cmp"
	"context"
	"errors"
	"path"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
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
	shared  []byte   // the strings that cells share, end to end
	offsets []uint32 // where each starts, and where the last ends
}

type sheet struct{ name, part string }

// readWorkbook checks the chosen sheet, or else every sheet that has keys.
func (s *Scanner) readWorkbook(ctx context.Context, src source, a *archive) error {
	book := workbook{archive: a, offsets: []uint32{0}}
	if err := book.load(ctx); err != nil {
		return err
	}
	sheets, err := book.choose(s.Sheet)
	if err != nil {
		return err
	}
	var keyless, failed []error
	for _, sheet := range sheets {
		err := s.readTable(ctx, Place{File: src.name, Sheet: sheet.name}, book.rows(ctx, sheet))
		if _, ok := errors.AsType[noKeys](err); ok {
			keyless = append(keyless, err)
		} else if err != nil {
			failed = append(failed, err)
		}
		if s.stopped != nil {
			return s.stopped
		}
	}
	if len(keyless) > 0 && len(keyless) == len(sheets) {
		return keyless[0]
	}
	s.Totals.Skipped += len(keyless)
	return cmp.Or(failed...)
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
	return nil, fault.Usage.New(msg.KeysNoSuchSheet(input.Name(b.name), wanted, names))
}

func (b *workbook) walk(ctx context.Context, part string, end func(open []element) error) error {
	member := b.find(part)
	if member == nil {
		return fault.BadInput.New(msg.KeysBadWorkbook(input.Name(b.name), part))
	}
	content, err := b.open(member)
	if err != nil {
		return err
	}
	defer content.Close()
	return xmlWalk{b.name, true, end}.run(ctx, input.Text(content))
}

// load reads the list of sheets and the strings that their cells share.
func (b *workbook) load(ctx context.Context) error {
	parts, sharedPart := map[string]string{}, ""
	err := b.walk(ctx, "xl/_rels/workbook.xml.rels", func(open []element) error {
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
	err = b.walk(ctx, workbookPart, func(open []element) error {
		if e := &open[len(open)-1]; e.name == "sheet" {
			b.sheets = append(b.sheets, sheet{e.attribute("name"), parts[e.attribute("id")]})
		}
		return nil
	})
	if err != nil || b.find(sharedPart) == nil {
		return err
	}
	var text strings.Builder
	return b.walk(ctx, sharedPart, func(open []element) error {
		if gatherText(&text, open); open[len(open)-1].name == "si" {
			b.shared = append(b.shared, text.String()...)
			b.offsets = append(b.offsets, uint32(len(b.shared)))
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

func (b *workbook) rows(ctx context.Context, sheet sheet) rows {
	return func(yield func(row, error) bool) {
		stopped := errors.New("stopped")
		var current row
		var text strings.Builder
		size, column := 0, -1
		err := b.walk(ctx, sheet.part, func(open []element) error {
			switch e := &open[len(open)-1]; e.name {
			case "c":
				at, value, err := b.cell(e, text.String(), column+1)
				text.Reset()
				if column = at; err != nil || value == "" {
					return err
				}
				if size += len(value); size > int(input.MaxLine) {
					return input.LongLine(b.name, current.number+1)
				}
				current.set(column, value)
			case "row":
				if n, err := strconv.Atoi(e.attribute("r")); err == nil {
					current.number = n - 1
				}
				if current.number++; !yield(current, nil) {
					return stopped
				}
				current.cells, size, column = nil, 0, -1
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

// cell returns an element's column, which is next unless it says otherwise, and its value as text.
func (b *workbook) cell(e *element, value string, next int) (column int, text string, err error) {
	column = next
	if letters := strings.TrimRight(e.attribute("r"), "0123456789"); letters != "" {
		column = -1
		for _, letter := range letters[:min(len(letters), 4)] {
			column = (column+1)*26 + int(letter-'A')
		}
	}
	kind := e.attribute("t")
	index, err := strconv.Atoi(value)
	switch shared := kind == "s" && value != ""; {
	case column < 0 || column >= maxColumns || shared && (err != nil || index < 0 || index >= len(b.offsets)-1):
		return 0, "", fault.BadInput.New(msg.KeysBadWorkbook(input.Name(b.name), e.attribute("r")))
	case shared:
		value = string(b.shared[b.offsets[index]:b.offsets[index+1]])
	case kind == "" || kind == "n":
		// A number holds 15 digits, however many were written. Show it as the spreadsheet will.
		if number, err := strconv.ParseFloat(value, 64); err == nil && number >= 1e30 {
			value = strconv.FormatFloat(number, 'E', -1, 64)
		}
	}
	// Excel escapes the carriage return that pasted text often ends with.
	return column, strings.ReplaceAll(value, "_x000D_", "\r"), nil
}
