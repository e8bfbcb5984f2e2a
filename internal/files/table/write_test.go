package table_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io/fs"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

func writtenCSV(t *testing.T, values ...table.Value) string {
	t.Helper()
	var out strings.Builder
	if err := table.NewCSVWriter(&out, []string{"a", "b"}).Write(values); err != nil {
		t.Fatal(err)
	}
	row, found := strings.CutPrefix(out.String(), "\xef\xbb\xbfa,b\n")
	if !found {
		t.Fatalf("no mark and header in %q", out.String())
	}
	return row
}

func TestCSVKeepsTextAndMakesNoFormula(t *testing.T) {
	for text, want := range map[string]string{
		"pedido-42": "pedido-42", `a "b", ç`: `a "b", ç`, " a\nb ": " a\nb ", "-": "-", "a; b": "a; b", "a@b.c": "a@b.c",
		"=1+1": "'=1+1", "+1": "'+1", "-1+1": "'-1+1", "@SUM(A1)": "'@SUM(A1)", "＝1": "'＝1", "  =1": "'  =1",
		"\t=1": "'\t'=1", "a;=1": "a;'=1", `a;"=1"`: `a;'"=1"`, "a\n=1": "a\n'=1", "'-5": "''-5",
	} {
		row := writtenCSV(t, table.Value{Text: text}, table.Value{Kind: table.NumberValue, Text: "-3"})
		cells, err := csv.NewReader(strings.NewReader(row)).Read()
		if err != nil || !reflect.DeepEqual(cells, []string{want, "-3"}) {
			t.Errorf("%q: got %q, %v, want %q", text, cells, err, want)
		}
	}
}

type writtenCell struct {
	Place string `xml:"r,attr"`
	Type  string `xml:"t,attr"`
	Value string `xml:"v"`
	Text  string `xml:"is>t"`
}

// written returns the parts of the workbook that fill writes.
func written(t *testing.T, fill func(*table.WorkbookWriter) error) fs.FS {
	t.Helper()
	var out bytes.Buffer
	book := table.NewWorkbookWriter(&out)
	if err := errors.Join(fill(book), book.Close()); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	if err != nil {
		t.Fatal(err)
	}
	return archive
}

// partOf reads a part with the standard library alone.
func partOf[T any](t *testing.T, parts fs.FS, name string) (part T) {
	t.Helper()
	data, err := fs.ReadFile(parts, name)
	if err := errors.Join(err, xml.Unmarshal(data, &part)); err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return part
}

type (
	writtenSheet struct {
		Cells []writtenCell `xml:"sheetData>row>c"`
	}
	writtenBook struct {
		Names []writtenName `xml:"definedNames>definedName"`
	}
	writtenName struct {
		Name  string `xml:"name,attr"`
		Sheet int    `xml:"localSheetId,attr"`
		Range string `xml:",chardata"`
	}
)

func writtenCells(t *testing.T, header []string, rows ...[]table.Value) []writtenCell {
	t.Helper()
	parts := written(t, func(book *table.WorkbookWriter) (err error) {
		book.StartSheet("a", header)
		for _, row := range rows {
			err = errors.Join(err, book.Write(row))
		}
		return err
	})
	return partOf[writtenSheet](t, parts, "xl/worksheets/sheet1.xml").Cells[len(header):]
}

func TestWorkbookCellsKeepTheirKind(t *testing.T) {
	const key = "35261111222333000181550010000012341482913047"
	got := writtenCells(t, strings.Fields("a b c d e f g h"), []table.Value{
		{Text: key}, {Text: "=1<2&3"}, {}, {Kind: table.NumberValue, Text: "-12"},
		{Kind: table.TruthValue, Text: "true"}, {Kind: table.TruthValue, Text: "false"},
		{Kind: table.NumberValue, Text: "1000000000000001"}, {Text: " \x1b\r\n_x0041_\xff"},
	})
	want := []writtenCell{
		{Place: "A2", Type: "inlineStr", Text: key},
		{Place: "B2", Type: "inlineStr", Text: "=1<2&3"},
		{Place: "D2", Value: "-12"},
		{Place: "E2", Type: "b", Value: "1"},
		{Place: "F2", Type: "b", Value: "0"},
		{Place: "G2", Type: "inlineStr", Text: "1000000000000001"},
		{Place: "H2", Type: "inlineStr", Text: " _x001B_\r\n_x005F_x0041_\ufffd"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestWorkbookOfManyRowsAndColumns(t *testing.T) {
	header := strings.Fields(strings.Repeat("h ", 28))
	rows := make([][]table.Value, 250)
	for i := range rows {
		rows[i] = make([]table.Value, len(header))
		rows[i][27].Text = "x"
	}
	rows[249][27].Text = strings.Repeat("ç", 40_000)
	got := writtenCells(t, header, rows...)
	if len(got) != 250 || got[0].Place != "AB2" || got[249].Place != "AB251" {
		t.Fatalf("got %d cells, from %v", len(got), got[0])
	}
	if got[249].Text != strings.Repeat("ç", 32_766)+"…" {
		t.Errorf("a long cell has %d bytes", len(got[249].Text))
	}
}

func TestAListingHasNumbersAndDatesAndNoEmptyColumn(t *testing.T) {
	amount := func(text string) table.Value { return table.Value{Kind: table.MoneyValue, Text: text} }
	date := func(text string) table.Value { return table.Value{Kind: table.DateValue, Text: text} }
	parts := written(t, func(book *table.WorkbookWriter) error {
		_, err := book.Add(table.Listing{
			Name: "Resumo", Header: strings.Fields("empty total zero due"), Notes: []string{"note"},
			Rows: slices.Values([][]table.Value{
				{{}, amount("9999999999999.99"), amount("0.00"), date("2000-01-01")},
				{{}, amount("1</v>"), {}, date("2026-02-30")},
			}),
		})
		return err
	})
	want := []writtenCell{
		{Place: "A1", Type: "inlineStr", Text: "total"}, {Place: "B1", Type: "inlineStr", Text: "due"},
		{Place: "A2", Value: "9999999999999.99"}, {Place: "B2", Value: "36526"},
		{Place: "A3", Type: "inlineStr", Text: "1</v>"}, {Place: "B3", Type: "inlineStr", Text: "2026-02-30"},
		{Place: "A5", Type: "inlineStr", Text: "note"},
	}
	if got := partOf[writtenSheet](t, parts, "xl/worksheets/sheet1.xml").Cells; !reflect.DeepEqual(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestRowsPastTheLastGoOnToAnotherSheetWithItsFilter(t *testing.T) {
	parts := written(t, func(book *table.WorkbookWriter) (err error) {
		book.StartSheet("Itens", []string{"a", "b"})
		empty := make([]table.Value, 2)
		for range 1_048_575 {
			err = errors.Join(err, book.Write(empty))
		}
		return errors.Join(err, book.Write([]table.Value{{}, {Text: "last"}}))
	})
	want := []writtenName{{"_xlnm._FilterDatabase", 0, "'Itens'!$A$1:$B$1048576"}, {"_xlnm._FilterDatabase", 1, "'Itens 2'!$A$1:$B$2"}}
	if got := partOf[writtenBook](t, parts, "xl/workbook.xml").Names; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	got := partOf[writtenSheet](t, parts, "xl/worksheets/sheet2.xml").Cells
	if len(got) != 3 || got[0].Text != "a" || got[2] != (writtenCell{Place: "B2", Type: "inlineStr", Text: "last"}) {
		t.Errorf("the second sheet has %v", got)
	}
}
