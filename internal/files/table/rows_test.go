package table_test

import (
	"encoding/csv"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

func cells(t *testing.T, rows table.Rows) (all [][]string) {
	t.Helper()
	for row, err := range rows {
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, row.Cells)
	}
	return all
}

func TestHTML(t *testing.T) {
	for page, want := range map[string]string{
		"<p>Vendas<table><tr><td>a</td><td>b&nbsp;&amp;<br>c</td></tr></table>fim":    "a;b & c",
		"<TABLE><TR><TH>a<TH>b<TR><TD><TD>c":                                          "a;b/;c",
		"<tr><td colspan=2>a<td>b<tr><td>c<td>d<td>e":                                 "a;;b/c;d;e",
		"<tr><td rowspan=2>a<td>b<tr><td>c<tr><td>d":                                  "a;b/;c/d",
		"<table><tr><td>a<table><tr><td>b<td>c</table></table><table><tr><td>d":       "a/b;c/d",
		"<td><style>td{}</style><script>x='<td>'</script><!-- <td> --><i>a</i>b</td>": "ab",
	} {
		var rows []string
		for _, row := range cells(t, table.HTML(strings.NewReader(page), "f", nil)) {
			rows = append(rows, strings.Join(row, ";"))
		}
		if got := strings.Join(rows, "/"); got != want {
			t.Errorf("%s: got %s, want %s", page, got, want)
		}
	}
}

func TestIsHTML(t *testing.T) {
	for head, want := range map[string]bool{
		"<!DOCTYPE html><HTML>": true, "\n<meta charset=utf-8><table><tr><TD>": true, "<?xml version='1.0'?><html/>": true,
		"<table><row><chave>": false, "<!-- x --><NFe><td/>": false, "a;<html>": false,
	} {
		if table.IsHTML([]byte(head)) != want {
			t.Errorf("%s: want %v", head, want)
		}
	}
}

// FuzzCSV holds that leniency never changes a file that keeps the rules.
func FuzzCSV(f *testing.F) {
	f.Add("a;\"b;\";\"c d;e\"\r\n\n\"x\n\";\"y z;\"\"\"\n")
	f.Add("\t\";\"\"0;\"")
	f.Add("\"A\" e B;1\n\"TV 32\" LED; 4K\";2")
	f.Fuzz(func(t *testing.T, text string) {
		got := cells(t, table.CSV(strings.NewReader(text), "f", ';'))
		strict := csv.NewReader(strings.NewReader(text))
		strict.Comma = ';'
		strict.FieldsPerRecord = -1
		strict.TrimLeadingSpace = true
		want, err := strict.ReadAll()
		if err == nil && !reflect.DeepEqual(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	})
}

func FuzzValues(f *testing.F) {
	f.Add("sep=;\nNotas de dezembro;\n\nn;Id\n1;=\"p-1\"\nTotal;\n", "")
	f.Add("a,b\n1,2\n", "2")
	f.Add("<html><tr><td rowspan=2>id<td colspan=3>b<tr><td>c", "b")
	f.Fuzz(func(t *testing.T, text, choice string) {
		if slices.Contains(read(table.Column{Choice: choice}, strings.NewReader(text)), "") {
			t.Error("an empty value")
		}
	})
}
