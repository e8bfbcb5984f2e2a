package table

import (
	"context"
	"path"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Workbook is an .xlsx file. It is read with a walk over its XML, and not with a library,
// so that a damaged sheet is an error and not an early end, and the limits hold.
type Workbook struct {
	archive    *input.Archive
	sheets     []Sheet
	stylesPart string
	shared     []byte   // the strings that cells share, end to end
	offsets    []uint32 // where each starts, and where the last ends
}

// A Sheet is one of a workbook's tables.
type Sheet struct {
	Name string
	part string
}

// IsWorkbook reports whether a zip archive is an .xlsx file.
func IsWorkbook(a *input.Archive) bool { return a.Find("xl/workbook.xml") != nil }

// OpenWorkbook reads the list of sheets, and the strings that their cells share.
func OpenWorkbook(ctx context.Context, a *input.Archive) (*Workbook, error) {
	b := &Workbook{archive: a, offsets: []uint32{0}}
	parts := map[string]string{}
	var sharedPart string
	err := b.walk(ctx, "xl/_rels/workbook.xml.rels", func(open []input.Element) error {
		e := &open[len(open)-1]
		part, absolute := strings.CutPrefix(e.Attribute("Target"), "/")
		if !absolute {
			part = path.Join("xl", part)
		}
		parts[e.Attribute("Id")] = part
		switch path.Base(e.Attribute("Type")) {
		case "sharedStrings":
			sharedPart = part
		case "styles":
			b.stylesPart = part
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	err = b.walk(ctx, "xl/workbook.xml", func(open []input.Element) error {
		if e := &open[len(open)-1]; e.Name == "sheet" {
			b.sheets = append(b.sheets, Sheet{Name: e.Attribute("name"), part: parts[e.Attribute("id")]})
		}
		return nil
	})
	if err != nil || a.Find(sharedPart) == nil {
		return b, err
	}
	return b, b.readShared(ctx, sharedPart)
}

func (b *Workbook) readShared(ctx context.Context, part string) error {
	var text strings.Builder
	return b.walk(ctx, part, func(open []input.Element) error {
		gatherText(&text, open)
		if open[len(open)-1].Name == "si" {
			b.shared = append(b.shared, text.String()...)
			b.offsets = append(b.offsets, uint32(len(b.shared)))
			text.Reset()
		}
		return nil
	})
}

// gatherText joins a value, or the runs of a rich text, without their phonetic guides.
func gatherText(text *strings.Builder, open []input.Element) {
	n := len(open)
	if n < 2 || open[n-2].Name == "rPh" || text.Len() > int(input.MaxLine) {
		return
	}
	if e := &open[n-1]; e.Name == "t" || e.Name == "v" {
		text.Write(e.Text)
	}
}

// Sheets returns the one that choice names, or numbers from 1. With no choice it returns them all.
func (b *Workbook) Sheets(choice string) ([]Sheet, error) {
	if choice == "" {
		return b.sheets, nil
	}
	for i, sheet := range b.sheets {
		if SameName(sheet.Name, choice) {
			return b.sheets[i : i+1], nil
		}
	}
	if n, err := strconv.Atoi(choice); err == nil && n >= 1 && n <= len(b.sheets) {
		return b.sheets[n-1 : n], nil
	}
	return nil, fault.Usage.New(msg.TableNoSuchSheet(input.Name(b.archive.Name), choice, sheetNames(b.sheets)))
}

func sheetNames(sheets []Sheet) (names []string) {
	for _, sheet := range sheets {
		names = append(names, sheet.Name)
	}
	return names
}

func (b *Workbook) walk(ctx context.Context, part string, end func(open []input.Element) error) error {
	member := b.archive.Find(part)
	if member == nil {
		return b.damaged(part)
	}
	content, err := b.archive.Open(member)
	if err != nil {
		return err
	}
	defer content.Close()
	return input.NewStream(content).WalkXML(ctx, b.archive.Name, end)
}

func (b *Workbook) damaged(part string) error {
	return fault.BadInput.New(msg.TableBadWorkbook(input.Name(b.archive.Name), part))
}
