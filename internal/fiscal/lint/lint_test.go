package lint_test

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/tidwall/gjson"
	"github.com/tidwall/sjson"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

var checker = lint.New(func() time.Time { return time.Date(2026, 12, 20, 12, 0, 0, 0, time.UTC) })

// check returns the findings of all the documents in a file.
func check(t testing.TB, text string, issuer lint.Issuer) lint.Findings {
	t.Helper()
	var findings lint.Findings
	for d, err := range draft.Each(func(yield func(input.File, error) bool) {
		yield(input.File{Name: "f", Reader: strings.NewReader(text)}, nil)
	}) {
		if err != nil {
			t.Fatal(err)
		}
		findings = append(findings, checker.Check(d, issuer)...)
	}
	return findings
}

func edited(t testing.TB, edits ...string) string {
	t.Helper()
	sample, _ := lint.Sample("consumer")
	text := string(sample)
	for _, edit := range edits {
		var err error
		if path, value, sets := strings.Cut(edit, "="); sets {
			text, err = sjson.SetRaw(text, path, value)
		} else {
			text, err = sjson.Delete(text, path)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return text
}

func worded(findings lint.Findings) string {
	var lines []string
	for _, f := range findings {
		lines = append(lines, fmt.Sprintf("%d %s: %s", f.Line, f.Path, locale.New(locale.English).Text(f.Message)))
	}
	return strings.Join(lines, "\n")
}

func TestSamplesBreakNoRule(t *testing.T) {
	for _, kind := range lint.SampleKinds() {
		sample, _ := lint.Sample(kind)
		if findings := check(t, string(sample), lint.Issuer{State: "SP", Regime: lint.Simples}); findings != nil {
			t.Errorf("%s:\n%s", kind, worded(findings))
		}
	}
	if example, err := os.ReadFile("../../../examples/nfe.json"); err != nil || string(example) != edited(t) {
		t.Errorf("examples/nfe.json is not the default sample: %v", err)
	}
}

func TestLinesAreThoseOfTheFile(t *testing.T) {
	line := gjson.Get(edited(t), "@ugly").Raw
	const second = `{"id": "pedido-42",
		"ambienteEmissao": "Homologacao", "ambienteEmissao": "homologação",
		"cliente": {"Nome": "Ana", "cpfCnpj": "11144477735",
			"endereco": {"uf": "SP", "logradouro": "Rua A", "numero": "1", "bairro": "Sé", "cep": "01001000",
				"cidade": "Sao Paolo"}},
		"itens": [
			null]}`
	const want = `3 id: already used by document 1 of f (line 2)
4 ambienteEmissao: given more than once; only the last was checked
4 ambienteEmissao: not a known value; did you mean "Homologacao"?
5 cliente.nome: required, and missing or empty
5 cliente.Nome: not a known field; did you mean "nome"?
7 cliente.endereco.cidade: not in IBGE's list of the cities of SP; did you mean "São Paulo"?
9 itens.0: required, and missing or empty`
	if got := worded(check(t, "[\r\n"+line+",\r\n"+second+"]", lint.Issuer{})); got != want {
		t.Errorf("got\n%s", got)
	}
}

func withItems(t testing.TB, count int) string {
	one := gjson.Get(edited(t), "itens.0").Raw
	total := fmt.Sprintf("%d.%02d", count*4980/100, count*4980%100)
	return edited(t, "itens=["+strings.Repeat(one+",", count-1)+one+"]", payment+"valor="+total)
}

func TestMostItems(t *testing.T) {
	if got := check(t, withItems(t, 990), lint.Issuer{}); got != nil {
		t.Errorf("got %s", worded(got))
	}
	if got := worded(check(t, withItems(t, 991), lint.Issuer{})); !strings.HasSuffix(got, " itens: has 991 entries; the limit is 990") {
		t.Errorf("got %s", got)
	}
}

func TestWarningsPastTheLimitAreCountedAndHideNoError(t *testing.T) {
	text := "{" + strings.Repeat(`"x":0,`, 1500) + edited(t, item+"quantidade=-1")[1:]
	findings := check(t, text, lint.Issuer{})
	last := worded(findings[len(findings)-1:])
	if len(findings) != 1002 || findings.Count(lint.Error) != 1 || !strings.HasSuffix(last, "not listed: 500") {
		t.Errorf("got %d findings, the last being %s", len(findings), last)
	}
}

func TestRejection(t *testing.T) {
	for want, edits := range map[string][]string{
		"":    {item + `ncm="00"`},
		"237": {"id", `cliente.cpfCnpj="11144477736"`, item + `ncm="09"`},
		"225": {`cliente.cpfCnpj="11144477736"`, item + "quantidade=-1"},
	} {
		got, rejected := check(t, edited(t, edits...), lint.Issuer{}).Rejection()
		if got.CStat != want || rejected != (want != "") {
			t.Errorf("%s: got %+v, want %s", edits, got, want)
		}
	}
}

func TestTheManualListsEveryRule(t *testing.T) {
	page, err := os.ReadFile("../../../docs/reference/rules.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range lint.Rules() {
		listed := false
		for row := range strings.Lines(string(page)) {
			cells := strings.Split(row, " | ")
			listed = listed || len(cells) == 5 && strings.Contains(cells[0], "`"+rule.Code+"`") &&
				cells[1] == string(rule.Severity) && strings.Contains(cells[3], rule.CStat) &&
				strings.Contains(cells[4], string(rule.Source))
		}
		if !listed {
			t.Errorf("no row has %s, from %s", label(rule.Severity, rule.Code, rule.CStat), rule.Source)
		}
	}
}

// FuzzCheck puts any value in any field. A finding must be on a line of the document.
func FuzzCheck(f *testing.F) {
	for _, test := range append(ruleCases(), casesOf2026()...) {
		for _, edit := range test.edits {
			path, value, _ := strings.Cut(edit, "=")
			f.Add(path, value)
		}
	}
	sample := edited(f)
	f.Fuzz(func(t *testing.T, path, value string) {
		if strings.ContainsAny(strings.ReplaceAll(path, ".0", "."), "0123456789") {
			return // sjson would fill an array up to that index
		}
		text, err := sjson.SetRaw(sample, path, value)
		if err != nil || !gjson.Valid(text) {
			return
		}
		d := draft.Draft{Place: draft.Place{Line: 1}, Body: []byte(text)}
		for _, finding := range checker.Check(d, notSimples) {
			if finding.Line < 1 || finding.Line > 1+strings.Count(text, "\n") || finding.Message.IsZero() {
				t.Fatalf("got %+v", finding)
			}
		}
	})
}

func BenchmarkTenItems(b *testing.B) {
	d := draft.Draft{Body: []byte(gjson.Get(withItems(b, 10), "@ugly").Raw)}
	for b.Loop() {
		if findings := checker.Check(d, simples); findings != nil {
			b.Fatal(worded(findings))
		}
	}
}
