package api_test

import (
	"bytes"
	"crypto/hmac"
	"crypto/md5"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"slices"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func fixedTime() time.Time { return time.Unix(1798200000, 0) }

func md5Hex(text string) string { return fmt.Sprintf("%x", md5.Sum([]byte(text))) }

// onTheWire returns a request as a real server receives it.
func onTheWire(t *testing.T, config api.Config, request api.Request) seen {
	t.Helper()
	received := make(chan seen, 1)
	config.Now = fixedTime
	client, _ := served(t, config, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		received <- seen{Request: r, body: string(body)}
	})
	if _, err := client.Do(t.Context(), request); err != nil {
		t.Fatal(err)
	}
	return <-received
}

func wantHeaders(t *testing.T, got http.Header, want map[string][]string) {
	t.Helper()
	for name, values := range want {
		if !slices.Equal(got.Values(name), values) {
			t.Errorf("%s: got %q, want %q", name, got.Values(name), values)
		}
	}
}

// The vectors follow the inferred formula: they test this code, not the vendor's.
func TestSignatureVectors(t *testing.T) {
	data, err := os.ReadFile("testdata/request-signatures.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var v struct{ Secret, Method, Target, Body, Timestamp, Sign string }
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		got := onTheWire(t, api.Config{Language: "zh"}, api.Request{Method: v.Method, Target: v.Target, Body: []byte(v.Body)})
		if got.Method != v.Method || got.RequestURI != v.Target || got.body != v.Body {
			t.Errorf("got %s %s %q, want %+v", got.Method, got.RequestURI, got.body, v)
		}
		wantHeaders(t, got.Header, map[string][]string{"token": {v.Secret}, "timestamp": {v.Timestamp}, "sign": {v.Sign}, "Language": {"zh"}})
	}
}

func TestBodies(t *testing.T) {
	const (
		pretty  = "{\r\n  \"z\": 1.50,\n  \"a\": \"\\u00e9 <&> \\/\"\n}\n"
		compact = `{"z":1.50,"a":"\u00e9 <&> \/"}`
		xml     = "<a>\r\n  <b/>\n</a>\n"
		lines   = "{}\n{}\n"
	)
	for _, test := range []struct{ name, method, contentType, body, sent, signed string }{
		{"JSON by default", "POST", "", pretty, compact, compact},
		{"JSON by name", "POST", "Application/JSON; charset=utf-8", pretty, compact, compact},
		{"a kind of JSON", "PATCH", "application/merge-patch+json", pretty, compact, compact},
		{"XML", "POST", "application/xml", xml, xml, xml},
		{"JSON lines", "POST", "application/x-ndjson", lines, lines, lines},
		{"a form", "POST", "multipart/form-data; boundary=json", "--json--", "--json--", ""},
		{"a GET", "GET", "", pretty, compact, ""},
	} {
		t.Run(test.name, func(t *testing.T) {
			request := api.Request{Method: test.method, Target: "/x", Body: []byte(test.body)}
			if test.contentType != "" {
				request.Header = http.Header{"content-type": {test.contentType}}
			}
			got := onTheWire(t, api.Config{}, request)
			if got.body != test.sent || len(got.Header["Content-Type"]) != 1 {
				t.Errorf("sent %q as %q, want %q", got.body, got.Header["Content-Type"], test.sent)
			}
			wantHeaders(t, got.Header, map[string][]string{"sign": {md5Hex("example-secret/x" + test.signed + "1798200000")}})
		})
	}
}

func TestHeadersAreSentOnce(t *testing.T) {
	got := onTheWire(t, api.Config{Language: "pt", Token: sign.NewSecret("the-token")}, api.Request{
		Method: "GET", Target: "/x",
		Header: http.Header{"language": {"es"}, "user-agent": {"mine"}, "token": {"other"}, "forceRevalidate": {"true"}},
	})
	wantHeaders(t, got.Header, map[string][]string{
		"Language": {"es"}, "User-Agent": {"mine"}, "token": {"the-token"}, "forceRevalidate": {"true"},
		"sign": {md5Hex("example-secret/x1798200000")},
	})
}

func TestAnotherRecipe(t *testing.T) {
	got := onTheWire(t, api.Config{Recipe: sign.Recipe{
		Algorithm: sign.HMACSHA256, Message: "{method} {path} {timestamp}", TokenHeader: "x-key", TimestampHeader: "x-time", SignatureHeader: "x-sign",
	}}, api.Request{Method: "get", Target: "/x?y=1"})
	mac := hmac.New(sha256.New, []byte("example-secret"))
	mac.Write([]byte("GET /x 1798200000"))
	wantHeaders(t, got.Header, map[string][]string{
		"x-key": {"example-secret"}, "x-time": {"1798200000"}, "x-sign": {fmt.Sprintf("%x", mac.Sum(nil))}, "token": nil, "sign": nil,
	})
}

func TestEmissaoGetsOnlyItsOwnCredential(t *testing.T) {
	got := onTheWire(t, api.Config{Authorization: sign.NewSecret("Bearer b")}, route("emissao.ping"))
	wantHeaders(t, got.Header, map[string][]string{"Authorization": {"Bearer b"}, "token": nil, "timestamp": nil, "sign": nil})
}

func TestTargets(t *testing.T) {
	client, _ := scripted(t, api.Config{BaseURL: "https://api.test/gate/", Now: fixedTime})
	for target, want := range map[string]string{
		"/a?z=1&b=2":                   "/gate/a?z=1&b=2",
		"https://api.test/gate/a":      "/gate/a",
		"/a%2Fb/ç d#e?q=São Paulo&r=+": "/gate/a%2Fb/%C3%A7%20d%23e?q=S%C3%A3o%20Paulo&r=+",
	} {
		got, covered, err := client.Prepare(t.Context(), api.Request{Method: "GET", Target: target})
		if err != nil || got.URL.String() != "https://api.test"+want || covered != "{secret}"+want+"1798200000" {
			t.Errorf("%s: got %+v covering %q, %v", target, got, covered, err)
		}
	}
}

func TestRefusedBeforeSending(t *testing.T) {
	client, s := scripted(t, api.Config{}, answer(200, ""))
	for _, test := range []struct {
		request api.Request
		want    error
	}{
		{api.Request{Route: "nfe.unknown"}, api.ErrUnknownRoute},
		{api.Request{Route: "nfe.status", Params: api.Params{"id": "A-1"}}, api.ErrParameter},
		{api.Request{Target: "/x"}, api.ErrMethod},
		{api.Request{Method: "/x", Target: "GET"}, api.ErrMethod},
		{api.Request{Method: "CONNECT", Target: "/x"}, api.ErrMethod},
		{api.Request{Method: "GET", Target: "x"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "/100%"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "//other.test/x"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "https://other.test/x"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "https://api.test.other.test/x"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "https://api.test@other.test/x"}, api.ErrTarget},
		{api.Request{Method: "GET", Target: "/x", Header: http.Header{"a b": {"c"}}}, api.ErrHeader},
		{api.Request{Method: "GET", Target: "/x", Header: http.Header{"A": {"b\r\nC: d"}}}, api.ErrHeader},
		{api.Request{Method: "POST", Target: "/x", Body: []byte(`{"a":`)}, api.ErrBody},
	} {
		if _, err := client.Do(t.Context(), test.request); !errors.Is(err, test.want) || len(s.seen) > 0 {
			t.Fatalf("%+v: got %v after %d attempts, want %v", test.request, err, len(s.seen), test.want)
		}
	}
}
