package keyscan

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

func TestDelimitedText(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"decimal commas", "49,80;$A;1,5\n2,5;$B;3\n", "1:$A 2:$B"},
		{"bars", "pedido|chave\n1|$A\n2|\n", "2:$A 3:+empty"},
		{"Excel's sep line", "sep=;\npedido;chave\n1;$A\n", "3:$A"},
		{"lone carriage returns", "pedido;chave\r1;$A\r2;$B\r", "2:$A 3:$B"},
		{"the same, with a line feed in a cell", "pedido;chave\r\"a\nb\";$A\r2;$B\r", "2:$A 4:$B"},
		{"carriage returns doubled", "pedido;chave\r\r\n1;$A\r\r\n", "2:$A"},
		{"space before a quote", "1, \"a, b\", $A\n2, c, $B\n", "1:$A 2:$B"},
		{"formula that keeps text", "1;=\"$A\"\n2;\"=\"\"$B\"\"\"\n", "1:$A 2:$B"},
		{"quote inside a cell", "TV 32\";$A\nTV 40\";$B\n", "1:$A 2:$B"},
		{"quote never closed", "a;$A\n\"b;$B\nc;$C\n", "1:$A table.open_quote"},
		{"quote that swallows a damaged key", "$A;a\n$B;\"b\n" + keyC[:42] + ";c\n", "1:$A table.open_quote"},
		{"short and empty rows", "n;chave\n1;$A\n2\n;\n \n3;\n", "2:$A 3:+empty 6:+empty"},
	})
}

func TestHeader(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"of any words", "Pedido;Identificador\n1;$A\n", "2:$A"},
		{"under a title that mentions keys", "Chaves emitidas;Novembro\nPedido;NF-e\n1;$A\n", "3:$A"},
		{"under a title over the keys", "Notas fiscais;\nIdentificador;Valor\n$A;1\n", "3:$A"},
		{"under a wider title", "Loja;Centro;Mês;Novembro\nPedido;Chave\n1;$A\n", "3:$A"},
		{"in two rows", "Nota;;Valores\nNúmero;Chave;Total\n1;$A;2\n", "3:$A"},
		{"a title and no header", "Vendas;\n1;$A\n", "2:$A"},
		{"repeated", "n;chave\n1;$A\nn;chave\n2;$B\n", "2:$A 4:$B"},
	})
}

func TestDataAboveTheFirstKeyIsNoHeader(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"words for a key", "Pedido;Chave\na;sem chave\nb;$A\n", "2:+length 3:$A"},
		{"wider than the header", ",chave\n0,pendente\n1,$A\n", "2:+length 3:$A"},
		{"wider, and mentions keys", "Pedido;NF;\na;sem chave;ligar\nb;$A;\n", "2:+length 3:$A"},
		{"no header, and words", "a;N/A;49,80\nb;$A;1\n", "1:+length 2:$A"},
		{"no header, and empty", "a;;x\nb;$A;y\n", "1:+empty 2:$A"},
		{"no header, and cut short", "a;3526111122\nb;$A\n", "1:+length 2:$A"},
		{"no key is whole", "Tipo;Chave\nNFe;352611\nNFe;sem chave\n", "2:+length 3:+length"},
		{"in a list", "chave\nsem chave\n$A\n", "2:+length 3:$A"},
		{"in a list with no header", "pendente\n$A\n", "1:+length 2:$A"},
		{"in two lists joined", "35261111222333\nchave\n$A\n", "1:+length 2:+length 3:$A"},
	})
}

func TestFindingTheColumn(t *testing.T) {
	runCases(t, Scanner{}, []fileCase{
		{"the header settles it", "Origem;chNFe\n$B;$A\n", "2:$A"},
		{"two by content", "a;b\n$A;$B\n", "keys.two_columns"},
		{"two by name", "Chave;Chave referenciada\n$A;$B\n", "keys.two_columns"},
		{"the named one is empty", "Chave NF entrada;Origem\n;$B\n", "keys.two_columns"},
		{"the named one is spoiled", "Chave de acesso;Origem\n#####;$B\n", "keys.two_columns"},
		{"there is none", "nome;cidade\nAna;Recife\n", "keys.no_column"},
		{"Pix keys", "Chave Pix;Nota\nana@example.com;$A\n", "2:$A"},
		{"a CNPJ turned into a number", "Emitente;Nota\n1,12223E+13;$A\n", "2:$A"},
		{"a bank slip", "Boleto;Nota\n" + keyA + "123;$B\n", "2:$B"},
		{"all turned into numbers", "a;b\n1;3,53E+43\n", "2:+spreadsheet"},
	})
}

func TestChosenColumn(t *testing.T) {
	const table = "Título\nC\xf3digo da nota;Origem\n$A;$B\n;$C\n"
	for _, tt := range []struct{ column, content, want string }{
		{"2", table, "3:$B 4:$C"},
		{"ORIGEM", table, "3:$B 4:$C"},
		{"Código da nota", table, "3:$A 4:+empty"},
		{"codigo_da_nota", table, "3:$A 4:+empty"},
		{"3", table, "table.no_such_column"},
		{"0", table, "table.no_such_column"},
		{"destino", table, "table.no_such_column"},
		{"saída", "Saída\n$A\n", "2:$A"},
		{"1", "$A\n", "1:$A"},
		{"2", "$A\n", "table.no_such_column"},
		// A file with keys is not passed over for lacking the column, even in an archive.
		{"destino", zipped(t, "a.csv", expand(table), "b.csv", "a;b\n"), "table.no_such_column"},
	} {
		runCases(t, Scanner{Column: tt.column}, []fileCase{{tt.column, tt.content, tt.want}})
	}
}

func TestTwoColumnsAreBothNamed(t *testing.T) {
	r := record(Scanner{}).text(t, expand("n;Sa\xedda;Entrada\n1;$A;$B\n"))
	if got := r.failures[0].Error(); !strings.Contains(got, "2 (Saída)") || !strings.Contains(got, "3 (Entrada)") {
		t.Error(got)
	}
}

func TestRowsPastTheSample(t *testing.T) {
	const blanks = 2 * table.SampleSize
	r := record(Scanner{}).text(t, "n;chave\n"+strings.Repeat("1;\n", blanks)+"2;"+keyA)
	if last := r.entries[len(r.entries)-1]; r.Totals.Invalid != blanks || !last.Valid() || last.Row != blanks+2 {
		t.Errorf("%d invalid, and then %+v", r.Totals.Invalid, last)
	}
}

func BenchmarkCSV(b *testing.B) {
	const rows = 200_000
	benchmarkScan(b, rows, "Pedido;Cliente;Chave de acesso;Emissão;Valor\r\n"+
		strings.Repeat(`pedido-42;"Comércio; Filhos Ltda";`+keyA+";30/11/2026;49,80\r\n", rows))
}
