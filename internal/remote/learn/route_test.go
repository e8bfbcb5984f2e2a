package learn_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const chave = "35261111222333000181550010000012341482913047"

// calls reads "GET /a; POST /b".
func calls(lines string) []learn.Request {
	var requests []learn.Request
	for line := range strings.SplitSeq(lines, "; ") {
		method, target, _ := strings.Cut(line, " ")
		r := usualVendor("secret").request(method, target, "")
		r.Header.Set("Authorization", "Bearer theirs")
		requests = append(requests, r)
	}
	return requests
}

func describe(p learn.Proposal) string {
	return strings.Join(strings.Fields(fmt.Sprint(p.Spec, " ", p.Doubt, " ", strings.Join(p.Dropped, " "))), " ")
}

func TestRoute(t *testing.T) {
	routes := api.DefaultRoutes()
	if err := routes.Override("cte.status", "GET /ct/{id}"); err != nil {
		t.Fatal(err)
	}
	for _, test := range []struct{ name, values, requests, want string }{
		{"nfe.status", "p-1", "GET /v3/companies/7001/notas/p-1", "GET /v3/companies/{empresaId}/notas/{id}"},
		{"nfe.status", "a/ç", "GET /notas/a%2f%C3%A7.json", "GET /notas/{id}.json"},
		{"nfe.status", "p-1", "GET /notas?empresa=7001&ref=p-1&full=1", "GET /notas?empresa={empresaId}&ref={id}&full=1"},
		{"nfe.status", "1", "GET /v1/7001/notas/1/", "GET /v1/{empresaId}/notas/{id}/"},
		{"nfe.status", "p-1", "POST /echo; DELETE /n/p-1; GET /n/p-1; GET /n/p-1", "GET /n/{id}"},
		{"nfe.cancel", "p-1", "POST /2026-01-31/n/p-1/cancelar", "POST /2026-01-31/n/{id}/cancelar"},
		{"nfe.issue", "", "POST /api/2/notas:emitir", "POST /api/2/notas:emitir"},
		{"nfe.issue", "", "POST /e/7001/notas", "POST /e/{empresaId}/notas"},
		{"nfe.verify_key", "", "GET /k/" + chave, "GET /k/{chave}"},
		{"lookup.cpf", "", "GET /p/31011990?n=12345678909", "GET /p/{nascimento}?n={cpf}"},

		{"nfe.status", "p-1", "GET /n/p-12", "no_value"},
		{"nfe.status", "", "GET /n/p-1", "no_value"},
		{"nfe.status", "p-1", "GET /n/p-1/p-1", "repeated"},
		{"nfe.status", "7001", "GET /n/7001", "repeated"},
		{"nfe.status", "p-1", "DELETE /n/p-1", "other_method"},
		{"nfe.cancel", "p-1", "GET /n/p-1", "other_method"},
		{"nfe.status", "p-1", "GET /empresas/8/n/p-1", "other_company"},
		{"nfe.status", "p-1", "GET /n/p-1?empresaId=8", "other_company"},
		{"nfe.status", "p-1", "GET /n/p-1; GET /n/p-1/full", "GET /n/{id} many_paths"},
		{"nfe.status", "p-1", "GET /ct/p-1", "GET /ct/{id} many_routes"},
		{"nfe.status", "p-1", "GET /e/8/n/p-1", "opaque"},
		{"nfe.status", "p-1", "GET //n/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /{x}/p-1", "opaque"},

		// An address that is for something else.
		{"nfe.status", "p-1", "POST /nf-e/p-1/cancelar", "other_action"},
		{"nfe.status", "p-1", "GET /cancelarNota/p-1", "other_action"},
		{"nfe.status", "p-1", "GET /n/p-1?acao=cancelar", "other_action"},
		{"nfe.status", "p-1", "POST /n/p-1/reenviar", "other_action"},
		{"nfe.status", "p-1", "GET /n/p-1/xml", "other_action"},
		{"nfe.cancel", "p-1", "POST /n/consultar/p-1", "other_action"},
		{"nfe.issue", "", "POST /nfe/carta-correcao", "other_action"},
		{"nfe.cancel", "p-1", "DELETE /e/7001/ct-e/p-1", "other_document"},
		{"nfe.cancel", "p-1", "POST /nfe-api/cancelarCTe/p-1", "other_document"},
		{"nfe.status", "p-1", "GET /n/p-1?tipo=NFS-e", "other_document"},
		{"dce.issue", "", "POST /NFes", "other_document"},
		{"nfe.cancel", "p-1", "DELETE /ct-e/p-1?formato=nfe", "other_document"},
		{"nfe.cancel", "p-1", "DELETE /cancelarcte/p-1", "other_document"},
		{"nfe.status", "p-1", "GET /CTEConsulta/p-1", "other_document"},
		{"nfe.status", "p-1", "GET /NFECancelamento/p-1", "other_action"},
		{"nfe.status", "p-1", "GET /n/p-1/solicitarcancelamento", "other_action"},
		{"nfe.status", "p-1", "GET /nfeemitir/p-1", "other_action"},
		{"nfe.status", "p-1", "GET /consultarnfe/p-1", "GET /consultarnfe/{id}"},
		{"nfe.status", "p-1", "POST /emissao/protected/nf-e/p-1/consulta", "POST /emissao/protected/nf-e/{id}/consulta"},
		{"nfe.verify_xml", "", "POST /consultas/nf-e/xml", "POST /consultas/nf-e/xml"},
		{"cte.dispute_undo", "p-1", "POST /cte/p-1/eventos/610111", "POST /cte/{id}/eventos/610111"},
		{"cte.dispute", "p-1", "POST /cte/p-1/eventos/610111", "opaque"},

		// One document's id, which every call would then carry.
		{"nfe.issue", "", "POST /nfe?ref=pedido-1", "query_value"},
		{"nfe.issue", "", "POST /nfe?r=pedido-1", "query_value"},
		{"nfe.issue", "", "POST /nfe?r=pedido-12345", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?numero=7", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?externalId=abc", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?orderid=abc", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?doc=1", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?venda=42", "query_value"},
		{"nfe.status", "p-1", "GET /n/p-1?full=1&versao=2", "GET /n/{id}?full=1&versao=2"},
		{"nfe.issue", "", "POST /nfe/pedido-1", "opaque"},
		{"nfe.issue", "", "POST /api-v2/nfe?version=v1.1", "POST /api-v2/nfe?version=v1.1"},

		// No secret becomes part of a route.
		{"nfe.status", "p-1", "GET /example-secret/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /example%2Dsecret/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /k-theirs/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /token/abc/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /9f86d081884c/p-1", "opaque"},
		{"nfe.status", "p-1", "GET /n/p-1?a=example-secret&senha=abc&t=1798200000&v=2", "GET /n/{id}?v=2 a senha t"},
		{"nfe.status", "p-1", "GET /n/p-1?theirs&example-secret=1", "GET /n/{id} [redacted] [redacted]"},
	} {
		route, _ := routes.Lookup(test.name)
		got := learn.Route(calls(test.requests), account(), routes, route, strings.Fields(test.values))
		if describe(got) != test.want {
			t.Errorf("%s from %s: got %q, want %q", test.name, test.requests, describe(got), test.want)
		}
	}
}

func TestARouteLeavesOutTheBasePath(t *testing.T) {
	a := account()
	a.BasePath = "/gate/"
	routes := api.DefaultRoutes()
	route, _ := routes.Lookup("nfe.status")
	for requests, want := range map[string]string{"GET /gate/n/p-1": "GET /n/{id}", "GET /gateway/n/p-1": "outside_base"} {
		if got := describe(learn.Route(calls(requests), a, routes, route, []string{"p-1"})); got != want {
			t.Errorf("%s: got %q, want %q", requests, got, want)
		}
	}
}

func TestPropose(t *testing.T) {
	for _, test := range []struct{ requests, ids, want string }{
		{"GET /v3/e/7001/NFe/p-1; GET /v3/e/7001/NFe/p-2", "", "nfe.status GET /v3/e/{empresaId}/NFe/{id}"},
		{"DELETE /ctes/9; POST /dc_e", "", "cte.cancel DELETE /ctes/{id}; dce.issue POST /dc_e"},
		{"GET /v3/empresas/7001", "", "company.show GET /v3/empresas/{empresaId}"},
		{"POST /nfe/carta-correcao", "", "nfe.correct POST /nfe/carta-correcao"},
		{"GET /cnpj/11222333000181", "", "lookup.cnpj GET /cnpj/{cnpj}"},
		{"POST /cte/f-1/eventos/110180; POST /v1/webhooks", "", "cte.delivered POST /cte/{id}/eventos/110180; webhook.register POST /v1/webhooks"},
		{"GET /nfe/abc", "abc", "nfe.status GET /nfe/{id}"},

		{"GET /nfe/lista", "", "nfe.status GET /nfe/{id} guessed_id"},
		{"GET /nfe/p-1?key=abc", "", "nfe.status GET /nfe/{id} lost_query key"},
		{"GET /nfe/" + chave, "", "nfe.status GET /nfe/{id} many_routes; nfe.verify_key GET /nfe/{chave} many_routes"},
		{"GET /a/nfe/1; GET /b/nfe/1; GET /a/nfe/2", "", "nfe.status GET /a/nfe/{id} many_paths; nfe.status GET /b/nfe/{id} many_paths"},
		{"GET /empresas/8/nfe/1", "", "nfe.status other_company"},
		{"GET /nfe/p-1/xml; GET /notas/p-1; POST /cte/xml; GET /nfe/; GET /empresas/8", "", ""},
	} {
		var got []string
		for _, p := range learn.Propose(calls(test.requests), account(), strings.Fields(test.ids)) {
			got = append(got, p.Name+" "+describe(p))
		}
		if strings.Join(got, "; ") != test.want {
			t.Errorf("%s: got %q, want %q", test.requests, got, test.want)
		}
	}
}

func TestWhatWasNotAcceptedTeachesNothing(t *testing.T) {
	answered := func(status int, words, target string) learn.Request {
		r := usualVendor(words).request("GET", target, "")
		r.Status = status
		return r
	}
	const right, wrong = "secret target timestamp", "timestamp secret"
	for name, tt := range map[string]struct {
		requests []learn.Request
		problem  learn.Problem
		want     string
	}{
		"401":           {[]learn.Request{answered(401, wrong, "/nfe/1")}, learn.AllRefused, ""},
		"404":           {[]learn.Request{answered(404, right, "/nfe/1")}, "", ""},
		"500":           {[]learn.Request{answered(500, right, "/nfe/1")}, "", ""},
		"401, then 200": {[]learn.Request{answered(401, wrong, "/a/nfe/1"), answered(200, right, "/b/nfe/1")}, "", "GET /b/nfe/{id}"},
		"200, then 404": {[]learn.Request{answered(200, right, "/a/nfe/1"), answered(404, right, "/b/nfe/1")}, "", "GET /a/nfe/{id}"},
		"404, then 200": {[]learn.Request{answered(404, right, "/nfe/1"), answered(200, right, "/nfe/1")}, "", "GET /nfe/{id}"},
	} {
		for _, route := range []string{"", "nfe.status"} {
			study := learn.Study{Account: account(), Recipe: sign.DefaultRecipe(), Routes: api.DefaultRoutes(), Route: route, Values: []string{"1"}}
			lesson := study.Of(tt.requests)
			var saved string
			for _, p := range lesson.Certain() {
				saved += p.Spec
			}
			if lesson.Problem != tt.problem || saved != tt.want || lesson.OK != (saved != "" || route == "" && tt.problem == "") {
				t.Errorf("%s, for the route %q: got %+v", name, route, lesson)
			}
		}
	}
}
