package table_test

import (
	"context"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// read returns each value, each error's message in brackets, and each warning's key after a question mark.
func read(c table.Column, r io.Reader) (got []string) {
	if c.Names == nil {
		c.Names = []string{"id", "ids", "nfeId"}
	}
	c.Warn = func(m msg.Message) { got = append(got, "?"+strings.TrimPrefix(m.Key(), "table.")) }
	for e, err := range c.Entries(context.Background(), r, "f") {
		value := e.Value
		if e.Paired {
			value += "/" + e.Beside
		}
		if e.Number {
			value += "#"
		}
		if err != nil {
			value = "[" + err.Error() + "]"
		}
		got = append(got, value)
	}
	return got
}

func readIDs(r io.Reader) []string { return read(table.Column{}, r) }

// A valuesCase is a file, and what reading it gives, with each error cut to the words that tell its kind.
type valuesCase struct {
	name   string
	column table.Column
	text   string
	want   []string
}

func runValues(t *testing.T, cases []valuesCase) {
	t.Helper()
	matches := func(got, want string) bool {
		words, isError := strings.CutPrefix(want, "[")
		return got == want || isError && strings.HasPrefix(got, "[") && strings.Contains(got, words)
	}
	for _, c := range cases {
		if got := read(c.column, strings.NewReader(c.text)); !slices.EqualFunc(got, c.want, matches) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestIDsAsPeopleSaveThem(t *testing.T) {
	for name, text := range map[string]string{
		"a list":               "p-1\n0042\n",
		"Windows":              "\ufeffp-1\r\n0042",
		"PowerShell":           "\xff\xfep\x00-\x001\x00\r\x00\n\x000\x000\x004\x002\x00",
		"Excel for Mac":        "id;valor\rp-1;1\r0042;2\r",
		"two files joined":     "\ufeffp-1\n\ufeff0042\n",
		"pasted":               "\n  p-1\u00a0\n\n\t0042\u200b \n",
		"from jq":              "\"p-1\"\n\"0042\"\n",
		"with empty columns":   "p-1;;\n;;\n0042;;\n",
		"with a header":        "ID\np-1\n0042\n",
		"a table":              "cliente,nfeId,valor\n\"Loja, Ltda\",p-1,\"1,50\"\n,,\nB,0042,2\n",
		"all in quotes":        "\"n\";\"id\"\n\"1\";\"p-1\"\n\"\";\"\"\n\"2\";\"0042\"\n",
		"spaces after commas":  "n, id\n1, \"p-1\"\n2, 0042\n",
		"tabs":                 "n\tid\n\tp-1\n2\t0042\n",
		"a title":              "sep=;\nNotas de dezembro;\n\nn;Id\n1;p-1\n2;0042\n",
		"zeros kept by Excel":  "n,id\n1,=\"p-1\"\n2,\"=\"\"0042\"\"\"\n",
		"a cell of two lines":  "obs;id\n\"Rua A;\r\n\"\"fundos\"\";x\";p-1\n;0042\n",
		"a NUL beside an id":   "obs;id\na\x00;p-1\n;0042\n",
		"stray quotes":         "item;id\nTela 15\";p-1\n\"A\" e B;0042\n",
		"padded cells":         "\"n\" , \"id\" \n\"Loja, Ltda\" , \"p-1\" \n\"x\" , \"0042\" \n",
		"quotes not doubled":   "item;id\n\"TV 32\" LED; 4K\";p-1\n\"A\" e \"B\" novos;0042\n",
		"mixed line endings":   "id;n\np-1;1\r0042;2\r\n",
		"bars":                 "n|NFe ID\n1|p-1\n2|0042\n",
		"the same id twice":    "id;nfeId\np-1;p-1\n0042;0042\n",
		"a web page":           "<table><tr><th>N<th>Id<tr><td>1<td> p-1 <tr><td>2<td><b>00</b>42</table>",
		"Latin-1 beside an id": "cidade;id\nS\xe3o Paulo;p-1\nBel\xe9m;0042\n",
	} {
		if got := readIDs(strings.NewReader(text)); !slices.Equal(got, []string{"p-1", "0042"}) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestIDsThatNeedCare(t *testing.T) {
	for name, test := range map[string]struct {
		text string
		want []string
	}{
		"nothing":                        {"\n\n", nil},
		"odd ids":                        {"pedido 42/ç\n\"a;b,\"\"c\"\"\"\n", []string{"pedido 42/ç", `a;b,"c"`}},
		"no column named id":             {"a;1\nb,2\nc\t3\nd\n", []string{"[f: line 1 is more than one id]", "[f: line 2 is more than one id]", "[f: line 3 is more than one id]", "d"}},
		"rows with no id":                {"n;id\n\"1\n\";a\n2;\n3\n", []string{"a", "[f: line 4 has no id]", "[f: line 5 has no id]"}},
		"a quote left open":              {"id;obs\na;\"x\nb;y\n", []string{"[f: a quote on line 2 is never closed, and swallows the rows after it]"}},
		"two left open":                  {"id;obs\na;\"x\nb;\"y\nc;z\n", []string{"[f: a quote on line 2 is never closed, and swallows the rows after it]"}},
		"an id in Latin-1":               {"a\xe7o\nb\n", []string{"[f is not in UTF-8]", "b"}},
		"a workbook cut short":           {"PK\x03\x04\x14\x00\nabc\n", []string{"[f is a damaged or incomplete zip archive]"}},
		"binary data":                    {"\x89PNG\x00\nabc\n", []string{"[f is binary data, not a list or a table]"}},
		"an id that starts with a quote": {"id;n\n\"A\" e B;1\n", []string{`"A" e B`}},
		"a line with no end":             {"a\n" + strings.Repeat("x", 1<<20+1), []string{"a", "[f: line 2 is over the limit of 1 MiB]"}},
	} {
		if got := readIDs(strings.NewReader(test.text)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestNoIDIsTakenForATitle(t *testing.T) {
	ambiguous := []string{"[is ambiguous"}
	runValues(t, []valuesCase{
		{name: "a header among ids", text: "A1\nA2\nid\nA3\n", want: []string{"[line 3 looks like the header, but line 1"}},
		{name: "of letters", text: "abc\nid\nA3\n", want: ambiguous},
		{name: "with spaces", text: "pedido 1\nid\npedido 22\n", want: ambiguous},
		{name: "last", text: "A1\nID\n", want: ambiguous},
		{name: "far down", text: strings.Repeat("A1\n", 40) + "id\nA3\n", want: ambiguous},
		{name: "in a table", text: "A1;10\nid;valor\npedido-3;30\n", want: ambiguous},
		{name: "a title is told of", text: "Notas de 2026\nid\nA3\n", want: []string{"?heading", "A3"}},
		{name: "over a table", text: "Período;01/11/2026\nn;id\n1;A3\n", want: []string{"?heading", "A3"}},
		{name: "two files joined", text: "id\nA1\n\ufeffID\nA2\n", want: []string{"A1", "?passed_over", "A2"}},
		{name: "totals", text: "n;id\nTotal;A1\nTotal:;\nTotal Express;\n", want: []string{"A1", "?passed_over", "[has no id"}},
	})
}

func TestChoosingTheColumn(t *testing.T) {
	const orders = "Cliente;C\xf3digo;id\nAna;A1;7\nBia;A2;8\n"
	choice := func(column string) table.Column { return table.Column{Choice: column} }
	both := []string{"A1", "A2"}
	runValues(t, []valuesCase{
		{"by name", choice("código"), orders, both},
		{"by number", choice("2"), orders, both},
		{"with no header", choice("2"), "1,A1\n2,A2\n", both},
		{"under any header", choice("2"), "nome,pedido\nAna,A1\nBia,A2\n", []string{"?heading", "A1", "A2"}},
		{"of a list", choice("pedido"), "Pedido\nA1\nA2\n", both},
		{"a list stays one", choice("id"), "id\nA1,5\n", []string{"[more than one id"}},
		{"that is not there", choice("nota"), orders, []string{`[has no column "nota"`}},
		{"past the last", choice("4"), orders, []string{`[has no column "4"`}},
		{"of two", choice(""), "id;nfeId\n7;A1\n", []string{"[1 (id), 2 (nfeId)"}},
		{"by other names", table.Column{Names: table.KeyNames()}, "id;Chave de Acesso\n7;A1\n8;A2\n", both},
	})
}

func TestNumbersInText(t *testing.T) {
	runValues(t, []valuesCase{
		{name: "scientific", text: "n;id\n1;1,23457E+11\n2;2E+15\n3;12E3\n", want: []string{"[line 2, a spread", "[line 3, a spread", "12E3"}},
		{name: "in a list", text: "1,23457E+11\n", want: []string{"[text is lost"}},
		{name: "perhaps rounded", text: "2000003508419000\n", want: []string{"?may_be_rounded", "2000003508419000"}},
		{name: "long and whole", text: "2000003508419013\n", want: []string{"2000003508419013"}},
	})
}

func TestLineEndingsAcrossReads(t *testing.T) {
	got := readIDs(iotest.OneByteReader(strings.NewReader(strings.Repeat("p-1\r\n", 2000) + "a;b")))
	if len(got) != 2001 || got[2000] != "[f: line 2001 is more than one id]" {
		t.Errorf("got %d, ending in %q", len(got), got[len(got)-1])
	}
}

func TestFailureToReadIsNotTheEnd(t *testing.T) {
	got := readIDs(io.MultiReader(strings.NewReader("p-1\n"), iotest.ErrReader(io.ErrClosedPipe)))
	if len(got) != 2 || got[0] != "p-1" || !strings.HasPrefix(got[1], "[cannot read f") {
		t.Errorf("got %q", got)
	}
}
