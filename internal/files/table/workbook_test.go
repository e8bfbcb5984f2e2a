package table_test

import (
	"archive/zip"
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// The styles are: General, zeros in front, a date, thousands, a CNPJ's mask, and a prefix.
const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0000"/>
	<numFmt numFmtId="165" formatCode="00\.000\.000\/0000\-00"/><numFmt numFmtId="166" formatCode="&quot;P-&quot;0"/></numFmts>
	<cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="14"/>
	<xf numFmtId="3"/><xf numFmtId="165"/><xf numFmtId="166"/></cellXfs></styleSheet>`

// book returns a workbook whose sheets, named S1 and on, have these rows.
func book(styles string, sheets ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	add := func(name, text string) {
		part, _ := archive.Create(name)
		_, _ = io.WriteString(part, text)
	}
	names := ""
	links := `<Relationship Id="s" Type="x/styles" Target="styles.xml"/>`
	for i, rows := range sheets {
		names += fmt.Sprintf(`<sheet name="S%d" r:id="r%[1]d"/>`, i+1)
		links += fmt.Sprintf(`<Relationship Id="r%d" Target="%[1]d.xml"/>`, i+1)
		add(fmt.Sprintf("xl/%d.xml", i+1), "<sheetData>"+rows+"</sheetData>")
	}
	add("xl/styles.xml", styles)
	add("xl/workbook.xml", "<sheets>"+names+"</sheets>")
	add("xl/_rels/workbook.xml.rels", "<r>"+links+"</r>")
	_ = archive.Close()
	return out.String()
}

// sheet writes rows of text cells, which semicolons divide.
func sheet(rows ...string) (xml string) {
	for _, row := range rows {
		xml += "<row>"
		for cell := range strings.SplitSeq(row, ";") {
			xml += `<c t="inlineStr"><is><t>` + cell + "</t></is></c>"
		}
		xml += "</row>"
	}
	return xml
}

func TestChoosingTheSheet(t *testing.T) {
	ids, other := sheet("Notas de novembro", "n;id", "1;A1"), sheet("n;id", "1;B1")
	runValues(t, []valuesCase{
		{name: "the only one", text: book(styles, "", ids), want: []string{"A1"}},
		{name: "the one with ids", text: book(styles, sheet("Resumo"), ids), want: []string{"?one_sheet", "A1"}},
		{name: "two", text: book(styles, ids, other), want: []string{"[S1, S2"}},
		{"by name", table.Column{Sheet: "s2"}, book(styles, ids, other), []string{"B1"}},
		{name: "a list in any column", text: book(styles, sheet(";A1", ";A2")), want: []string{"A1", "A2"}},
		{name: "no header", text: book(styles, sheet("Pedido;Valor", "A1;2")), want: []string{"[1 (Pedido), 2 (Valor)"}},
		{name: "escapes", text: book(styles, sheet("a_x005F_x0041__x_x000D_")), want: []string{"a_x0041__x"}},
		{name: "damaged", text: book(styles, sheet("A1")+"<row>"), want: []string{"A1", "[not well-formed"}},
		{name: "empty", text: book(styles, ""), want: []string{"[is empty"}},
	})
}

func TestANumberIsNeverSilentlyAnotherID(t *testing.T) {
	cell := func(attributes, value string) string {
		return book(styles, sheet("id")+"<row><c "+attributes+"><v>"+value+"</v></c></row>")
	}
	lost := []string{"[text is lost"}
	cnpj := table.Column{Digits: 14}
	runValues(t, []valuesCase{
		{name: "plain", text: cell("", "42"), want: []string{"?is_number", "42"}},
		{name: "written with an exponent", text: cell("", "1.23456789012E11"), want: []string{"?is_number", "123456789012"}},
		{name: "written with a signed one", text: cell("", "1.23456789012E+11"), want: []string{"?is_number", "123456789012"}},
		{name: "shown with zeros", text: cell(`s="1"`, "42"), want: []string{"0042"}},
		{name: "shown with a prefix", text: cell(`s="5"`, "42"), want: []string{"P-42"}},
		{name: "16 digits", text: cell("", "2000003508419010"), want: lost},
		{name: "a date", text: cell(`s="2"`, "46327"), want: lost},
		{name: "thousands", text: cell(`s="3"`, "1234"), want: lost},
		{name: "a fraction", text: cell("", "12.1"), want: lost},
		{name: "a truth value", text: cell(`t="b"`, "1"), want: lost},
		{name: "a style that is not there", text: cell(`s="9"`, "1"), want: lost},
		{"a CNPJ", cnpj, cell("", "191"), []string{"00000000000191"}},
		{"a CNPJ in its mask", cnpj, cell(`s="4"`, "191"), []string{"00.000.000/0001-91"}},
	})
}

func FuzzWorkbook(f *testing.F) {
	f.Add(styles, sheet("n;id")+`<row r="2"><c r="B2" s="4"><v>191</v></c></row>`)
	f.Fuzz(func(t *testing.T, styles, rows string) {
		for _, value := range readIDs(strings.NewReader(book(styles, rows))) {
			if value == "" {
				t.Error("an empty value")
			}
		}
	})
}
