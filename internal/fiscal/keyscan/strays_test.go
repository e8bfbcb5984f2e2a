package keyscan

import (
	"reflect"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func TestKeysInsideOtherText(t *testing.T) {
	const none = 0
	for _, c := range []struct {
		name, content string
		row           int
	}{
		{"a remark", "chave;obs\n$A;\n$B;devolve $BAD\n", 3},
		{"a file's name", "chave;anexo\n$A;$BAD-nfe.xml\n", 2},
		{"a title", "Nota $BAD;\nn;chave\n1;$A\n", 1},
		{"cut short, above the header", "1;" + keyC[:30] + "\nn;chave\n1;$A\n", 1},
		{"JSON in JSON", `{"chave":"$A"}` + "\n" + `{"body":"{\"chave\":\"$BAD\"}"}`, 2},
		{"beside an HTML table", "<html><h1>$BAD</h1><table><tr><td>$A</table>", 1},
		{"an element of another name", "<r><chNFe>$A</chNFe>\n<Acesso>$BAD</Acesso></r>", 2},
		{"a ledger's remark", "|0000|\n|C113|$A|\n|C110|1|ref. $BAD|\n", 3},

		{"its own file", "anexo;chave\n$A-nfe.xml;$A\n", none},
		{"its own link", `{"xml":"https://x.example/$A.xml","chave":"$A","pdf":"$A.pdf"}`, none},
		{"its own QR code", `<NFe><infNFe Id="NFe$A"/><infNFeSupl><qrCode>https://x?p=$A|2</qrCode></infNFeSupl></NFe>`, none},
		{"cited by a document", `<infNFe Id="NFe$A"><infCpl>devolve $B</infCpl></infNFe>`, none},
		{"a bank slip", "chave;obs\n$A;boleto " + strings.Repeat("2379", 11) + "\n", none},
	} {
		var got []msg.Message
		r := record(Scanner{})
		r.Warn = func(m msg.Message) { got = append(got, m) }
		r.text(t, expand(c.content))
		var want []msg.Message
		if c.row != none {
			want = append(want, msg.KeysStrays(input.Name("file"), c.row))
		}
		if !reflect.DeepEqual(got, want) || r.Totals.Keys == 0 || r.Totals.Invalid > 0 {
			t.Errorf("%s: got %v, with %v", c.name, r.events, got)
		}
	}
}
