package document_test

import (
	"context"
	"slices"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

func TestIssueResendsAndNeverQueries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, lost, "200")
		got, err := issue(t.Context(), s)
		call := "POST " + invoices + ` {"id":"a","ambienteEmissao":"Producao"}`
		if err != nil || !got.Accepted || !slices.Equal(p.Calls, []string{call, call}) {
			t.Errorf("got %v after %q", err, p.Calls)
		}
	})
}

func TestCancelIsSentOnce(t *testing.T) {
	s, p := nfe(t, lost, "200")
	_, err := only(t.Context(), s.Cancelling(nil), s.Ref("a/b"))
	if outcome(err) != "api.network" || !slices.Equal(p.Calls, []string{"DELETE " + invoices + "/a%2Fb"}) {
		t.Errorf("got %v after %q", err, p.Calls)
	}
}

func TestARequestThatMayHaveArrivedSaysSo(t *testing.T) {
	for replies, unknown := range map[string]bool{
		"400": false, "401": false, "429": false, "429,400": false,
		"lost": true, "502": true, "lost,401": true, "lost,400": true, "502,429": true, "200,401": true, "200,500": true,
		`200 {"id":"b"}`: true,
	} {
		synctest.Test(t, func(t *testing.T) {
			s, _ := waiting(t, strings.Split(replies, ",")...)
			_, err := issue(t.Context(), s)
			if err == nil || fault.From(err).OutcomeUnknown != unknown {
				t.Errorf("%s: got %#v", replies, err)
			}
		})
	}
}

func TestNotWaitingStillHearsOfARefusal(t *testing.T) {
	s, _ := nfe(t, `200 {"status":"Negada"}`, `200 {"status":"CancelamentoNegado"}`)
	for _, request := range []func(context.Context, document.Service) (document.Outcome, error){issue, cancel} {
		got, err := request(t.Context(), s)
		if err != nil || got.Accepted || got.Answer != no {
			t.Errorf("got %+v, %v", got, err)
		}
	}
}

func TestAStatusMustAgreeWithTheRequest(t *testing.T) {
	const (
		denied, cancelled = `200 {"status":"Negada"}`, `200 {"status":"Cancelada"}`
		inTest, inReal    = `200 {"status":"Autorizada","ambienteEmissao":"Homologacao"}`, `200 {"status":"Autorizada","ambienteEmissao":"Producao"}`
		disagree          = "document.disagree"
	)
	keyed := func(key string) string { return `200 {"status":"Autorizada","chaveAcesso":"` + key + `"}` }
	for _, test := range []struct {
		name    string
		request func(context.Context, document.Service) (document.Outcome, error)
		replies []string
		want    document.Answer
		err     string
	}{
		{"an old authorization", issue, []string{denied, authorized}, later, disagree},
		{"an old authorization, once", issue, []string{denied, authorized, denied}, no, ""},
		{"an old denial", issue, []string{authorized, denied}, later, disagree},
		{"an old denial, once", issue, []string{authorized, denied, authorized}, yes, ""},
		{"an old denial, then silence", issue, []string{authorized, denied, silent}, later, disagree},
		{"another key", issue, []string{keyed(key), keyed(otherKey)}, later, disagree},
		{"denied, and never stored", issue, []string{denied, notFound}, no, ""},
		{"a complaint", issue, []string{`200 {"error":"quota exceeded"}`, authorized}, later, "api.no_clear_yes"},
		{"a denial with its errors", issue, []string{`200 {"status":"Negada","erros":["x"]}`, denied}, no, ""},
		{"the test's status", issue, []string{"200", inTest}, later, "document.other_environment"},
		{"the test's status, once", issue, []string{"200", inTest, inReal}, yes, ""},
		{"the test's answer", issue, []string{inTest, inReal}, later, "document.other_environment"},
		{"an old refusal to cancel, once", cancel, []string{cancelled, `200 {"status":"CancelamentoNegado"}`, cancelled}, yes, ""},
		{"a complaint on cancelling", cancel, []string{`200 {"ok":false}`, cancelled}, later, "api.no_clear_yes"},
	} {
		synctest.Test(t, func(t *testing.T) {
			s, _ := waiting(t, test.replies...)
			got, err := test.request(t.Context(), s)
			if got.Answer != test.want || outcome(err) != test.err || err != nil && !fault.From(err).OutcomeUnknown {
				t.Errorf("%s: got %v, %v", test.name, got.Answer, err)
			}
		})
	}
}

func TestStatus(t *testing.T) {
	const missing, other = "api.missing_field", "api.other_subject"
	for reply, want := range map[string]string{
		authorized:                       "",
		"200 \ufeff" + `{"status":"Oi"}`: "",
		notFound:                         "api.refused",
		"200":                            missing,
		`200 {"situacao":"Autorizada"}`:  missing,
		`200 {"success":true,"data":{}}`: missing,

		`200 {"status":"Autorizada","cStat":120}`:                      "",
		`200 {"status":"Autorizada","motivoStatus":"150 - x"}`:         "",
		`200 {"status":"CancelamentoNegado","motivoStatus":"501 - x"}`: "",
		`200 {"status":"Autorizada","cStat":"539"}`:                    "api.no_clear_yes",
		`200 {"status":"Autorizada","motivoStatus":"110 - x"}`:         "api.no_clear_yes",
		`200 {"status":"Autorizada","protocolo":{"cStat":302}}`:        "api.no_clear_yes",

		`200 {"status":"Autorizada","id":"a","tipo":"NFe","empresaId":7,"chaveAcesso":"` + key + `"}`: "",
		`200 {"status":"Autorizada","id":null,"tipo":"","chaveAcesso":"3526..."}`:                     "",
		`200 {"nfeStatus":"Autorizada","nfeId":"a"}`:                                                  "",
		`200 {"status":"Autorizada","id":"b"}`:                                                        other,
		`200 {"status":"Autorizada","id":"A"}`:                                                        other,
		`200 {"status":"Autorizada","id":"b","id":"a"}`:                                               other,
		`200 {"status":"Autorizada","data":{"id":"b"}}`:                                               other,
		`200 {"nfeStatus":"Autorizada","nfeId":"b"}`:                                                  other,
		`200 {"cteStatus":"Autorizada","cteId":"a"}`:                                                  other,
		`200 {"status":"Autorizada","tipo":"CT-e"}`:                                                   other,
		`200 {"status":"Autorizada","tipo":"NFS-e"}`:                                                  other,
		`200 {"status":"Autorizada","empresaId":"8"}`:                                                 other,
		`200 {"status":"Autorizada","chaveAcesso":"` + cteKey + `"}`:                                  other,
		`200 {"status":"Autorizada","code":10015004,"message":"x"}`:                                   "api.refused",
	} {
		s, _ := nfe(t, reply)
		got, err := status(t.Context(), s)
		if outcome(err) != want || err == nil && (got.Status.ID != "a" || got.Status.Document != "NF-e") || err != nil && got.Answer == yes {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
}
