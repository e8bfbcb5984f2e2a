package sandbox_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
)

func strict(c *sandbox.Config) { c.Strict = true }

func TestStrictRejectsWithThePredictedCode(t *testing.T) {
	sample, _ := lint.Sample("consumer")
	run(t, func(r *rig) {
		r.call("200", "POST", empresa+"/nf-e", strings.Replace(string(sample), "09012100", "09", 1))
		r.issue("ct-e", "a")
		r.settle()
		reason := r.wantStatus("nf-e", "pedido-42", "Negada").get("motivoStatus")
		if !strings.HasPrefix(reason, "777 - Rejeição: itens.0.ncm: ") || !strings.HasSuffix(reason, " [nItem:1]") {
			r.Errorf("got %s", reason)
		}
		r.wantStatus("ct-e", "a", "Autorizada")

		withWarning := strings.Replace(string(sample), "enviarPorEmail", "enviar", 1)
		r.call("200", "POST", empresa+"/nf-e", withWarning)
		r.settle()
		r.wantStatus("nf-e", "pedido-42", "Autorizada")
	}, strict)
}

func TestStrictKnowsTheCompanysRegime(t *testing.T) {
	sample, _ := lint.Sample("consumer")
	for simples, want := range map[string]string{"true": "Autorizada ", "false": "Negada 591"} {
		run(t, func(r *rig) {
			const companies = "/openapi/v2/empresas"
			body := `{"cnpj":"11444777000161","razaoSocial":"Loja","optanteSimplesNacional":` + simples + `}`
			invoices := companies + "/" + r.call("200", "POST", companies, body).get("empresaId") + "/nf-e"
			r.call("200", "POST", invoices, string(sample))
			r.settle()
			got := r.call("200", "GET", invoices+"/pedido-42", "")
			if !strings.HasPrefix(got.get("status")+" "+got.get("motivoStatus"), want) {
				r.Errorf("got %s, want %s", got.text, want)
			}
		}, strict)
	}
}
