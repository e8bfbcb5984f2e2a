package capture_test

import (
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"net/http"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

func onlyRequest(t *testing.T, text string) capture.Request {
	t.Helper()
	var found []capture.Request
	for entry, err := range capture.Requests("f", []byte(text)) {
		if err != nil {
			t.Fatalf("%s: %v", text, err)
		}
		found = append(found, entry.Request)
	}
	if len(found) != 1 {
		t.Fatalf("%s: %d requests", text, len(found))
	}
	return found[0]
}

func summary(r capture.Request) string {
	return strings.TrimSpace(fmt.Sprintf("%s %s %s", r.Method, r.Target, r.Body))
}

// Each line of curl.tsv is a command, and the method, target and body that curl itself sent for it.
func TestCurlAsCurlSendsIt(t *testing.T) {
	for line := range strings.Lines(readFile(t, "testdata/curl.tsv")) {
		command, want, _ := strings.Cut(strings.TrimSpace(line), "\t")
		if got := summary(onlyRequest(t, command)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", command, got, want)
		}
	}
}

func TestAnyRequest(t *testing.T) {
	const har = `{"request":{"method":"GET","url":"https://h/a%2Fb?z=1&a=%7e#f","headers":[` +
		`{"name":":path","value":"/a"},{"name":"sign","value":"s"}]}}`
	for text, want := range map[string]string{
		"GET /a%2Fb?z=1&a=%7e HTTP/1.1\r\nSign: s\r\n\r\n":                             "GET /a%2Fb?z=1&a=%7e",
		"GET /a HTTP/1.1\nSign: s":                                                     "GET /a",
		"GET https://h/a?b\nSign: s\n\n\n### next\n":                                   "GET /a?b",
		"DELETE /a HTTP/1.1\nSign: s\n\n{}":                                            "DELETE /a {}",
		"POST http://h:1?a HTTP/1.1\nSign: s\n\nx":                                     "POST /?a x",
		"curl --location 'https://h/a' \\\n--header 'sign: s'":                         "GET /a",
		"curl --location 'https://h/a' `\r\n--header 'sign: s' `\r\n--data '{}'":       "POST /a {}",
		"curl --location 'https://h/a' ^\n--header 'sign: s'":                          "GET /a",
		"curl -L -X PUT \"https://h/a?b&c\" ^\r\n-H \"sign: s\" ^\r\n-d \"\\\"^\\\"\"": `PUT /a?b&c "^"`,
		"curl '{{base}}/a' -g -H 'sign: s' -H \"token: $TOKEN\"":                       "GET /a",
		`curl "$BASE/a" -H 'sign: s'`:                                                  "GET",

		har: "GET /a%2Fb?z=1&a=%7e",
		`{"request":{"method":"GET","uri":"/a?b","headers":{"Sign":["s"]}}}`:                       "GET /a?b",
		`{"method":"PUT","url":"https://h/a?b","headers":{"sign":["s"]},"content":"x"}`:            "PUT /a?b x",
		`{"httpMethod":"GET","path":"/a","headers":{"sign":"s"},"requestContext":{"path":"/p/a"}}`: "GET /p/a",
		`{"httpMethod":"GET","path":"/a","headers":{"sign":"s"},"requestContext":{},` +
			`"queryStringParameters":{"b":"c d"}}`: "GET",
		`{"rawPath":"/a","rawQueryString":"b=c+d","headers":{"sign":"s"},` +
			`"requestContext":{"timeEpoch":1,"http":{"method":"GET"}}}`: "GET /a?b=c+d",
	} {
		got := onlyRequest(t, text)
		if summary(got) != want || !reflect.DeepEqual(got.Header, http.Header{"Sign": {"s"}}) {
			t.Errorf("%s:\n got %s, %v\nwant %s", text, summary(got), got.Header, want)
		}
	}
}

func TestHeadersThatOptionsImply(t *testing.T) {
	got := onlyRequest(t, `curl h -u a:b -A agent -b c=d -H 'Empty;' --json {} -H 'Accept: */*'`).Header
	want := http.Header{
		"Authorization": {"Basic YTpi"}, "User-Agent": {"agent"}, "Cookie": {"c=d"}, "Empty": {""},
		"Content-Type": {"application/json"}, "Accept": {"*/*"},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
}

// A tool's quoting of a body must give that body back, as it is or as one of its readings.
func TestQuotingOfEachTool(t *testing.T) {
	const body = `{"a":"d'á \"100%\" \u00e3\/\n & 😀!"}` + "\n"
	oneLine := strings.TrimSpace(body)
	for _, test := range []struct{ tool, command, want string }{
		{"Firefox", `curl 'h' --data-raw $'{"a":"d\'\xe1 \\"100%\\" \\u00e3\\/\\n & \ud83d\ude00\041"}\n'`, body},
		{"webhook.site", `curl -X 'POST' 'h' -H 'a: b' -d $'` + body + "'\n", body},
		{"mitmproxy", `curl h -d "$(printf '{"a":"d'"'"'á \"100%\" \u00e3\/\n & 😀!"}\x0a')"`, body},
		{"printf in a shell", `curl h -d "$(printf '%%\t\\\n')"`, "%\t\\"},
		{
			"Chrome for cmd",
			`curl ^"h^" ^` + "\r\n" + `  --data-raw ^"^{^\^"a^\^":^\^"d'á ^\^\^\^"100^%^\^\^\^" ^\^\u00e3^\^\/^\^\n ^& 😀^!^\^"^}^` +
				"\r\n\r\n" + `^" &` + "\r\n",
			body,
		},
		{"an older Chrome for cmd", `curl "h?a&b" --data-raw "^{^\^"a^\^":^\^"b & c^\^"^}"`, `{"a":"b & c"}`},
		{"an older Firefox for cmd", `curl "h" --data-raw "{""a"":""b""}"`, `{"a":"b"}`},
		{"by hand for cmd", "curl h ^\n" + ` -d "{\"a\":\"d'á \\\"100%\\\" \u00e3\/\n & 😀!\"}"`, oneLine},
	} {
		request := onlyRequest(t, test.command)
		all := append([][]byte{request.Body}, request.Readings...)
		if !slices.ContainsFunc(all, func(got []byte) bool { return string(got) == test.want }) {
			t.Errorf("%s: got %q, want %q", test.tool, all, test.want)
		}
	}
	if plain := onlyRequest(t, `curl h -d '\n'`); plain.Readings != nil {
		t.Errorf("plain quotes have the readings %q", plain.Readings)
	}
}

func gzipped(text string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(text))
	_ = w.Close()
	return out.String()
}

func TestGzip(t *testing.T) {
	const packed = head + "Content-Encoding: GZIP\n\n"
	event := `{"headers":{"x-tffiscal-signature":"00","content-encoding":"gzip"},"isBase64Encoded":true,"body":"` +
		base64.StdEncoding.EncodeToString([]byte(gzipped("{}"))) + `"}`
	atTheLimit := strings.Repeat("a", 10<<20)
	runReadTests(t, []readTest{
		{"saved with a line ending", packed + gzipped("{}") + "\r\n", []string{"{}"}},
		{"in two members", packed + gzipped("{") + gzipped("}"), []string{"{}"}},
		{"already unpacked", head + "Content-Encoding: gzip\nContent-Length: 26\n\n{}", []string{"{}"}},
		{"in an event", event, []string{"{}"}},
		{"at the limit", packed + gzipped(atTheLimit), []string{atTheLimit}},
		{"past the limit", packed + gzipped(atTheLimit) + gzipped("a"), []string{"…over the limit of 10 MiB"}},
		{"cut short", packed + gzipped("{}")[:20], []string{"…damaged or cut short"}},
		{"with more after it", packed + gzipped("{}") + "{}", []string{"…damaged or cut short"}},
	})
	if got := onlyRequest(t, packed+gzipped("{}")).Readings; len(got) != 1 || string(got[0]) != gzipped("{}") {
		t.Errorf("readings %q", got)
	}
}

func TestLimits(t *testing.T) {
	const tooLarge = "f, request 1: its headers are over the limit of 1 MiB"
	const good = head + "\n{}"
	runReadTests(t, []readTest{
		{"raw headers", head + strings.Repeat("a: b\n", 270_000) + "\n{}\n" + good, []string{tooLarge, "{}"}},
		{"headers in JSON", `{"headers":{"a":"` + strings.Repeat("b", 1<<20) + `"},"body":""}`, []string{tooLarge}},
		{"words for cmd", "curl ^\"h^\"" + strings.Repeat(" -H a:b", 60_000), []string{tooLarge}},
		{"words for a shell", "curl h" + strings.Repeat(" -H a:b", 60_000), []string{"…limit of 100,000 words"}},
		{
			"spaces in a body are not words",
			"curl h -H 'X-Tffiscal-Signature: 00' -d '" + strings.Repeat(`"a" $ `, 120_000) + "z'", []string{"…$ z"},
		},
		{"entries", `{"log":{"entries":[` + strings.Repeat("0,", 1_000_000) + "0]}}", []string{"…limit of a million entries"}},
	})
}
