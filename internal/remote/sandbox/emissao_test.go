package sandbox_test

import (
	"archive/zip"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"strings"
	"testing"
	"time"
)

func (r *rig) emissao(want, method, target, body string) reply {
	r.Helper()
	return r.call(want, method, target, body, "Authorization", "Bearer "+secret, "token", "", "sign", "")
}

func TestEmissaoTakesItsOwnCredential(t *testing.T) {
	run(t, func(r *rig) {
		r.call("401", "GET", "/v1/exportacoes/e1", "")
		r.call("200", "GET", "/v1/exportacoes/e1", "", "Authorization", secret)
		r.emissao("401 envelope 10009003", "POST", echo, "")
		r.emissao("404", "POST", "/v1/webhooks/wh_1/testar", "")
		r.emissao("400", "POST", "/v1/webhooks", `{"url":"/hooks"}`)
		archive := r.follow("200", r.emissao("200", "GET", "/v1/exportacoes/e1", "").get("link")).text
		if _, err := zip.NewReader(strings.NewReader(archive), int64(len(archive))); err != nil {
			r.Error(err)
		}
	})
}

func TestEmissaoSignsAndRetriesForThreeDays(t *testing.T) {
	run(t, func(r *rig) {
		hook, other := r.emissao("200", "POST", "/v1/webhooks", `{"url":"http://localhost/a"}`), r.emissao("200", "POST", "/v1/webhooks", `{"url":"http://localhost/b"}`)
		path := "/v1/webhooks/" + hook.get("id")
		r.answerWith(500)
		r.emissao("200", "POST", path+"/testar", "")
		got := r.pass(10 * 24 * time.Hour)
		if span := got[len(got)-1].at.Sub(got[0].at); span < 66*time.Hour || span > 78*time.Hour || hook.get("segredo") == other.get("segredo") {
			r.Errorf("%d attempts over %v, for %s", len(got), span, hook.text)
		}
		for i, d := range got {
			mac := hmac.New(sha256.New, []byte(hook.get("segredo")))
			fmt.Fprintf(mac, "%d.%s", d.at.Unix(), d.body.Raw)
			if d.Header.Get("Emissao-Signature") != fmt.Sprintf("t=%d,v1=%x", d.at.Unix(), mac.Sum(nil)) || d.URL.Path != "/a" ||
				d.Header.Get("Emissao-Event-Id") != got[0].body.Get("id").Str || d.body.Get("evento").Str != "webhook.teste" {
				r.Errorf("got %v %s", d.Header, d.body)
			}
			if i > 1 && d.at.Sub(got[i-1].at) <= got[i-1].at.Sub(got[i-2].at) {
				r.Errorf("wait %d did not grow", i)
			}
		}

		r.emissao("200", "POST", path+"/testar", "")
		r.pass(2 * time.Minute) // past ten failures in a row: the page has no breaker
		r.answerWith(204)
		r.pass(time.Hour)
		history := r.emissao("200", "GET", path+"/entregas", "")
		if history.Get("entregas.#").Int() != int64(len(got)+3) || history.Get("entregas.#(entregue==true)#.tentativa").Raw != "[3]" {
			r.Errorf("got %s", history.text)
		}
		if got := r.emissao("200", "GET", "/v1/webhooks/"+other.get("id")+"/entregas", ""); got.get("entregas") != "[]" {
			r.Errorf("got %s", got.text)
		}
	})
}
