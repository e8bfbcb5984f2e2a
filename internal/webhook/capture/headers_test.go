package capture_test

import (
	"net/http"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

func wantHeaders(t *testing.T, got http.Header) {
	t.Helper()
	for name, want := range map[string]string{
		"Token": "example-token", "X-Tffiscal-Event": "invoice.rejected", "X-Tffiscal-Timestamp": timestamp, "X-Tffiscal-Signature": signature,
	} {
		if !slices.Equal(got[name], []string{want}) {
			t.Errorf("%s is %q, want %q", name, got[name], want)
		}
	}
}

// The Node, Python and Go logs were printed by those programs; the rest follow their manuals.
func TestHeaderLogs(t *testing.T) {
	whole := []string{"testdata/captures/raw.http", "testdata/captures/curl-double-quotes.sh", "testdata/captures/requests.har", "testdata/captures/aws-v1.json"}
	for _, name := range append(filesIn(t, "headers"), whole...) {
		for form, text := range resaved(readFile(t, name)) {
			t.Run(filepath.Base(name)+"/"+form, func(t *testing.T) {
				header, err := capture.Headers(name, []byte(text))
				if err != nil {
					t.Fatal(err)
				}
				wantHeaders(t, header)
			})
		}
	}
}

func TestHeaderValues(t *testing.T) {
	const emissao, stamp = "Emissao-Signature", "X-Tffiscal-Timestamp"
	for text, want := range map[string]http.Header{
		"Emissao-Signature: t=1, v1=ab\n":                                        {emissao: {"t=1, v1=ab"}},
		"{emissao-signature=t=1, v1=ab, host=x}":                                 {emissao: {"t=1, v1=ab"}},
		"{ Key = Token, Value = a }, { Key = X-Tffiscal-Timestamp, Value = 12 }": {"Token": {"a"}, stamp: {"12"}},
		"Key   : X-Tffiscal-Timestamp\r\nValue : {12}":                           {stamp: {"12"}},
		"{[X-Tffiscal-Timestamp, {12}]}":                                         {stamp: {"12"}},
		"map[Emissao-Signature:[t=1,v1=ab]]":                                     {emissao: {"t=1,v1=ab"}},
		"HTTP_EMISSAO_SIGNATURE=t=1,v1=ab HTTP_A=b":                              {emissao: {"t=1,v1=ab"}},
		`{"x-tffiscal-timestamp":12,"a":1}`:                                      {stamp: {"12"}},
		"{\n 'x-tffiscal-timestamp': 12,\n 'a': 1}":                              {stamp: {"12"}},
		"12:00:02 INFO X-Tffiscal-Timestamp: 12\r\n":                             {stamp: {"12"}},
		"X-Tffiscal-Timestamp:\nToken: a":                                        {stamp: {""}, "Token": {"a"}},
		"[X-Tffiscal-Timestamp] => \n[Token] => a":                               {stamp: {""}, "Token": {"a"}},

		"Key: Token, Value: a, b\r\nKey: X-Tffiscal-Timestamp, Value: 12\r\n": {stamp: {"12"}, "Token": {"a, b"}},
		`[{"Key":"X-Tffiscal-Timestamp","Value":["12"]}]`:                     {stamp: {"12"}},
		"{ Key = X-Tffiscal-Timestamp, Value = 12 }":                          {stamp: {"12"}},
		"[Host, a], [X-Tffiscal-Timestamp, 12]":                               {stamp: {"12"}},
		"headers__http_x_tffiscal_timestamp: 12\nheaders__http_token: a":      {stamp: {"12"}, "Token": {"a"}},
		"Headers Http X Tffiscal Timestamp\n12":                               {stamp: {"12"}},
		"expected_x_tffiscal_timestamp=12":                                    {},

		"token: Bearer a]b, key=c}\n": {"Token": {"Bearer a]b, key=c}"}},
		"HTTP_TOKEN=a]b}\n":           {"Token": {"a]b}"}},
		`{"x-token":"a\/b\"c"}`:       {"X-Token": {`a/b"c`}},
		`{'token': 'it\'s'}`:          {"Token": {"it's"}},
		"token: a\nToken: a":          {"Token": {"a"}},

		"POST /hook?token=a&token=b HTTP/1.1":          {},
		"Cookie: token=a; token=b":                     {},
		"X-Csrf-Token: a\naccess_token=b":              {},
		"Access-Control-Allow-Headers: token, x-token": {},
		"token was refused\nno X-Tffiscal-Event here":  {},
		"": {},
	} {
		if got, err := capture.Headers("f", []byte(text)); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %q, %v, want %q", text, got, err, want)
		}
	}
}

func TestHeadersThatDisagree(t *testing.T) {
	for _, text := range []string{
		"X-Tffiscal-Timestamp: 1\nx-tffiscal-timestamp: 2",
		`{"X-Tffiscal-Timestamp": ["1", "2"]}`,
		"HTTP_X_TFFISCAL_TIMESTAMP=1 HTTP_X_TFFISCAL_TIMESTAMP=2",
	} {
		const want = "f has X-Tffiscal-Timestamp twice, with different values"
		if _, err := capture.Headers("f", []byte(text)); err == nil || err.Error() != want {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func FuzzHeaders(f *testing.F) {
	for _, name := range filesIn(f, "headers") {
		f.Add([]byte(readFile(f, name)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		header, _ := capture.Headers("f", data)
		for name, values := range header {
			if len(values) != 1 || name != http.CanonicalHeaderKey(name) {
				t.Fatalf("%s is %q", name, values)
			}
		}
	})
}

// A megabyte on one line, with a name at every turn, must take linear time.
func BenchmarkHeaders(b *testing.B) {
	data := []byte(strings.Repeat("HTTP_TOKEN=a ", 80_000))
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		if _, err := capture.Headers("f", data); err != nil {
			b.Fatal(err)
		}
	}
}
