package document_test

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func TestVerifySubmitsOnceThenAsksByKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := waiting(t, "202 \n", `200 {"validationStatus":"PENDING"}`, `200 {"validationStatus":"REJECTED","status":"Autorizada"}`)
		got, err := s.Verify(t.Context(), document.Inquiry{Chave: "K", XML: []byte("<NFe>\r\n</NFe>"), Terms: document.Terms{Force: true}})
		const route = "/openapi/v3/consultas/nf-e/"
		if err != nil || got.Status.Verdict != "REJECTED" || got.Status.Chave != "K" ||
			!slices.Equal(p.Calls, []string{"POST " + route + "xml <NFe>\r\n</NFe>", "GET " + route + "K", "GET " + route + "K"}) {
			t.Fatalf("got %+v, %v after %q", got, err, p.Calls)
		}
		const force = "forceRevalidate"
		for i, header := range p.Headers {
			if forced := slices.Equal(map[string][]string(header)[force], []string{"true"}); forced != (i == 0) {
				t.Errorf("call %d has the headers %v", i+1, header)
			}
		}
	})
}

func TestAStatusIsNoVerdict(t *testing.T) {
	for reply, want := range map[string]string{
		authorized:                "",
		`200 {"chaveAcesso":"K"}`: "",
		`200 {"validationStatus":"VALIDATED","cStat":"101"}`: "api.no_clear_yes",
		`200 {"ok":true}`: "api.missing_field",
		`200 {"validationStatus":"VALIDATED","chaveAcesso":"L"}`:                                                  "api.other_subject",
		`200 {"validationStatus":"VALIDATED","tipo":"CT-e"}`:                                                      "api.other_subject",
		`200 {"event_type":"invoice.verify.completed","data":{"validationStatus":"VALIDATED","chaveAcesso":"L"}}`: "api.other_subject",
	} {
		s, _ := nfe(t, reply)
		if got, err := s.Verify(t.Context(), document.Inquiry{Chave: "K"}); outcome(err) != want || got.Answer != document.Pending {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
}

func TestXMLIsSentAgainUnlessForced(t *testing.T) {
	for force, calls := range map[bool]int{false: 2, true: 1} {
		synctest.Test(t, func(t *testing.T) {
			s, p := nfe(t, lost, `200 {"validationStatus":"VALIDATED"}`)
			_, err := s.Verify(t.Context(), document.Inquiry{Chave: "K", XML: []byte("<NFe/>"), Terms: document.Terms{Force: force}})
			if len(p.Calls) != calls || (err != nil) != force || force && !fault.From(err).OutcomeUnknown {
				t.Errorf("force is %v: got %v after %q", force, err, p.Calls)
			}
		})
	}
}

func TestATestInvoiceDoesNotPass(t *testing.T) {
	for _, test := range []struct {
		inXML, inReply payload.Environment
		production     bool
		want           document.Answer
	}{
		{"Homologacao", "", true, no},
		{"Homologacao", "Producao", true, no},
		{"Producao", "Homologacao", true, no},
		{"Producao", "", true, yes},
		{"Homologacao", "", false, yes},
	} {
		s, _ := nfe(t, `200 {"validationStatus":"VALIDATED","cStat":"120","ambienteEmissao":"`+string(test.inReply)+`"}`)
		q := document.Inquiry{Terms: document.Terms{Production: test.production}, Chave: "K", XML: []byte("<NFe/>"), Environment: test.inXML}
		got, err := s.Verify(t.Context(), q)
		if err != nil || got.Answer != test.want || got.OnlyATest != (test.want == no) {
			t.Errorf("%+v: got %+v, %v", test, got, err)
		}
	}
}
