package sandbox_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
)

func TestRuleAnswersInItsRoutesShape(t *testing.T) {
	for _, test := range []struct{ rule, method, target, want string }{
		{`{"route":"nfe.status","status":503}`, "GET", empresa + "/nf-e/a", "503 list " + own},
		{`{"route":"nfe.status","status":404}`, "GET", empresa + "/nf-e/a", "404 list NFe0001"},
		{`{"route":"nfe.status","status":429}`, "GET", empresa + "/nf-e/a", "429 envelope 10009006"},
		{`{"id":"a","status":401}`, "DELETE", empresa + "/nf-e/a", "401 envelope 10009003"},
		{`{"empresa_id":"7","status":400,"code":"CER0005"}`, "GET", empresa, "400 list CER0005"},
		{`{"route":"echo","status":500}`, "POST", echo, "500 envelope " + own},
		{`{"id":"11444777000161","status":451,"code":"10016001"}`, "GET", consulta + "/cnpj/11444777000161", "451 object 10016001"},
		{`{"id":"b","status":503}`, "GET", empresa + "/nf-e/a", "200"},
		{`{"empresa_id":"8","status":503}`, "GET", empresa + "/nf-e/a", "200"},
		{`{"route":"cte.status","id":"a","status":503}`, "GET", empresa + "/nf-e/a", "200"},
	} {
		run(t, func(r *rig) {
			r.issue("nf-e", "a")
			r.control("rules", test.rule)
			r.call(test.want, test.method, test.target, "")
			r.call(test.want, test.method, test.target, "") // it is for good
		})
	}
}

func TestRuleWithABody(t *testing.T) {
	for body, want := range map[string]string{`{"error":"quota"}`: `{"error":"quota"}`, `"<html>busy"`: "<html>busy", `""`: "", `null`: "null"} {
		run(t, func(r *rig) {
			r.control("rules", `{"route":"nfe.issue","status":200,"body":`+body+`}`)
			if got := r.call("200", "POST", empresa+"/nf-e", `{"id":"a"}`); got.text != want {
				r.Errorf("got %s, want %s", got.text, want)
			}
			r.call("404 list NFe0001", "GET", empresa+"/nf-e/a", "") // the call was not carried out
		})
	}
}

func TestRulesAreSpentInOrder(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "A1")
		r.control("rules", `[{"route":"nfe.status","id":"A1","times":2.0,"status":503},{"id":"A1","times":1,"status":429}]`)
		r.call("401 envelope 10009003", "GET", empresa+"/nf-e/A1", "", "sign", "") // which spends none
		for _, want := range []string{"503 list " + own, "503 list " + own, "429 envelope 10009006", "200"} {
			r.call(want, "GET", empresa+"/nf-e/A1", "")
		}
	})
}

func TestDelayAndLoseCarryTheCallOut(t *testing.T) {
	run(t, func(r *rig) {
		r.control("rules", `[{"route":"nfe.issue","delay":"3s"},{"route":"nfe.issue","id":"lost","lose":true}]`)
		start := time.Now()
		r.issue("nf-e", "late")
		r.wantStatus("nf-e", "late", "Autorizada")
		r.call("0", "POST", empresa+"/nf-e", `{"id":"lost"}`)
		r.wantStatus("nf-e", "lost", "Autorizada")
		if took := time.Since(start); took != 6*time.Second {
			r.Errorf("two calls took %v", took)
		}
	}, func(c *sandbox.Config) { c.Speed = 60 })
}

func TestRuleForADownload(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.control("settle", "")
		r.control("rules", `{"route":"download","id":"a","times":1,"status":503}`)
		link := r.wantStatus("nf-e", "a", "Autorizada").get("linkDanfe")
		r.follow("503 envelope "+own, link)
		r.download(link)
	})
}

func TestRuleForAnOutcome(t *testing.T) {
	for _, test := range []struct{ rule, kind, issued, cancelled string }{
		{`{"id":"A1","reject":"539"}`, "nf-e", "Negada 539 - Rejeição: ", ""},
		{`{"id":"A1","reject":9876}`, "ct-e", "Negada 9876 - Rejeição: ", ""},
		{`{"contains":"A1","fail":true}`, "dc-e", "Falha", ""},
		{`{"route":"cte.issue","stall":true}`, "ct-e", pending, ""},
		{`{"route":"cte.issue","stall":true}`, "nf-e", "Autorizada", "Cancelada"},
		{`{"route":"nfe.cancel","reject":"501"}`, "nf-e", "Autorizada", "CancelamentoNegado 501 - "},
		{`{"route":"dce.cancel","fail":true}`, "dc-e", "Autorizada", "CancelamentoNegado Falha"},
		{`{"route":"nfe.cancel","stall":true}`, "nf-e", "Autorizada", "EmProcessoDeCancelamento"},
	} {
		run(t, func(r *rig) {
			want := func(start string) {
				r.control("settle", "")
				got := r.call("200", "GET", empresa+"/"+test.kind+"/A1", "")
				if !strings.HasPrefix(got.get("status")+" "+got.get("motivoStatus"), start) {
					r.Errorf("%s: got %s, want %s", test.rule, got.text, start)
				}
			}
			r.control("rules", test.rule)
			r.issue(test.kind, "A1")
			want(test.issued)
			if test.cancelled != "" {
				r.cancel(test.kind, "A1")
				want(test.cancelled)
			}
		})
	}
}

func TestRejectionWithNoRouteSparesACancellation(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.control("settle", "")
		r.control("rules", `{"reject":"539"}`)
		r.cancel("nf-e", "a")
		r.wantStatus("nf-e", "a", "Cancelada")
	})
}

func TestARuleComesBeforeAMagicWord(t *testing.T) {
	run(t, func(r *rig) {
		r.control("rules", `{"reject":"539","times":1}`)
		r.issue("nf-e", "sandbox-stall")
		r.control("settle", "")
		r.wantStatus("nf-e", "sandbox-stall", "Negada")
		for _, id := range []string{"a-sandbox-throttle", "b-sandbox-throttle"} { // each has its own first time
			r.call("429 envelope 10009006", "POST", empresa+"/nf-e", `{"id":"`+id+`"}`)
		}
	})
}

func TestDeliverTwiceOrNever(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/", "")
		r.control("rules", `[{"id":"b","deliver":"never"},{"event":"invoice.authorized","deliver":"twice"}]`)
		r.issue("nf-e", "a")
		r.issue("nf-e", "b")
		r.control("settle", "")
		r.cancel("nf-e", "a")
		got := r.pass(48 * time.Hour)
		if fmt.Sprint(got) != "[invoice.authorized Autorizada invoice.authorized Autorizada invoice.canceled invoice.canceled]" {
			r.Fatalf("got %v", got)
		}
		same := func(header string) bool { return got[0].Header.Get(header) == got[1].Header.Get(header) }
		if got[0].body.Raw != got[1].body.Raw || !same("X-Tffiscal-Event-Id") || same("X-Tffiscal-Delivery-Id") {
			r.Errorf("got %v, then %v", got[0].Header, got[1].Header)
		}
	})
}

func TestBadRulesAreNamed(t *testing.T) {
	run(t, func(r *rig) {
		for text, want := range map[string]string{
			`{"rout":"nfe.status","status":503}`:              `the key "rout" is not known (did you mean "route"?)`,
			`{"route":"nfe.statsu","status":503}`:             `cannot be "nfe.statsu"`,
			`{"event":"invoice.authorised","deliver":"hold"}`: `did you mean "invoice.authorized"?`,
			`{"deliver":"thrice"}`:                            `"deliver" cannot be "thrice"`,
			`[{"status":503},{"status":"503"}]`:               `rule 2: "status" cannot be "503"`,
			`{"status":503.5}`:                                `"status" cannot be 503.5`,
			`{"status":99}`:                                   `"status" cannot be 99`,
			`{"status":503,"times":0}`:                        `"times" cannot be 0`,
			`{"status":503,"id":1001}`:                        `"id" cannot be 1001`,
			`{"status":503,"id":null}`:                        `"id" cannot be null`,
			`{"status":503,"status":500}`:                     `"status" comes twice`,
			`{"delay":"soon"}`:                                `"delay" cannot be "soon"`,
			`{"delay":"-1s"}`:                                 `"delay" cannot be "-1s"`,
			`{"reject":"120"}`:                                `"reject" cannot be "120"`,
			`{"reject":"usual"}`:                              `"reject" cannot be "usual"`,
			`{"lose":"yes"}`:                                  `"lose" cannot be "yes"`,
			`{"id":"a","lose":false}`:                         "it does nothing",
			`{"body":{}}`:                                     `"body" needs "status"`,
			`{"event":"invoice.authorized","status":503}`:     `"event" and "status" do not go`,
			`{"route":"nfe.issue","deliver":"hold"}`:          `"deliver" and "route" do not go`,
			`{"route":"nfe.status","reject":"539"}`:           "nfe.status has no such outcome",
			`[7]`:                                             "must be a JSON object",
			`{"status":`:                                      "not JSON",
			"[" + strings.Repeat(`{"status":503},`, rule.MaxRules) + `{"status":503}]`: "at most",
		} {
			if got := r.call("400 envelope "+own, "POST", "/_sandbox/rules", text, "Language", "en"); !strings.Contains(got.get("message"), want) {
				r.Errorf("%.60s: got %s, want %s", text, got.get("message"), want)
			}
		}
		r.call("200", "POST", echo, "{}") // none of a refused array was kept
	})
}
