package keyscan

import (
	"fmt"
	"testing"
)

// book returns a workbook whose sheets, named S1 and on, have these rows.
func book(tb testing.TB, shared string, sheets ...string) string {
	parts := []string{"xl/strings.xml", expand("<sst>" + shared + "</sst>")}
	names, links := "", `<Relationship Id="s" Type="x/sharedStrings" Target="strings.xml"/>`
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="S%d" r:id="r%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="/xl/%[1]d.xml"/>`, i+1)
		parts = append(parts, fmt.Sprintf("xl/%d.xml", i+1), expand("<sheetData>"+rows+"</sheetData>"))
	}
	return zipped(tb, append(parts, "xl/workbook.xml", "<sheets>"+names+"</sheets>", "xl/_rels/workbook.xml.rels", "<r>"+links+"</r>")...)
}

func textCell(text string) string { return `<c t="inlineStr"><is><t>` + text + `</t></is></c>` }
func textRow(text string) string  { return "<row>" + textCell(text) + "</row>" }

func TestCells(t *testing.T) {
	const first = `<row><c t="s"><v>0</v></c></row>`
	runCases(t, Scanner{}, []fileCase{
		{"rich text", book(t, "<si><r><t>"+keyA[:9]+"</t></r><r><t>"+keyA[9:]+"</t></r><rPh><t>x</t></rPh></si>", first), "1:$A"},
		{"pasted with its line end", book(t, "<si><t>$A_x000D_\n</t></si>", first), "1:$A"},
		{"formula", book(t, "", `<row r="7"><c r="AB7" t="str"><f>A1&amp;B1</f><v>$A</v></c></row>`), "7:$A"},
		{"number with every digit", book(t, "", `<row><c><v>$A</v></c></row>`), "1:+spreadsheet"},
		{"empty cell with no reference", book(t, "", "<row><c><v>1</v></c>"+textCell("$A")+"</row><row><c/>"+textCell("$B")+"</row>"), "1:$A 2:$B"},
		{"string that is not there", book(t, "", first), "table.bad_workbook"},
		{"column past the last", book(t, "", `<row><c r="ZZZZZ1"><v>1</v></c></row>`), "table.bad_workbook"},
		{"part that is not there", zipped(t, "xl/workbook.xml", "<a/>"), "table.bad_workbook"},
		{"damaged sheet", book(t, "", textRow("$A")+"<row>", textRow("$B")), "1:$A 1:$B table.bad_xml"},
		{"no keys", book(t, "", textRow("Vendas"), ""), "keys.no_column"},
	})
}

func TestSheets(t *testing.T) {
	content := book(t, "", textRow("$A"), textRow("Resumo"), textRow("$B"))
	for sheet, want := range map[string]string{"s3": "1:$B", "1": "1:$A", "2": "keys.no_column", "4": "table.no_such_sheet"} {
		runCases(t, Scanner{Sheet: sheet}, []fileCase{{sheet, content, want}})
	}
	r := record(Scanner{}).text(t, content)
	if r.want(t, "1:$A 1:$B"); r.entries[1].Sheet != "S3" || r.Totals.Skipped != 1 || r.Totals.Files != 1 {
		t.Errorf("sheet %q, and totals %+v", r.entries[1].Sheet, r.Totals)
	}
}
