package sandbox_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

const pending = "AguardandoAutorizacao"

func TestLifeCycle(t *testing.T) {
	for kind, model := range map[string]string{"nf-e": "55", "ct-e": "57", "dc-e": "99"} {
		run(t, func(r *rig) {
			r.issue(kind, "a")
			r.wantStatus(kind, "a", pending)
			r.call("400 list "+own, "DELETE", empresa+"/"+kind+"/a", "")
			r.settle()
			authorized := r.wantStatus(kind, "a", "Autorizada")
			if key, err := chave.Parse(authorized.get("chaveAcesso")); err != nil || key.Fields().Model != model {
				r.Errorf("%s: got %s, %v", kind, authorized.text, err)
			}

			r.cancel(kind, "a")
			if kind != "nf-e" { // whose cancellation the call itself confirms
				r.wantStatus(kind, "a", "EmProcessoDeCancelamento")
				r.settle()
			}
			cancelled := r.wantStatus(kind, "a", "Cancelada")
			for _, field := range []string{"dataAutorizacao", "protocolo.numero"} {
				if replaced := cancelled.get(field) != authorized.get(field); replaced != (kind == "dc-e") {
					r.Errorf("%s: only a DC-e takes the cancellation's %s: %s", kind, field, cancelled.text)
				}
			}
		})
	}
}

func TestTheSameIDAgain(t *testing.T) {
	const (
		first     = `{"id":"a","cliente":{"nome":"A"},"nota":"%s"}`
		respelled = `{"nota": "%s", "id": "a", "cliente": {"nome": "\u0041"}}`
		otherNote = `{"id":"a","cliente":{"nome":"A"},"nota":"mended%.0s"}`
		otherName = `{"id":"a","cliente":{"nome":"B"},"nota":"mended%.0s"}`
	)
	for _, test := range []struct{ kind, trigger, again, answer, status string }{
		{"nf-e", "", respelled, "200", "Autorizada"},
		{"nf-e", "", otherNote, "200", "Autorizada"},
		{"nf-e", "", otherName, "400 list 10004032", "Autorizada"},
		{"nf-e", "sandbox-stall", otherName, "400 list 10004032", pending},
		{"nf-e", "sandbox-reject", otherName, "200", pending},
		{"ct-e", "", respelled, "200", "Autorizada"},
		{"ct-e", "", otherNote, "400 list 10017030", "Autorizada"},
		{"ct-e", "sandbox-reject", respelled, "200", "Negada"},
		{"ct-e", "sandbox-reject", otherNote, "400 list 10017030", "Negada"},
		{"ct-e", "sandbox-fail", otherNote, "200", pending},
		{"dc-e", "", respelled, "200", "Autorizada"},
		{"dc-e", "", otherNote, "400 list 10019030", "Autorizada"},
		{"dc-e", "sandbox-fail", otherNote, "200", pending},
	} {
		run(t, func(r *rig) {
			r.call("200", "POST", empresa+"/"+test.kind, fmt.Sprintf(first, test.trigger))
			r.settle()
			r.call(test.answer, "POST", empresa+"/"+test.kind, fmt.Sprintf(test.again, test.trigger))
			r.wantStatus(test.kind, "a", test.status)
		})
	}
}

func TestTriggersThatSpringOnce(t *testing.T) {
	run(t, func(r *rig) {
		if got := r.call("429 envelope 10009006", "POST", empresa+"/nf-e", `{"id":"sandbox-throttle"}`); got.header.Get("Retry-After") != "1" {
			r.Errorf("got the headers %v", got.header)
		}
		r.call("404 list NFe0001", "GET", empresa+"/nf-e/sandbox-throttle", "")
		r.issue("nf-e", "sandbox-throttle")

		r.call("0", "POST", empresa+"/nf-e", `{"id":"sandbox-lose"}`)
		r.wantStatus("nf-e", "sandbox-lose", pending)
		r.issue("nf-e", "sandbox-lose")
	})
}

func TestStall(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("dc-e", "a-sandbox-stall")
		r.pass(24 * time.Hour)
		r.wantStatus("dc-e", "a-sandbox-stall", pending)
	})
}

func TestCorrectionLetters(t *testing.T) {
	run(t, func(r *rig) {
		send := func(want, invoice, environment string, sequence int) reply {
			r.Helper()
			return r.call(want, "POST", empresa+"/nf-e/cartaCorrecao",
				fmt.Sprintf(`{"id":"c","ambienteEmissao":%q,"numero":%d,"correcao":"Leia-se Rua São João","nfe":{"id":%q}}`, environment, sequence, invoice))
		}
		r.issue("nf-e", "a")
		send("400 list "+own, "a", "Homologacao", 1) // not authorized yet
		r.settle()
		r.register("/", "")
		send("404 list NFe0001", "b", "Homologacao", 1)
		send("400 list "+own, "a", "Producao", 1)
		send("400 list "+own, "a", "Homologacao", 2)
		send("200", "a", "Homologacao", 1)
		send("400 list "+own, "a", "Homologacao", 1)
		if got := send("200", "a", "Homologacao", 2); got.get("protocolo") == "" || len(r.settle()) > 0 {
			r.Errorf("got %s, want a protocol and no callback", got.text)
		}
	})
}

func TestALetterNamesItsInvoiceByKey(t *testing.T) {
	run(t, func(r *rig) {
		send := func(want string, sequence int, invoice string) {
			r.Helper()
			const letter = `{"id":"c","ambienteEmissao":"Homologacao","numero":%d,"correcao":"Leia-se Rua São João","nfe":{%s}}`
			r.call(want, "POST", empresa+"/nf-e/cartaCorrecao", fmt.Sprintf(letter, sequence, invoice))
		}
		r.issue("nf-e", "a")
		r.issue("nf-e", "b")
		r.issue("ct-e", "a")
		r.settle()
		key := func(kind string) string {
			return `"chaveAcesso":"` + r.wantStatus(kind, "a", "Autorizada").get("chaveAcesso") + `"`
		}
		send("400 list "+own, 1, "")
		send("404 list NFe0001", 1, key("ct-e"))
		send("404 list NFe0001", 1, key("nf-e")+`,"id":"b"`)
		send("200", 1, key("nf-e"))
		send("200", 2, key("nf-e")+`,"id":"a"`)

		if got := r.wantStatus("nf-e", "b", "Autorizada"); got.get("linkDacce") != "" {
			r.Errorf("got %s", got.text)
		}
		if file := r.download(r.wantStatus("nf-e", "a", "Autorizada").get("linkDacce")); !strings.Contains(file, "DACCE") {
			r.Errorf("got %s", file)
		}
	})
}

func TestEventsOfACTe(t *testing.T) {
	run(t, func(r *rig) {
		send := func(want, code string) reply {
			r.Helper()
			return r.call(want, "POST", empresa+"/ct-e/a/eventos/"+code, `{"any":"thing"}`)
		}
		send("404 list NFe0001", "110180")
		r.issue("ct-e", "a")
		send("400 list "+own, "110180") // not authorized yet
		r.settle()
		r.register("/", "")
		r.call("400 list "+own, "POST", empresa+"/ct-e/a/eventos/110110", "{")
		send("400 list "+own, "110181") // nothing to take back
		for _, want := range []string{"110110 1", "110110 2", "110180 1", "110181 1", "110190 1", "110191 1", "610110 1", "610111 1"} {
			got, sent := send("200", want[:6]), r.settle()
			if got.get("event_code")+" "+got.get("n_seq") != want || got.get("cStat") != "135" || fmt.Sprint(sent) != "[cte.event.registered cte.event.registered]" ||
				sent[0].body.Get("data").Raw != got.Get("{event_code,n_seq,protocolo}").Raw {
				r.Errorf("%s: got %s, and %v", want, got.text, sent)
			}
		}
		send("400 list "+own, "110181")
		r.control("rules", `{"route":"cte.dispute","reject":"631"}`)
		if got := send("200", "610110"); got.get("cStat") != "631" || got.Get("protocolo").Exists() || len(r.settle()) > 0 {
			r.Errorf("got %s", got.text)
		}
	})
}
