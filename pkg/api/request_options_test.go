package api_test

import (
	"net/http"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestARawBodyIsUntouched(t *testing.T) {
	for _, body := range []string{"{\r\n  \"a\": 1\n}\n", "\ufeff{not JSON"} {
		got := onTheWire(t, api.Config{}, api.Request{Method: "POST", Target: "/x", Body: []byte(body), Raw: true})
		if got.body != body {
			t.Errorf("sent %q, want %q", got.body, body)
		}
		wantHeaders(t, got.Header, map[string][]string{"sign": {md5Hex("example-secret/x" + body + "1798200000")}})
	}
}

func TestMillisecondsAndUpperCase(t *testing.T) {
	recipe := sign.DefaultRecipe()
	recipe.Milliseconds = true
	recipe.Encoding = sign.UpperHex
	got := onTheWire(t, api.Config{Recipe: recipe}, api.Request{Method: "GET", Target: "/x"})
	wantHeaders(t, got.Header, map[string][]string{
		"timestamp": {"1798200000000"},
		"sign":      {strings.ToUpper(md5Hex("example-secret/x1798200000000"))},
	})
}

func TestTheEmissaoVersionIsNotDoubled(t *testing.T) {
	for _, test := range []struct {
		base    string
		request api.Request
		want    string
	}{
		{"https://e.test", route("emissao.export"), "https://e.test/v1/exportacoes/A-1"},
		{"https://e.test/v1", route("emissao.export"), "https://e.test/v1/exportacoes/A-1"},
		{"https://e.test/api/v1/", route("emissao.ping"), "https://e.test/api/v1/webhooks/A-1/testar"},
		{"https://e.test/apiv1", route("emissao.export"), "https://e.test/apiv1/v1/exportacoes/A-1"},
		{"https://v1", route("emissao.export"), "https://v1/v1/exportacoes/A-1"},
		{"https://e.test/v1", api.Request{Method: "GET", Target: "/webhooks"}, "https://e.test/v1/webhooks"},
		{"https://e.test/v1", api.Request{Method: "GET", Target: "/v1"}, "https://e.test/v1"},
		{"https://e.test/v1", api.Request{Method: "GET", Target: "/v1?a=1"}, "https://e.test/v1?a=1"},
		{"https://e.test/v1", api.Request{Method: "GET", Target: "/v10/x"}, "https://e.test/v1/v10/x"},
		{"https://e.test/v1", api.Request{Method: "GET", Target: "https://e.test/v1/x"}, "https://e.test/v1/x"},
	} {
		client, _ := scripted(t, api.Config{BaseURL: test.base, Authorization: sign.NewSecret("Bearer b")})
		got, _, err := client.Prepare(t.Context(), test.request)
		if err != nil {
			t.Fatal(err)
		}
		if got.URL.String() != test.want {
			t.Errorf("under %s: got %s, want %s", test.base, got.URL, test.want)
		}
	}
}

func TestWhichLostWritesAreSentAgain(t *testing.T) {
	forced := route("nfe.verify_xml")
	forced.Header = http.Header{"Forcerevalidate": {"true"}}
	for _, test := range []struct {
		request  api.Request
		attempts int
	}{
		{route("nfe.verify_xml"), 2},
		{route("webhook.register"), 2},
		{forced, 1},
		{route("emissao.register"), 1},
	} {
		synctest.Test(t, func(t *testing.T) {
			client, s := scripted(t, api.Config{Retries: 1}, hangUp)
			if _, err := client.Do(t.Context(), test.request); err == nil || len(s.seen) != test.attempts {
				t.Errorf("%+v: got %v after %d attempts, want %d", test.request, err, len(s.seen), test.attempts)
			}
		})
	}
}
