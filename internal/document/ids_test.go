package document_test

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/tffiscal-cli/tffiscal/internal/document"
)

// readIDs returns each id, and each error's message in brackets.
func readIDs(r io.Reader) (got []string) {
	for id, err := range document.IDs(r, "f") {
		if err != nil {
			id = "[" + err.Error() + "]"
		}
		got = append(got, id)
	}
	return got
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
		"nothing":            {"\n\n", nil},
		"odd ids":            {"pedido 42/ç\n\"a;b,\"\"c\"\"\"\n", []string{"pedido 42/ç", `a;b,"c"`}},
		"no column named id": {"a;1\nb,2\nc\t3\nd\n", []string{"[f: line 1 is more than an id]", "[f: line 2 is more than an id]", "[f: line 3 is more than an id]", "d"}},
		"rows with no id":    {"n;id\n\"1\n\";a\n2;\n3\n", []string{"a", "[f: line 4 has no id]", "[f: line 5 has no id]"}},
		"a quote left open":  {"id;obs\na;\"x\nb;y\n", []string{"[f: line 2 is more than an id]"}},
		"an id in Latin-1":   {"a\xe7o\nb\n", []string{"[f is not in UTF-8]", "b"}},
		"a workbook":         {"PK\x03\x04\x14\x00\nabc\n", []string{"[f is a workbook or other binary data, not a list of ids]"}},
		"a line with no end": {"a\n" + strings.Repeat("x", 1<<20+1), []string{"a", "[f: line 2 is over the limit of 1 MiB]"}},
	} {
		if got := readIDs(strings.NewReader(test.text)); !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q", name, got)
		}
	}
}

func TestLineEndingsAcrossReads(t *testing.T) {
	got := readIDs(iotest.OneByteReader(strings.NewReader(strings.Repeat("p-1\r\n", 2000) + "a;b")))
	if len(got) != 2001 || got[2000] != "[f: line 2001 is more than an id]" {
		t.Errorf("got %d, ending in %q", len(got), got[len(got)-1])
	}
}

func TestFailureToReadIsNotTheEnd(t *testing.T) {
	got := readIDs(io.MultiReader(strings.NewReader("p-1\n"), iotest.ErrReader(io.ErrClosedPipe)))
	if len(got) != 2 || got[0] != "p-1" || !strings.HasPrefix(got[1], "[cannot read f") {
		t.Errorf("got %q", got)
	}
}
