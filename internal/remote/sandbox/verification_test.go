package sandbox_test

import (
	"testing"
	"time"
)

const thirdPartyKey = "35241204893402000113650010000117691017244265"

func (r *rig) submit(want, note string, headers ...string) {
	r.Helper()
	xml := `<NFe><infNFe Id="NFe` + thirdPartyKey + `"><infCpl>` + note + `</infCpl></infNFe></NFe>`
	if got := r.call("200", "POST", consulta+"/nf-e/xml", xml, headers...); got.get("validationStatus") != want {
		r.Errorf("got %s, want %s", got.text, want)
	}
}

func (r *rig) wantVerdict(key, want string) {
	r.Helper()
	if got := r.call("200", "GET", consulta+"/nf-e/"+key, ""); got.get("validationStatus") != want {
		r.Errorf("got %s, want %s", got.text, want)
	}
}

func TestVerdicts(t *testing.T) {
	for note, want := range map[string]string{"": "VALIDATED", "sandbox-reject": "REJECTED", "sandbox-fail": "VALIDATION_ERROR"} {
		run(t, func(r *rig) {
			r.register("/", "")
			r.call("400 object 10015004", "GET", consulta+"/nf-e/"+thirdPartyKey, "")
			r.submit("PENDING", note)
			r.submit("PENDING", note)
			got := r.settle()
			if len(got) != 1 || got[0].body.Get("data.validationStatus").Str != want || got[0].body.Get("data.reason").Exists() != (note != "") {
				r.Errorf("%s: got %v", want, got)
			}
			r.wantVerdict(thirdPartyKey, want)
		})
	}
}

func TestVerdictIsReusedForADayUnlessForced(t *testing.T) {
	run(t, func(r *rig) {
		r.submit("PENDING", "sandbox-fail")
		r.settle()
		r.submit("PENDING", "sandbox-fail", "forceRevalidate", "true")
		r.pass(23 * time.Hour)
		r.submit("VALIDATED", "")
		r.pass(2 * time.Hour)
		r.submit("PENDING", "")
	})
}

func TestVerifyingItsOwnInvoice(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.settle()
		key := r.wantStatus("nf-e", "a", "Autorizada").get("chaveAcesso")
		r.wantVerdict(key, "VALIDATED")
		r.cancel("nf-e", "a")
		r.wantVerdict(key, "REJECTED")
	})
}
