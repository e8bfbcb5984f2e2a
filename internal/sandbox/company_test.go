package sandbox_test

import (
	"os"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/cert"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestNewCompany(t *testing.T) {
	run(t, func(r *rig) {
		const companies = "/openapi/v2/empresas"
		r.call("400 list GW001", "POST", companies, `{"cnpj":"11444777000161","razaoSocial":"Loja","endereco":{"uf":"XX"}}`)
		r.call("400 list "+own, "POST", companies, `{"cnpj":"11444777000160","razaoSocial":"Loja"}`)
		created := companies + "/" + r.call("200", "POST", companies, `{"cnpj":"12.ABC.345/01DE-35","razaoSocial":"Loja","endereco":{"uf":"PR"}}`).get("empresaId")

		r.call("200", "POST", created+"/nf-e", `{"id":"a"}`)
		r.settle()
		r.call("404 list NFe0001", "GET", empresa+"/nf-e/a", "")
		r.call("404 list NFe0001", "GET", created+"/ct-e/a", "")
		if got := r.call("200", "GET", created+"/nf-e/a", ""); !strings.Contains(got.get("chaveAcesso"), "12ABC34501DE35") {
			r.Errorf("the key is not the company's: %s", got.text)
		}
	})
}

func TestCertificate(t *testing.T) {
	data, err := os.ReadFile("../cert/testdata/legacy.pfx")
	if err != nil {
		t.Fatal(err)
	}
	run(t, func(r *rig) {
		const target = empresa + "/certificadoDigital"
		ofNoBody := signed("POST", target, "", unix(0)).Header.Get("sign")
		for password, want := range map[string]string{"example-password": "200", "wrong": "400 list CER0005"} {
			body, contentType := cert.Form(data, sign.NewSecret(password))
			r.call(want, "POST", target, string(body), "Content-Type", contentType, "sign", ofNoBody)
		}
		r.call("400 list "+own, "POST", target, "{}")
		if got := r.call("200", "GET", empresa, ""); got.get("certificadoVenceEm") != "2075-01-01T00:00:00Z" {
			r.Errorf("got %s", got.text)
		}
	})
}

func TestLookupsTakeBareNumbers(t *testing.T) {
	run(t, func(r *rig) {
		r.call("200", "GET", consulta+"/cnpj/11444777000161", "")
		r.call("200", "GET", consulta+"/cpf/12345678909/31121990", "")
		r.call("400 object "+own, "GET", consulta+"/cpf/123.456.789-09/31121990", "")
		r.call("400 object "+own, "GET", consulta+"/cpf/12345678909/19901231", "")
	})
}
