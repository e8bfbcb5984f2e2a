package document_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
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
		{notFound, "Producao", "", "api.refused"},
	} {
		s, _ := nfe(t, test.reply)
		body, err := s.Compose(t.Context(), document.Letter{Invoice: "a", Environment: test.given})
		got := gjson.GetBytes(body, "ambienteEmissao").Str
		if got != string(test.want) || outcome(err) != test.err {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestLetterNamesTheKeyAndIsSentOnce(t *testing.T) {
	s, p := nfe(t, `200 {"status":"Autorizada","chaveAcesso":"`+key+`"}`, "502")
	letter := document.Letter{Invoice: "a", Text: `Leia-se "A & B" Ltda`, Sequence: 2, Environment: "Producao"}
	body, _ := s.Compose(t.Context(), letter)
	_, err := s.Correct(t.Context(), "a", body)
	want := "POST " + invoices + `/cartaCorrecao {"id":"a-cce-2","ambienteEmissao":"Producao","numero":2,` +
		`"correcao":"Leia-se \"A & B\" Ltda","nfe":{"id":"a","chaveAcesso":"` + key + `"}}`
	if outcome(err) != "api.unavailable" || !slices.Equal(p.calls[1:], []string{want}) {
		t.Errorf("got %v after %q", err, p.calls)
	}
}

func TestTheAnswerToALetter(t *testing.T) {
	body := []byte(`{"id":"a-cce-1","nfe":{"id":"a","chaveAcesso":"` + key + `"}}`)
	for reply, want := range map[string]document.Answer{
		``: yes,
		`{"id":"a-cce-1","tipo":"CC-e","protocolo":"135"}`: yes,
		`{"id":"a","status":"Autorizada"}`:                 yes,
		`{"status":"Negada","motivoStatus":"573 - x"}`:     no,
		`{"success":true,"data":{"status":"Negada"}}`:      no,
		`{"id":"a-cce-1","cStat":135}`:                     yes,
		`{"id":"a-cce-1","cStat":"573","xMotivo":"x"}`:     no,
		`{"status":"AguardandoAutorizacao"}`:               later,
	} {
		s, _ := nfe(t, "200 "+reply)
		if got, err := s.Correct(t.Context(), "a", body); err != nil || got.Answer != want {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
	for _, reply := range []string{`{"hello":"proxy"}`, `{"id":"b"}`, `{"id":"a","error":"x"}`, `{"id":"a","tipo":"CT-e"}`, `{"id":"a-cce-1","nfe":{"chaveAcesso":"` + otherKey + `"}}`} {
		s, _ := nfe(t, "200 "+reply)
		_, err := s.Correct(t.Context(), "a", body)
		if err == nil || fault.From(err).Code != fault.BadReply || !fault.From(err).OutcomeUnknown {
			t.Errorf("%s: got %v", reply, err)
		}
	}
}
