package table_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

func TestAColumnBeside(t *testing.T) {
	company := table.Column{Beside: table.Beside{Names: []string{"empresaId"}, Vague: []string{"empresa"}, Flag: "--empresa-column"}}
	chosen, numbered, amounts := company, company, company
	chosen.Beside.Choice = "loja"
	numbered.Choice = "1"
	amounts.Beside = table.Beside{Names: []string{"valor"}, Raw: true}
	beside := func(header, number string) string {
		return book(styles, sheet("id;"+header)+`<row><c t="str"><v>a</v></c><c><v>`+number+"</v></c></row>")
	}
	runValues(t, []valuesCase{
		{"in any spelling", company, "Empresa_ID;id\n7;a\n;b\n", []string{"a/7", "b/"}},
		{"not there", company, "id;loja\na;7\n", []string{"a"}},
		{"a vague name above ids", company, "id;Empresa\na;1934811222334455\nb;\n", []string{"a/1934811222334455", "b/"}},
		{"above rounded ones", company, "id;empresa\na;1,93481E+15\n", []string{"[turned the empresaId into a number"}},
		{"above names and CNPJs", company, "id;empresa\na;Loja 7\nb;11222333000181\n", []string{"a", "b"}},
		{"beside a plain name", company, "id;empresa;empresaId\na;1934811222334455;7\n", []string{"a/7"}},
		{"chosen", chosen, "id,empresaId,Loja\na,7,8\n", []string{"a/8"}},
		{"chosen, and not there", chosen, "id,x\na,7\n", []string{`[no column "loja"`}},
		{"its name marks the header", numbered, "pedido,empresaId\na,x\n", []string{"?heading", "a/x"}},
		{"two that disagree", company, "id,empresaId,empresa_id\na,7,7\nb,7,8\n", []string{"a/7", "[line 3 has more than one empresaId"}},
		{"rounded in text", company, "id;empresaId\na;1,93481E+15\n", []string{"[turned the empresaId into a number"}},
		{"rounded in a workbook", company, beside("empresaId", "1934811222334450"), []string{"[text is lost"}},
		{"an amount as text", amounts, "id;valor\na;R$ 1.234,56\n", []string{"a/R$ 1.234,56"}},
		{"an amount as a number", amounts, beside("valor", "1234.56"), []string{"a/1234.56#"}},
	})
}

func TestHiddenRows(t *testing.T) {
	hidden := strings.ReplaceAll(sheet("b", "c"), "<row>", `<row hidden="1">`)
	filtered := book(styles, sheet("id", "a")+hidden+sheet("d"))
	page := `<table><tr><td>id<tr style="display: none"><td>a<tr><td>b</table>`
	runValues(t, []valuesCase{
		{"by default", table.Column{}, filtered, []string{"a", "b", "c", "d", "?hidden_included"}},
		{"included", table.Column{Hidden: table.IncludeHidden}, filtered, []string{"a", "b", "c", "d"}},
		{"skipped", table.Column{Hidden: table.SkipHidden}, filtered, []string{"a", "d", "?hidden_skipped"}},
		{"refused", table.Column{Hidden: table.RefuseHidden}, filtered, []string{"a", "d", "[has 2 hidden rows"}},
		{"in a web page", table.Column{Hidden: table.SkipHidden}, page, []string{"b", "?hidden_skipped"}},
	})
}

func TestOurReportsReadBackTheSame(t *testing.T) {
	header := []string{"kind", "id", "error.code"}
	for _, id := range []string{"-5", "+5", "=A1", "@a", "＝1", "-", "a;-5", "a,b", " a ", `"a"`, `="a"`, " -5", "'a", "'-5", "''=1", "'-", "a;'-5", "d'água"} {
		row := []table.Value{{Text: "status"}, {Text: id}, {}}
		var csv strings.Builder
		if err := table.NewCSVWriter(&csv, header).Write(row); err != nil {
			t.Fatal(err)
		}
		runValues(t, []valuesCase{{name: csv.String(), text: csv.String(), want: []string{id}}})
	}
	runValues(t, []valuesCase{
		{name: "a list has no escapes", text: "'-5\n", want: []string{"'-5"}},
		{name: "nor has a workbook", text: book(styles, sheet("id", "'-5")), want: []string{"'-5"}},
	})
}
