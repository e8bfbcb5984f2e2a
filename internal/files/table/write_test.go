package table_test

import (
	"archive/zip"
	"bytes"
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"io/fs"
	"reflect"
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
		"\t=1": "'\t'=1", "a;=1": "a;'=1", `a;"=1"`: `a;'"=1"`, "a\n=1": "a\n'=1",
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

// writtenCells reads a workbook with the standard library alone.
func writtenCells(t *testing.T, header []string, rows ...[]table.Value) []writtenCell {
	t.Helper()
	var out bytes.Buffer
	book, err := table.NewWorkbookWriter(&out, header)
	for _, row := range rows {
		err = errors.Join(err, book.Write(row))
	}
	if err := errors.Join(err, book.Close()); err != nil {
		t.Fatal(err)
	}
	archive, err := zip.NewReader(bytes.NewReader(out.Bytes()), int64(out.Len()))
	if err != nil {
		t.Fatal(err)
	}
	var sheet struct {
		Cells []writtenCell `xml:"sheetData>row>c"`
	}
	for _, part := range archive.File {
		data, err := fs.ReadFile(archive, part.Name)
		if err := errors.Join(err, xml.Unmarshal(data, &sheet)); err != nil {
			t.Fatalf("%s: %v", part.Name, err)
		}
	}
	return sheet.Cells[len(header):]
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

func TestASheetHoldsNoMoreThanExcelOpens(t *testing.T) {
	book, err := table.NewWorkbookWriter(io.Discard, []string{"a"})
	row := make([]table.Value, 1)
	taken := -1
	for ; err == nil; taken++ {
		err = book.Write(row)
	}
	if taken != 1_048_575 || !errors.Is(err, table.ErrSheetFull) {
		t.Errorf("took %d rows, then %v", taken, err)
	}
}
