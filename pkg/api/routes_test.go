package api_test

import (
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func TestDefaultRoutes(t *testing.T) {
	want := strings.Split(strings.ReplaceAll(`echo POST /openapi/demo/echo documented
company.create POST /openapi/v2/empresas inferred
company.show GET {e} inferred
company.certificate POST {e}/certificadoDigital inferred
nfe.issue POST {e}/nf-e inferred
nfe.status GET {e}/nf-e/{id} inferred
nfe.cancel DELETE {e}/nf-e/{id} inferred
cte.issue POST {e}/ct-e assumed
cte.status GET {e}/ct-e/{id} assumed
cte.cancel DELETE {e}/ct-e/{id} assumed
dce.issue POST {e}/dc-e assumed
dce.status GET {e}/dc-e/{id} assumed
dce.cancel DELETE {e}/dc-e/{id} assumed
cte.correction POST {e}/ct-e/{id}/eventos/110110 assumed
cte.delivered POST {e}/ct-e/{id}/eventos/110180 assumed
cte.delivered_undo POST {e}/ct-e/{id}/eventos/110181 assumed
cte.undelivered POST {e}/ct-e/{id}/eventos/110190 assumed
cte.undelivered_undo POST {e}/ct-e/{id}/eventos/110191 assumed
cte.dispute POST {e}/ct-e/{id}/eventos/610110 assumed
cte.dispute_undo POST {e}/ct-e/{id}/eventos/610111 assumed
nfe.correct POST {e}/nf-e/cartaCorrecao inferred
nfe.verify_xml POST /openapi/v3/consultas/nf-e/xml assumed
nfe.verify_key GET /openapi/v3/consultas/nf-e/{chave} assumed
lookup.cnpj GET /openapi/v3/consultas/cnpj/{cnpj} assumed
lookup.cpf GET /openapi/v3/consultas/cpf/{cpf}/{nascimento} assumed
webhook.register POST /openapi/v1/webhooks assumed
emissao.register POST /v1/webhooks inferred
emissao.deliveries GET /v1/webhooks/{id}/entregas inferred
emissao.ping POST /v1/webhooks/{id}/testar documented
emissao.export GET /v1/exportacoes/{id} documented`, "{e}", "/openapi/v2/empresas/{empresaId}"), "\n")

	var got []string
	for _, r := range api.DefaultRoutes() {
		got = append(got, fmt.Sprintf("%s %s %s %s", r.Name, r.Method, r.Path, r.Grade))
		safe := strings.HasSuffix(r.Name, ".issue") || r.Name == "nfe.verify_xml" || r.Name == "webhook.register"
		if r.Idempotent != safe {
			t.Errorf("%s: Idempotent = %t", r.Name, r.Idempotent)
		}
	}
	if !slices.Equal(got, want) {
		t.Errorf("got:\n%s", strings.Join(got, "\n"))
	}
}

func TestOverride(t *testing.T) {
	for spec, want := range map[string]string{
		"GET /v9/{empresaId}/nfe/{id}": "GET /v9/7/nfe/a%2Fb&c",
		"  post   /v9/nfe/{id}.json":   "POST /v9/nfe/a%2Fb&c.json",
		"GET /v9/nfe?id={id}&full=1":   "GET /v9/nfe?id=a%2Fb%26c&full=1",
	} {
		routes := api.DefaultRoutes()
		if err := routes.Override("nfe.status", spec); err != nil {
			t.Fatalf("%s: %v", spec, err)
		}
		got := onTheWire(t, api.Config{Routes: routes}, api.Request{Route: "nfe.status", Params: api.Params{"empresaId": "7", "id": "a/b&c"}})
		if r, _ := routes.Lookup("nfe.status"); got.Method+" "+got.RequestURI != want || r.Grade != api.Configured {
			t.Errorf("%s: got %s %s, graded %s", spec, got.Method, got.RequestURI, r.Grade)
		}
	}
}

func TestBadOverride(t *testing.T) {
	routes := api.DefaultRoutes()
	for _, spec := range []string{
		"", "/nfe/{id}", "GET nfe/{id}", "GET //other.test/{id}", "GET https://other.test/{id}", "GET /nfe/{id} extra",
		"GET /nfe", "GET /nfe/{chave}", "GET /nfe/{id}/{other}", "GET /nfe/{id}/{", "G3T /nfe/{id}",
	} {
		if err := routes.Override("nfe.status", spec); !errors.Is(err, api.ErrRouteSpec) {
			t.Errorf("%q: got %v", spec, err)
		}
	}
	if err := routes.Override("nfe.state", "GET /nfe/{id}"); !errors.Is(err, api.ErrUnknownRoute) {
		t.Errorf("an unknown name: got %v", err)
	}
	if !slices.Equal(routes, api.DefaultRoutes()) {
		t.Error("a refused override changed the table")
	}
}

func TestAnIDStaysInItsSegment(t *testing.T) {
	client, _ := scripted(t, api.Config{})
	pieces := rapid.OneOf(
		rapid.SampledFrom([]string{"/", ".", "..", "?", "#", "%", "%2F", `\`, " ", ";", "{empresaId}", "\r\n", "\xff"}), rapid.StringN(1, 3, -1),
	)
	rapid.Check(t, func(t *rapid.T) {
		id := strings.Join(rapid.SliceOfN(pieces, 0, 4).Draw(t, "id"), "")
		request, _, err := client.Prepare(t.Context(), api.Request{Route: "nfe.status", Params: api.Params{"empresaId": "7", "id": id}})
		if refuse := id == "" || id == "." || id == ".."; refuse || err != nil {
			if !refuse || !errors.Is(err, api.ErrParameter) {
				t.Fatalf("got %v", err)
			}
			return
		}
		segment, inRoute := strings.CutPrefix(request.URL.String(), "https://api.test/openapi/v2/empresas/7/nf-e/")
		if decoded, _ := url.PathUnescape(segment); !inRoute || decoded != id || strings.ContainsAny(segment, `/?#;\`) {
			t.Fatalf("got %s", request.URL)
		}
	})
}
