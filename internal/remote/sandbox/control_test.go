package sandbox_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/journal"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// control makes a call that has the token and no signature.
func (r *rig) control(name, body string) reply {
	r.Helper()
	method := "POST"
	if name == "requests" || name == "deliveries" {
		method = "GET"
	}
	return r.call("200", method, "/_sandbox/"+name, body, "sign", "", "timestamp", "")
}

func TestControlNeedsTheToken(t *testing.T) {
	run(t, func(r *rig) {
		for _, name := range []string{"rules", "settle", "release", "advance", "requests", "deliveries", "reset", "authority", "other"} {
			r.call("401 envelope "+own, "POST", "/_sandbox/"+name, "", "token", "other")
			if got := r.send(httptest.NewRequest(http.MethodGet, "/_sandbox/"+name, nil)); got.status != 401 {
				r.Errorf("%s: got %s", name, got)
			}
		}
		r.call("404 envelope "+own, "POST", "/_sandbox/other", "")
		r.call("405 envelope "+own, "GET", "/_sandbox/reset", "")
		for name, body := range map[string]string{"release": `{"reversed":true}`, "advance": `{}`, "reset": `{"all":1}`, "settle": "x"} {
			r.call("400 envelope "+own, "POST", "/_sandbox/"+name, body)
		}
		r.call("400 envelope "+own, "POST", "/_sandbox/advance", `{"by":"40000d"}`)
	})
}

func TestControlSpeaksTheUsersLanguage(t *testing.T) {
	run(t, func(r *rig) {
		for want, got := range map[string]reply{
			"is not known":    r.call("400 envelope "+own, "POST", "/_sandbox/rules", `{"rout":"echo"}`),
			"não é conhecida": r.call("400 envelope "+own, "POST", "/_sandbox/rules", `{"rout":"echo"}`, "Accept-Language", "pt-BR"),
			"não confere":     r.call("401 envelope 10009003", "POST", echo, "", "sign", ""),
		} {
			if !strings.Contains(got.get("message"), want) {
				r.Errorf("got %s, want %q", got.text, want)
			}
		}
	})
}

func TestSettleWaitsOnlyForWhatIsDue(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/", "")
		r.answerWith(500)
		r.control("rules", `{"id":"held","deliver":"hold"}`)
		for _, id := range []string{"failing", "held", "sandbox-stall"} {
			r.issue("nf-e", id)
		}
		start := time.Now()
		r.control("settle", "")
		if sent := r.control("deliveries", "").Get("#.outcome").Raw; sent != `["retrying"]` || time.Since(start) != 0 {
			r.Errorf("got %s, after %v", sent, time.Since(start))
		}
		r.wantStatus("nf-e", "held", "Autorizada")
	})
}

func TestSettleWaitsForASlowReceiverAndThenGivesUp(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/", "")
		r.answerWith(0)
		start := time.Now()
		r.issue("nf-e", "a")
		r.control("settle", "")
		r.issue("nf-e", "b")
		r.issue("nf-e", "c") // one at a time, these take 20 s
		r.call("504 envelope "+own, "POST", "/_sandbox/settle", "")
		if took := time.Since(start); took != (10+15)*time.Second {
			r.Errorf("it took %v", took)
		}
	}, seeded(1))
}

func TestRelease(t *testing.T) {
	for body, want := range map[string]string{
		"":                 `["invoice.authorized","invoice.canceled"]`,
		`{"reverse":true}`: `["invoice.canceled","invoice.authorized"]`,
	} {
		run(t, func(r *rig) {
			r.register("/", "")
			r.control("rules", `{"id":"A1","deliver":"hold"}`)
			r.issue("nf-e", "A1")
			r.control("settle", "")
			r.cancel("nf-e", "A1")
			if got := r.pass(48 * time.Hour); len(got) > 0 {
				r.Errorf("held, but got %v", got)
			}
			released := r.control("release", body).get("released")
			if got := r.control("deliveries", "").Get("#.event").Raw; got != want || released != "2" {
				r.Errorf("released %s: got %s, want %s", released, got, want)
			}
			if again := r.control("release", body); again.get("released") != "0" {
				r.Errorf("got %s", again.text)
			}
		})
	}
}

func TestAdvanceBringsOnRetries(t *testing.T) {
	for _, speed := range []float64{1, 0.01, 60} {
		run(t, func(r *rig) {
			r.register("/", "")
			r.answerWith(500)
			r.issue("nf-e", "a")
			// The retries are due after 1, 6, 36, 156 and 516 minutes.
			for _, step := range []struct {
				by       string
				attempts int64
			}{{"59s", 1}, {"1s", 2}, {"35m", 4}, {"7h59m", 5}, {"1d", 6}, {"8d", 6}} {
				r.control("advance", `{"by":"`+step.by+`"}`)
				r.control("settle", "")
				if got := r.control("deliveries", "").Get("#").Int(); got != step.attempts {
					r.Errorf("at speed %v, after %s more: %d attempts, want %d", speed, step.by, got, step.attempts)
				}
			}
			for _, d := range r.pass(0) {
				if d.Header.Get("X-Tffiscal-Timestamp") != unix(0) {
					r.Errorf("signed at %s, which is not the real time", d.Header.Get("X-Tffiscal-Timestamp"))
				}
			}
		}, func(c *sandbox.Config) { c.Speed = speed })
	}
}

func TestAdvanceMovesDatesAndExpiresLinks(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.control("advance", `{"by":"1h"}`)
		status := r.wantStatus("nf-e", "a", "Autorizada")
		r.control("advance", `{"by":"6d23h"}`)
		r.follow("302", status.get("linkDanfe"))
		now := r.control("advance", `{"by":"1d"}`).get("now")
		r.follow("401 envelope 10009036", status.get("linkDanfe"))
		r.issue("nf-e", "b")
		if created := r.wantStatus("nf-e", "b", pending).get("dataCriacao"); created != "2000-01-09T00:00:00Z" || now != created {
			r.Errorf("it is %s, and a document was made at %s", now, created)
		}
		if got := status.get("dataAutorizacao"); got != "2000-01-01T00:00:00Z" {
			r.Errorf("the first was authorized at %s", got)
		}
	})
}

func TestJournal(t *testing.T) {
	run(t, func(r *rig) {
		r.register("/hook", "")
		r.call("200", "POST", echo+"?a=1", `{"note":"`+secret+`"}`)
		r.call("0", "POST", empresa+"/nf-e", `{"id":"sandbox-lose"}`)
		r.call("401 envelope 10009003", "POST", empresa+"/certificadoDigital", "a private key", "sign", "")
		r.control("settle", "")
		const want = `[["POST","/openapi/demo/echo?a=1","{\"note\":\"[redacted]\"}",200],` +
			`["POST","/openapi/v2/empresas/7/nf-e","{\"id\":\"sandbox-lose\"}",0],["POST","/openapi/v2/empresas/7/certificadoDigital","[redacted]",401]]`
		if got := r.control("requests", "").Get("#.[method,path,body,http_status]"); got.Get("[1,2,3,4]").Raw != want {
			r.Errorf("got %s", got)
		}
		sent := r.control("deliveries", "").Get("0")
		if sent.Get("[method,path,http_status,event,attempt]").Raw != `["POST","/hook",200,"invoice.authorized",1]` || sent.Get("body").Str != r.pass(0)[0].body.Raw {
			r.Errorf("got %s", sent)
		}
	})
}

func TestTheJournalsOldestGo(t *testing.T) {
	run(t, func(r *rig) {
		for i := range journal.MaxEntries + 1 {
			r.call("200", "POST", echo, strconv.Itoa(i))
		}
		if got := r.control("requests", ""); got.Get("#").Int() != journal.MaxEntries || got.get("0.body") != "1" {
			r.Errorf("got %s entries, from %s", got.get("#"), got.get("0"))
		}
		for range 4 {
			r.call("404 envelope "+own, "POST", "/nowhere", strings.Repeat("a", 5<<20))
		}
		if got := r.control("requests", "").Get("#").Int(); got != 3 {
			r.Errorf("got %d entries of 5 MiB", got)
		}
	})
}

func TestCausesOfABadSignature(t *testing.T) {
	run(t, func(r *rig) {
		time.Sleep(25 * 365 * 24 * time.Hour) // until a timestamp has ten digits
		stamp := unix(0)
		withoutQuery := signed("POST", echo, "{}", stamp).Header.Get("sign")
		explained := r.call("401 envelope 10009003", "POST", echo+"?a=1", "{}", "sign", withoutQuery)
		unexplained := r.call("401 envelope 10009003", "POST", echo, "{}", "sign", strings.Repeat("0", 32))
		r.send(signed("POST", echo, "{}", stamp+"000"))
		got := r.control("requests", "")
		if !strings.Contains(got.get("0.causes"), "query") || got.Get("1.causes").Exists() || !strings.Contains(got.get("2.causes"), "milliseconds") {
			r.Errorf("got %s", got.text)
		}
		if explained.text != unexplained.text {
			r.Errorf("the caller was told: %s", explained.text)
		}
	})
}

func TestReset(t *testing.T) {
	rules, err := rule.Parse([]byte(`{"route":"echo","times":1,"status":503}`), api.DefaultRoutes())
	if err != nil {
		t.Fatal(err)
	}
	run(t, func(r *rig) {
		r.call("503 envelope "+own, "POST", echo, "")
		r.register("/", "")
		r.answerWith(500)
		r.control("rules", `[{"id":"held","deliver":"hold"},{"route":"company.show","status":500}]`)
		r.issue("nf-e", "retried")
		r.issue("nf-e", "held")
		r.control("advance", `{"by":"1s"}`)
		r.pass(0)
		r.issue("nf-e", "in-progress")

		r.control("reset", "")
		if got := r.control("requests", "").text + r.control("deliveries", "").text; got != "[][]" {
			r.Errorf("got %s", got)
		}
		r.call("503 envelope "+own, "POST", echo, "")
		r.call("200", "GET", empresa, "")
		r.call("404 list NFe0001", "GET", empresa+"/nf-e/held", "")
		r.issue("nf-e", "a")
		if got := r.wantStatus("nf-e", "a", pending); got.get("numero") != "1" || got.get("dataCriacao") != "2000-01-01T00:00:00Z" {
			r.Errorf("got %s", got.text)
		}
		r.control("release", "")
		if got := r.pass(48 * time.Hour); len(got) > 0 {
			r.Errorf("got %v", got)
		}
	}, func(c *sandbox.Config) { c.Rules = rules })
}

func seeded(seed int) func(*sandbox.Config) {
	return func(c *sandbox.Config) {
		c.Seed, c.Seeded, c.Date = seed, true, time.Date(2026, 3, 31, 23, 59, 59, 0, time.UTC)
	}
}

func TestTheSameRunTwice(t *testing.T) {
	transcript := func(r *rig, pace time.Duration) string {
		var said []string
		call := func(method, target, body string) {
			time.Sleep(pace)
			said = append(said, r.call("200", method, target, body).text)
		}
		call("POST", "/openapi/v1/webhooks", `{"uri":"http://localhost/"}`)
		call("POST", "/openapi/v2/empresas", `{"cnpj":"11444777000161","razaoSocial":"B"}`)
		for _, kind := range []string{"nf-e", "ct-e", "dc-e"} {
			call("POST", empresa+"/"+kind, `{"id":"a"}`)
		}
		call("POST", "/_sandbox/advance", `{"by":"1d"}`)
		for _, kind := range []string{"nf-e", "ct-e", "dc-e"} {
			call("GET", empresa+"/"+kind+"/a", "")
			call("DELETE", empresa+"/"+kind+"/a", "")
		}
		call("POST", echo, "")
		call("POST", "/_sandbox/settle", "")
		call("GET", "/_sandbox/deliveries", "")
		for _, d := range r.pass(0) {
			said = append(said, d.Header.Get("X-Tffiscal-Delivery-Id"))
		}
		return fmt.Sprint(said)
	}
	var hurried, afterReset, slow, other string
	run(t, func(r *rig) {
		hurried = transcript(r, 0)
		r.control("reset", "")
		afterReset = transcript(r, 300*time.Millisecond)
	}, seeded(0))
	run(t, func(r *rig) { slow = transcript(r, time.Hour) }, seeded(0))
	run(t, func(r *rig) { other = transcript(r, 0) }, seeded(1))
	if hurried != afterReset || hurried != slow || hurried == other || !strings.Contains(hurried, `"dataAutorizacao":"2026-03-31T23:59:59Z"`) {
		t.Errorf("got\n%s\n%s\n%s\n%s", hurried, afterReset, slow, other)
	}
}

func TestASecondTryInAnotherMonthHasThatMonthsKey(t *testing.T) {
	run(t, func(r *rig) {
		r.control("rules", `{"reject":"778","times":1}`)
		r.issue("nf-e", "a")
		r.control("advance", `{"by":"1s"}`)
		r.issue("nf-e", "a")
		if key := r.wantNumber(empresa, "nf-e", "a", "1/1"); key[2:6] != "2604" {
			r.Errorf("got %s", key)
		}
	}, seeded(0))
}
