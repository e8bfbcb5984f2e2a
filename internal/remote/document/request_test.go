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
		call := "POST " + invoices + ` {"id":"a"}`
		if err != nil || !got.Accepted || !slices.Equal(p.calls, []string{call, call}) {
			t.Errorf("got %v after %q", err, p.calls)
		}
	})
}

func TestCancelIsSentOnce(t *testing.T) {
	s, p := nfe(t, lost, "200")
	_, err := only(t.Context(), s.Cancelling(nil), "a/b")
	if outcome(err) != "api.network" || !slices.Equal(p.calls, []string{"DELETE " + invoices + "/a%2Fb"}) {
		t.Errorf("got %v after %q", err, p.calls)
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

func TestStatus(t *testing.T) {
	const missing, other = "api.missing_field", "api.other_subject"
	for reply, want := range map[string]string{
		authorized:                       "",
		"200 \ufeff" + `{"status":"Oi"}`: "",
		notFound:                         "api.refused",
		"200":                            missing,
		`200 {"situacao":"Autorizada"}`:  missing,
		`200 {"success":true,"data":{}}`: missing,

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
