package document_test

import (
	"slices"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/internal/document"
)

func TestVerifySubmitsOnceThenAsksByKey(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s, p := nfe(t, "202 \n", `200 {"validationStatus":"PENDING"}`, `200 {"validationStatus":"REJECTED","status":"Autorizada"}`)
		got, err := s.Verify(t.Context(), document.Inquiry{Chave: "K", XML: []byte("<NFe>\r\n</NFe>"), Force: true, Wait: true})
		const route = "/openapi/v3/consultas/nf-e/"
		if err != nil || got.Verdict != "REJECTED" || got.Chave != "K" ||
			!slices.Equal(p.calls, []string{"POST " + route + "xml <NFe>\r\n</NFe>", "GET " + route + "K", "GET " + route + "K"}) {
			t.Fatalf("got %+v, %v after %q", got, err, p.calls)
		}
		const force = "forceRevalidate"
		for i, header := range p.headers {
			if forced := slices.Equal(map[string][]string(header)[force], []string{"true"}); forced != (i == 0) {
				t.Errorf("call %d has the headers %v", i+1, header)
			}
		}
	})
}

func TestAStatusIsNoVerdict(t *testing.T) {
	for reply, want := range map[string]string{authorized: "", `200 {"chaveAcesso":"K"}`: "", `200 {"ok":true}`: "api.missing_field"} {
		s, _ := nfe(t, reply)
		if got, err := s.Verify(t.Context(), document.Inquiry{Chave: "K"}); outcome(err) != want || document.Validated(got) != document.Pending {
			t.Errorf("%s: got %+v, %v", reply, got, err)
		}
	}
}
