package keyscan

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// Each file is modelled on a public report, or on what a real tool writes.
func TestFilesAsTheyArrive(t *testing.T) {
	keys := strings.NewReplacer(
		"$X", "35261111222333000181550010000000101482913040",
		"$Y", "35261111222333000181550010000000111482913047",
	)
	for name, want := range map[string]string{
		"qr-under-header.csv": "2:$X 3:$Y",
		"sped.txt":            "3:$X 6:$Y",
		"report.xls":          "2:$X 3:$Y",
		"erp.json":            "7:$X 13:$Y",
		"scanner.txt":         "1:$X 2:$Y",
		"file-names.txt":      "1:$X 2:$Y",
		"distribution.xml":    "1:$X 1:$Y",
		"danfe.txt":           "3:$X 6:$Y",
		"totals.csv":          "2:$X 3:$Y",
		"as-number.csv":       "2:$X",
		"other-issuer.xml":    "1:$X+ide_mismatch",
		"wrong-encoding.xml":  "1:$X",
	} {
		t.Run(name, func(t *testing.T) {
			options := Scanner{FreeText: name == "danfe.txt"}
			record(options).path(t, filepath.Join("testdata", "reported", name)).want(t, keys.Replace(want))
		})
	}
}

func TestScanIsSuggested(t *testing.T) {
	r := record(Scanner{}).path(t, "testdata/reported/danfe.txt")
	if r.Totals.Invalid == 0 || !slices.Equal(r.warnings, []string{"keys.no_list"}) {
		t.Errorf("%d invalid, with %v", r.Totals.Invalid, r.warnings)
	}
	if r := record(Scanner{}).text(t, expand("chave\n$A\npendente\n")); r.warnings != nil {
		t.Errorf("a list gave %v", r.warnings)
	}
}

func TestKeysOutsideTheColumn(t *testing.T) {
	r := record(Scanner{}).path(t, "testdata/reported/late-column.csv")
	if len(r.failures) != 1 || !strings.Contains(r.failures[0].Error(), "column 2 (b)") {
		t.Errorf("got %v", r.failures)
	}

	rows := func(row string) string { return strings.Repeat(row+"\n", table.SampleSize) }
	for _, c := range []struct{ name, content, failure, warning string }{
		{"a rival begins late", "a;b\n" + rows("$A;") + "$A;$BAD", "keys.late_column", ""},
		{"the named one begins late", "a;Chave Pix\n" + rows("$A;x") + "$A;$B", "keys.late_column", ""},
		{"the only one begins late", "a;b\n" + rows("1;") + "2;$A", "keys.late_column", ""},
		{"the header settles it", "Chave;Origem\n" + rows("$A;") + "$A;$B", "", "keys.other_column"},
		{"it does so early too", "Chave;Origem\n$A;$B\n$A;$C", "", "keys.other_column"},
		{"a product's code", "a;b\n" + rows("$A;") + "$A;3E42", "", ""},
		{"the same key again", "input;chave\nNFe$A;$A", "", ""},
	} {
		r := record(Scanner{}).text(t, expand(c.content))
		failure := ""
		if len(r.failures) > 0 {
			failure = r.events[len(r.events)-1]
		}
		if failure != c.failure || strings.Join(r.warnings, " ") != c.warning {
			t.Errorf("%s: got %q and %q", c.name, failure, r.warnings)
		}
	}
}

func TestRowsThatAreNoData(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"totals", "n;chave;valor\n1;$A;2\nSubtotal;;2\n;TOTAL GERAL:;2\n", "2:$A"},
		{"after the sums", "valor;chave;n\n2,50;$A;1\nR$ 2,50;;Total\n", "2:$A"},
		{"a customer", "cliente;chave\nAna;$A\nTotal Express;\nTotal;123\nTotal;$B\n", "2:$A 3:+empty 4:+length 5:$B"},
		{"a customer in a later column", "n;cliente;chave\n1;Ana;$A\n2;Total;\n", "2:$A 3:+empty"},
		{"voidings", "document,chave\nNF-e,$A\nvoiding,\nInutilização,\nvoiding,123\nNF-e,\n", "2:$A 5:+length 6:+empty"},
		{"pages", "Vendas;\nn;chave\n1;$A\nVendas;\nN;Chave\n2;$B\n", "3:$A 6:$B"},
		{"lists joined", "chave\r\n$A\r\n\ufeffchave\r\n$B\r\nTotal\r\n", "2:$A 4:$B"},
	})
}

func TestWhatIsSkippedIsNamed(t *testing.T) {
	r := record(Scanner{}).path(t, writeFolder(t,
		".oculta/a.txt", expand("chave\n$A\nTotal\n"),
		"b.pdf", "%PDF",
		"c.txt", "Notas\n",
		"d.xls", "\xd0\xcf\x11\xe0",
		"e.xlsx", book(t, "", textRow("$B"), textRow("Resumo")),
		"f.json", `{"chave":"cor",}`,
	))
	r.want(t, "2:$A 1:$B")
	want := []string{
		"a.txt:3 no_data", "b.pdf:0 other_kind", "c.txt:0 no_keys", "d.xls:0 other_kind", "e.xlsxS2:0 no_keys", "f.json:0 no_keys",
	}
	if !slices.Equal(r.skipped, want) || r.Totals.Skipped != 5 || r.Totals.SkippedRows != 1 {
		t.Errorf("skipped %q, with totals %+v", r.skipped, r.Totals)
	}
}

func TestLinksAndFileNames(t *testing.T) {
	const link = "https://sefaz.example/qr?p="
	runCases(t, Scanner{}, []fileCase{
		{"under any header", "Consulta do cupom\n" + link + "$A|2|1\n", "2:$A"},
		{"with no scheme", "Consulta\nsefaz.example/qr?p=$A|2|1\n", "2:$A"},
		{"a coupon's", "Leitura\n$A|20261101120000|10.00||c2lnbg==\n", "2:$A"},
		{"groups between tabs", strings.ReplaceAll(grouped, " ", "\t"), "1:$A"},
		{"under a title too", "Cupons de novembro\n\nConsulta\n\n" + link + "$A|2|1\n", "5:$A"},
		{"beside other cells", "n;Consulta;valor\n1;" + link + "$A|2|1;2\n2;;3\n", "2:$A 3:+empty"},
		{"the first is broken", link + "123|2\n" + link + "$A|2|1\n", "1:+length 2:$A"},
		{"two keys and a bar", "$A\n$B|$BAD\n", "1:$A 2:+length+character"},
		{"the same, from the first line", "$B|$BAD\n", "keys.two_columns"},
		{"paths", `C:\xml\2026\NFe$A.XML` + "\nxml/110111$C01-procEventoNFe.xml\n$BAD.pdf\n", "1:$A 2:$C 3:$BAD+check_digit"},
		{"a name with no key", "nota.xml\n$A-nfe.xml\n", "1:+length 2:$A"},
		{"a name with two", "$A\n$A-$BAD.xml\n", "1:$A 2:+length"},
		{"a column of names", "n;Anexo\n1;$A-nfe.xml\n", "2:$A"},
		{"beside a column of keys", "a;b\n$B;$A-nfe.xml\n", "2:$B"},
		{"a key and a zero", "a,b\n$A,0\n", "2:$A"},
	})
}

func TestLedger(t *testing.T) {
	const opening = "|0000|019|0|\n"
	runCases(t, Scanner{}, []fileCase{
		{"any record", opening + "|C113|0|1|F|55|1||9|03112026|$A|\n|E113|F|55|$BAD|\n", "2:$A+cited 3:$BAD+check_digit+cited"},
		{"one that cites another", opening + "|D100|0|1|F|57|00|1||9|$A|03112026|03112026|1|$B|\n", "2:$A 2:$B+cited"},
		{"no key", opening + "|C100|0|1|F|55|00|1|9||\n|D100|0|1|F|57|00|1||9|3526|\n", "2:+empty 3:+length"},
		{"cut short in any record", opening + "|C113|0|" + keyA[:30] + "|\n|C100|1|0||55|05|1|9|" + keyA[:22] + "|\n", "2:+length+cited 3:+length"},
		{"a letter for a digit", opening + "|C500|0|" + keyA[:30] + "O" + keyA[31:] + "|\n", "2:+character"},
		{"a coupon", opening + "|C800|59|00|9|03112026|1,00|||||\n", "2:+empty"},
		{"a product's code", opening + "|0200|3E42|\n|C113|3,5E+43|\n", "3:+spreadsheet+cited"},
		{"voided", opening + "|C100|1|0||55|05|1|9||\n", "keys.none_in_file"},
		{"signed", opening + "|C100|0|1|F|55|00|1|9|$A|\n|9999|3|\nSBRCAAEPDR\x00\x82|\r\x01", "2:$A"},
	})
}

func TestJSON(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"lines", "{\"chave\":\"$A\"}\n{\"chave\":null}\n{\"chave\":\"x\"}\n", "1:$A 2:+empty 3:+length"},
		{"an array", "[\n\"pendente\",\n\"$A\",\n\"$B\"\nx]", "2:+length 3:$A 4:$B keys.bad_json"},
		{"a number", `[{"n":1,"doc":$A}]`, "1:$A"},
		{"under any name", `[{"nfe":"35","id":1},{"nfe":"$A","id":2},{"nfe":""}]`, "1:+length 1:$A 1:+empty"},
		{"neither text nor null", `[{"chave":"$A"},{"chave":false},{"chave":{}}]`, "1:$A 1:+length 1:+empty"},
		{"cut short under its own name", `{"p1":"$A","p2":"` + keyA[:30] + `"}`, "1:$A 1:+length"},
		{"as names", `{"$A":{"ok":true},"$BAD":{}}`, "1:$A 1:$BAD+check_digit"},
		{"rows", `[["n","chave"],[1,"$A"],[2,"x"]]`, "1:$A 1:+length"},
		{"cited", `[{"chave":"$A","refNFe":"$B"},{"chave":"$C","refNFe":null}]`, "1:$A 1:$B+cited 1:$C"},
		{"other keys", `{"pix":{"chave":"a@b.c"},"key":"k","codigoBarras":"` + strings.Repeat("2379", 11) + `","chNFe":"$A"}`, "1:$A"},
		{"a hash", `{"sha1":"1234567890123456789012345678901234abcdef","chave":"$A"}`, "1:$A"},
		{"cut short", `{"a":[{"chave":"$A"}`, "1:$A keys.bad_json"},
		{"too deep", strings.Repeat("[", 101), "input.too_deep"},
		{"a first cell that is JSON", "[1]\t$A\n[2]\t$B\n", "1:$A 2:$B"},
		{"brackets that are no JSON", "[Pedido];[Chave]\n1;$A\n", "2:$A"},
	})
}
