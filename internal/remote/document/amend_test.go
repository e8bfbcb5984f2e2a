package document_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform/platformtest"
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
		body, err := document.Letter{Environment: test.given}.Compose(t.Context(), s.Ref("a"))
		got := gjson.GetBytes(body, "ambienteEmissao").Str
		if got != string(test.want) || outcome(err) != test.err {
			t.Errorf("%+v: got %q, %v", test, got, err)
		}
	}
}

func TestLetterNamesTheKeyAndIsSentOnce(t *testing.T) {
	s, p := nfe(t, `200 {"status":"Autorizada","chaveAcesso":"`+key+`"}`, "502")
	letter := document.Letter{Text: `Leia-se "A & B" Ltda`, Sequence: 2, Environment: "Producao"}
	body, _ := letter.Compose(t.Context(), s.Ref("a"))
	_, err := document.Correct(t.Context(), s.Ref("a"), body)
	want := "POST " + invoices + `/cartaCorrecao {"id":"a-cce-2","ambienteEmissao":"Producao","numero":2,` +
		`"correcao":"Leia-se \"A & B\" Ltda","nfe":{"id":"a","chaveAcesso":"` + key + `"}}`
	if outcome(err) != "api.unavailable" || !slices.Equal(p.Calls[1:], []string{want}) {
		t.Errorf("got %v after %q", err, p.Calls)
	}
}

func TestTheAnswerToALetter(t *testing.T) {
	body := []byte(`{"id":"a-cce-1","nfe":{"id":"a","chaveAcesso":"` + key + `"}}`)
	for reply, want := range map[string]document.Answer{
		`{"protocolo":{"numero":"135"}}`:                   yes,
		`{"cStat":120,"nProt":"135"}`:                      yes,
		`{"id":"a-cce-1","tipo":"CC-e","protocolo":"135"}`: yes,
		`{"status":"Autorizada","protocolo":"135"}`:        yes,
		`{"status":"Negada","motivoStatus":"573 - x"}`:     no,
		`{"success":true,"data":{"status":"Negada"}}`:      no,
		`{"id":"a-cce-1","cStat":135}`:                     yes,
		`{"id":"a-cce-1","cStat":"573","xMotivo":"x"}`:     no,
		`{"status":"AguardandoAutorizacao"}`:               later,
	} {
		s, _ := nfe(t, "200 "+reply)
		if got, err := document.Correct(t.Context(), s.Ref("a"), body); err != nil || got.Answer != want {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
	for _, reply := range []string{
		``, `{}`, `{"success":true}`, `{"id":"a-cce-1"}`, `{"protocolo":{}}`, `{"hello":"proxy"}`,
		`{"cStat":120}`, `{"id":"a","status":"Autorizada"}`,
		`{"protocolo":"1","id":"b"}`, `{"protocolo":"1","error":"x"}`, `{"protocolo":"1","tipo":"CT-e"}`,
		`{"protocolo":"1","nfe":{"chaveAcesso":"` + otherKey + `"}}`,
	} {
		s, _ := nfe(t, "200 "+reply)
		_, err := document.Correct(t.Context(), s.Ref("a"), body)
		if err == nil || fault.From(err).Code != fault.BadReply || !fault.From(err).OutcomeUnknown {
			t.Errorf("%s: got %v", reply, err)
		}
	}
}

func TestTheAnswerToAnEvent(t *testing.T) {
	cte := doctype.Of(payload.CTe)
	for reply, want := range map[string]document.Answer{
		`200 {"event_code":"110180","n_seq":"1","protocolo":"135"}`: yes,
		`200 {"success":true,"data":{"protocolo":"135"}}`:           yes,
		`200 {"status":"Registrado","protocolo":"135"}`:             yes,
		`200 {"cStat":135}`:                             yes,
		`200 {"cStat":"631","protocolo":"135"}`:         no,
		`200 {"status":"Negada"}`:                       no,
		`200 {"status":"EmProcesso","protocolo":"135"}`: later,
		`200 `:                        unknown,
		`200 {"success":true}`:        unknown,
		`200 {"status":"Registrado"}`: unknown,
		`200 {"event_code":"110181","protocolo":"135"}`:            unknown,
		`200 {"status":"Autorizada","protocolo":{"numero":"135"}}`: unknown,
		`200 {"cStat":100,"protocolo":"135"}`:                      unknown,
		`200 {"empresaId":"8","protocolo":"135"}`:                  unknown,
		`502`: unknown,
		lost:  unknown,
	} {
		client, p := platformtest.Connect(t, reply)
		got, err := document.Register(t.Context(), client.Ref("", cte.Document, "a"), cte.EventKinds()[1], []byte(`{"x":1}`))
		if err != nil && fault.From(err).OutcomeUnknown {
			got.Answer = unknown
		}
		if got.Answer != want || !slices.Equal(p.Calls, []string{`POST /openapi/v2/empresas/7/ct-e/a/eventos/110180 {"x":1}`}) {
			t.Errorf("%s: got %v, %v after %q", reply, got.Answer, err, p.Calls)
		}
	}
}
