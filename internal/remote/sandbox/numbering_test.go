package sandbox_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// wantNumber checks a document's series and number, as "1/7", in its status and in its key.
func (r *rig) wantNumber(company, kind, id, want string) string {
	r.Helper()
	got := r.call("200", "GET", company+"/"+kind+"/"+id, "")
	key, _ := chave.Parse(got.get("chaveAcesso"))
	inKey := strings.TrimLeft(key.Fields().Series, "0") + "/" + strings.TrimLeft(key.Fields().Number, "0")
	if got.get("serie")+"/"+got.get("numero") != want || inKey != want {
		r.Errorf("%s %s: got %s, want %s", kind, id, got.text, want)
	}
	return key.String()
}

func TestNumbersFollowTheOrderOfAcceptance(t *testing.T) {
	run(t, func(r *rig) {
		const count = 200 // all decided at one instant, and so in any order
		for i := range count {
			r.issue("nf-e", fmt.Sprint("n", i))
			r.issue("nf-e", "n0")
		}
		r.settle()
		for i := range count {
			r.wantNumber(empresa, "nf-e", fmt.Sprint("n", i), fmt.Sprint("1/", i+1))
		}
	})
}

func TestEachSeriesHasItsOwnNumbers(t *testing.T) {
	run(t, func(r *rig) {
		const companies = "/openapi/v2/empresas"
		twin := companies + "/" + r.call("200", "POST", companies, `{"cnpj":"11222333000181","razaoSocial":"B"}`).get("empresaId")
		r.issue("nf-e", "a")
		r.issue("ct-e", "a")
		r.call("200", "POST", empresa+"/nf-e", `{"id":"b","serie":"002"}`)
		r.call("200", "POST", empresa+"/nf-e", `{"id":"c","serie":"1000"}`)
		r.call("200", "POST", twin+"/nf-e", `{"id":"a"}`)
		r.settle()
		r.wantNumber(empresa, "ct-e", "a", "1/1")
		r.wantNumber(empresa, "nf-e", "b", "2/1")
		r.wantNumber(empresa, "nf-e", "c", "1/2")
		if r.wantNumber(empresa, "nf-e", "a", "1/1") == r.wantNumber(twin, "nf-e", "a", "1/1") {
			r.Error("two companies have the same key")
		}
	})
}

func TestNothingLeavesAHole(t *testing.T) {
	run(t, func(r *rig) {
		r.call("200", "POST", empresa+"/nf-e", `{"id":"denied","nota":"sandbox-reject"}`)
		r.call("200", "POST", empresa+"/nf-e", `{"id":"failed","nota":"sandbox-fail"}`)
		r.call("400 list 10004002", "POST", empresa+"/nf-e", `{"id":"sandbox-flood"}`)
		r.issue("nf-e", "plain")
		r.settle()
		r.wantStatus("nf-e", "denied", "Negada")
		r.wantNumber(empresa, "nf-e", "denied", "1/1")

		for _, id := range []string{"sandbox-flood", "failed", "denied"} {
			r.issue("nf-e", id)
		}
		r.settle()
		for i, id := range []string{"denied", "plain", "sandbox-flood", "failed"} {
			if got := r.wantStatus("nf-e", id, "Autorizada"); got.get("motivoStatus") != "" {
				r.Errorf("got %s", got.text)
			}
			r.wantNumber(empresa, "nf-e", id, fmt.Sprint("1/", i+1))
		}
	})
}
