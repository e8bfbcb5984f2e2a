package sandbox_test

import (
	"crypto/md5"
	"encoding/base64"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const echo = "/openapi/demo/echo"

func TestSignature(t *testing.T) {
	run(t, func(r *rig) {
		if got := r.call("200", "POST", echo, `{"a":1}`); !got.Get("success").Bool() || got.get("data.serverTime") != "2000-01-01T00:00:00Z" {
			r.Errorf("got %s", got.text)
		}
		const refused = "401 envelope 10009003"
		signature := signed("POST", echo, `{"a":1}`, unix(0)).Header.Get("sign")
		r.call(refused, "POST", echo, `{"a": 1}`, "sign", signature)
		r.call(refused, "POST", echo+"?b=2", `{"a":1}`, "sign", signature)
		r.call(refused, "POST", echo, `{"a":1}`, "timestamp", unix(time.Second))
		r.call(refused, "POST", echo, `{"a":1}`, "sign", "")
		r.call(refused, "POST", echo, `{"a":1}`, "token", "other")
		r.call(refused, "GET", "/nowhere", "", "token", "")
	})
}

func TestWindowIgnoresSpeed(t *testing.T) {
	run(t, func(r *rig) {
		const late = "401 envelope 10009001"
		for timestamp, want := range map[string]string{
			unix(-300 * time.Second): "200", unix(300 * time.Second): "200",
			unix(-301 * time.Second): late, unix(301 * time.Second): late, unix(0) + "000": late, "": late,
		} {
			if got := r.send(signed("POST", echo, "{}", timestamp)); got.String() != want {
				r.Errorf("%q: got %s", timestamp, got)
			}
		}
	}, func(c *sandbox.Config) { c.Speed = 1000 })
}

func TestEachFamilyHasItsErrorShape(t *testing.T) {
	run(t, func(r *rig) {
		r.call("404 list NFe0001", "GET", empresa+"/nf-e/a", "")
		r.call("404 list NFe0001", "DELETE", empresa+"/dc-e/a", "")
		r.call("404 list "+own, "GET", "/openapi/v2/empresas/8/nf-e/a", "")
		r.call("400 list "+own, "POST", empresa+"/ct-e", `{"id":`)
		r.call("400 list "+own, "POST", empresa+"/ct-e", `{}`)
		r.call("400 object 10015104", "GET", consulta+"/nf-e/123", "")
		r.call("400 object "+own, "GET", consulta+"/cnpj/11222333000180", "")
		r.call("400 envelope "+own, "POST", echo, "{")
		r.call("404 envelope "+own, "GET", "/nowhere", "")
		r.call("404 envelope "+own, "GET", empresa+"/nf-e/", "")
		r.call("405 envelope "+own, "PUT", empresa+"/nf-e/a", "")
		r.call("413 envelope "+own, "POST", echo, strings.Repeat(" ", 10<<20+1))
		if got := r.call("400 list "+own, "POST", "/openapi/v2/empresas", `{}`); got.Get("#").Int() != 2 {
			r.Errorf("got %s, want an entry for each missing field", got.text)
		}
	})
}

func TestLanguage(t *testing.T) {
	run(t, func(r *rig) {
		for _, test := range []struct {
			language, accept string
			want             locale.Language
		}{
			{"", "", "pt"},
			{"zh", "en", "zh"},
			{"en", "", "en"},
			{"", "pt-BR", "pt"},
			{"fr", "de, en;q=0.5, es-AR;q=0.8", "es"},
			{"", ";;", "pt"},
		} {
			got := r.call("404 list NFe0001", http.MethodGet, empresa+"/nf-e/a", "", "Language", test.language, "Accept-Language", test.accept)
			if got.get("0.mensagem") != locale.New(test.want).Text(msg.SandboxAPINoDocument()) {
				r.Errorf("%+v: got %s", test, got.text)
			}
		}
	})
}

func TestOverriddenRoutes(t *testing.T) {
	for spec, target := range map[string]string{
		"GET /v9/nfe/{id}":                  "/v9/nfe/a%2Fb",
		"GET /v9/e-{empresaId}/{id}.json":   "/v9/e-7/a%2Fb.json",
		"GET /v9/nfe?id={id}&e={empresaId}": "/v9/nfe?e=7&id=a%2Fb",
	} {
		run(t, func(r *rig) {
			r.issue("nf-e", "a/b")
			r.call("200", "GET", target, "")
			r.call("405 envelope "+own, "GET", empresa+"/nf-e/a%2Fb", "")
		}, func(c *sandbox.Config) {
			if err := c.Routes.Override("nfe.status", spec); err != nil {
				t.Fatal(err)
			}
		})
	}
}

func TestARecipeInMillisecondsAndBase64(t *testing.T) {
	run(t, func(r *rig) {
		const target = "/openapi/demo/echo"
		for timestamp, want := range map[string]string{
			unix(-299*time.Second) + "000": "200",
			unix(-301*time.Second) + "000": "401 envelope 10009001",
			unix(0):                        "401 envelope 10009001",
		} {
			digest := md5.Sum([]byte(secret + target + timestamp))
			r.call(want, "POST", target, "", "timestamp", timestamp, "sign", base64.StdEncoding.EncodeToString(digest[:]))
		}
	}, func(c *sandbox.Config) {
		c.Recipe.Milliseconds = true
		c.Recipe.Encoding = sign.Base64
	})
}

func TestRepliesAreMarked(t *testing.T) {
	run(t, func(r *rig) {
		r.issue("nf-e", "a")
		r.settle()
		status := r.wantStatus("nf-e", "a", "Autorizada")
		verification := r.call("200", "GET", consulta+"/nf-e/"+status.get("chaveAcesso"), "")
		refusal := r.call("401 envelope 10009003", "POST", echo, "", "token", "other")
		for _, got := range []reply{status, verification, refusal, r.follow("302", status.get("linkDanfe"))} {
			if got.header.Get("Tffiscal-Sandbox") != "1" {
				r.Errorf("%s has the headers %v", got.text, got.header)
			}
		}
		if !status.Get("sandbox").Bool() || !verification.Get("sandbox").Bool() {
			r.Errorf("got %s and %s", status.text, verification.text)
		}
	})
}
