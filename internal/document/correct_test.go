package document_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestLetterRules(t *testing.T) {
	const text = "Leia-se Rua São João"
	for _, test := range []struct {
		text     string
		sequence int
		want     string
	}{
		{strings.Repeat("ç", 15), 1, ""},
		{strings.Repeat("ÿ", 1000), 20, ""},
		{strings.Repeat("ç", 14), 1, "correct.length"},
		{strings.Repeat("a", 1001), 1, "correct.length"},
		{" " + text, 1, "correct.spaces"},
		{text + " ", 1, "correct.spaces"},
		{text + "\nn. 2", 1, "correct.character"},
		{text + " “A”", 1, "correct.character"},
		{text + "\u0100", 1, "correct.character"},
		{text, 0, "correct.sequence"},
		{text, 21, "correct.sequence"},
	} {
		if err := (document.Letter{Text: test.text, Sequence: test.sequence}).Check(); outcome(err) != test.want {
			t.Errorf("%.30q, number %d: got %v, want %s", test.text, test.sequence, err, test.want)
		}
	}
}

func TestLetterGoesToTheInvoicesEnvironment(t *testing.T) {
	const inProduction = `200 {"status":"CancelamentoNegado","ambienteEmissao":"Producao"}`
	for _, test := range []struct {
		reply       string
		given, want payload.Environment
		err         string
	}{
		{inProduction, "", "Producao", ""},
		{inProduction, "Producao", "Producao", ""},
		{inProduction, "Homologacao", "", "correct.other_environment"},
		{authorized, "Homologacao", "Homologacao", ""},
		{authorized, "", "", "correct.no_environment"},
		{`200 {"status":"Cancelada","ambienteEmissao":"Producao"}`, "", "", "correct.not_authorized"},
		{notFound, "Producao", "", "refused"},
	} {
		s, _ := nfe(t, test.reply)
		if got, err := s.Environment(t.Context(), document.Letter{Invoice: "a", Environment: test.given}); got != test.want || outcome(err) != test.err {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestLetterIsSentOnce(t *testing.T) {
	s, p := nfe(t, "502")
	letter := document.Letter{Invoice: "a", Text: `Leia-se "A & B" Ltda`, Sequence: 2, Environment: "Producao"}
	_, err := s.Correct(t.Context(), "a", letter.Body())
	want := "POST " + invoices + `/cartaCorrecao {"id":"a-cce-2","ambienteEmissao":"Producao","numero":2,"correcao":"Leia-se \"A & B\" Ltda","nfe":{"id":"a"}}`
	if outcome(err) != "unavailable" || !slices.Equal(p.calls, []string{want}) {
		t.Errorf("got %v after %q", err, p.calls)
	}
}
