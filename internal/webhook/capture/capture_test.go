package capture_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

// Every file in testdata holds one delivery: body.json, signed by openssl with example-secret.
const (
	timestamp = "1798200000"
	signature = "b78cbb25e8832e695aea9467df8789386e403a10558fe49ceb8a6c00e5720917"
)

func readFile(tb testing.TB, name string) string {
	tb.Helper()
	data, err := os.ReadFile(name)
	if err != nil {
		tb.Fatal(err)
	}
	return string(data)
}

func filesIn(tb testing.TB, folder string) []string {
	tb.Helper()
	names, _ := filepath.Glob("testdata/" + folder + "/*")
	if len(names) == 0 {
		tb.Fatalf("testdata/%s is empty", folder)
	}
	return names
}

// resaved returns a file as other programs would have saved it.
func resaved(text string) map[string]string {
	lf := strings.ReplaceAll(text, "\r\n", "\n")
	crlf := strings.ReplaceAll(lf, "\n", "\r\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf + "\r\n")
	return map[string]string{
		"as it is": text, "LF": lf, "CRLF": crlf, "BOM": "\ufeff" + text, "PowerShell": utf16,
		"below a title": "[2026-12-25 12:00:02] webhook received\n\n" + text,
		"fenced":        "```text\n" + text + "\n```\n",
	}
}

// outline gives a line for each request: its body and warnings, "unrelated", or its error.
func outline(text string) (lines []string) {
	for entry, err := range capture.Read("f", []byte(text)) {
		switch {
		case err != nil:
			lines = append(lines, err.Error())
		case entry.Unrelated:
			lines = append(lines, "unrelated")
		case len(entry.Warnings) > 0:
			lines = append(lines, fmt.Sprintf("%s %v", entry.Body, entry.Warnings))
		default:
			lines = append(lines, string(entry.Body))
		}
	}
	return lines
}

// A readTest wants each line of the outline, or for a line that starts with "…", its end.
type readTest struct {
	name, text string
	want       []string
}

func runReadTests(t *testing.T, tests []readTest) {
	t.Helper()
	matches := func(got, want string) bool {
		end, partial := strings.CutPrefix(want, "…")
		return got == want || partial && strings.HasSuffix(got, end)
	}
	for _, tt := range tests {
		if got := outline(tt.text); !slices.EqualFunc(got, tt.want, matches) {
			t.Errorf("%s:\n got %.300q\nwant %q", tt.name, got, tt.want)
		}
	}
}

func deliveries(t *testing.T, text string) (found []capture.Entry) {
	t.Helper()
	for entry, err := range capture.Read("f", []byte(text)) {
		if err != nil {
			t.Fatal(err)
		}
		if !entry.Unrelated {
			found = append(found, entry)
		}
	}
	return found
}

func TestFormats(t *testing.T) {
	arrived := time.Date(2026, 12, 25, 12, 0, 2, 0, time.UTC)
	tests := map[string]struct {
		format  capture.Format
		arrived time.Time
	}{
		"raw.http":                  {format: capture.RawHTTP},
		"raw-chunked.http":          {format: capture.RawHTTP},
		"raw-lf-with-response.http": {format: capture.RawHTTP},
		"curl-single-quotes.sh":     {format: capture.Curl},
		"curl-double-quotes.sh":     {format: capture.Curl},
		"curl-chrome.sh":            {format: capture.Curl},
		"requests.har":              {capture.HAR, arrived},
		"webhook-site.json":         {capture.WebhookSite, arrived},
		"ngrok.json":                {capture.Ngrok, arrived},
		"ngrok-body-only.json":      {capture.Ngrok, arrived},
		"aws-v1.json":               {capture.GatewayV1, arrived},
		"aws-v2.json":               {capture.GatewayV2, arrived},
		"aws-alb.json":              {format: capture.GatewayV1},
		"n8n.json":                  {format: capture.N8N},
		"n8n-item.json":             {format: capture.N8N},
	}
	body := readFile(t, "testdata/body.json")
	for _, name := range filesIn(t, "captures") {
		want := tests[filepath.Base(name)]
		for form, text := range resaved(readFile(t, name)) {
			t.Run(filepath.Base(name)+"/"+form, func(t *testing.T) {
				found := deliveries(t, text)
				if len(found) != 1 {
					t.Fatalf("%d deliveries", len(found))
				}
				got := found[0]
				wantHeaders(t, got.Header)
				if string(got.Body) != body || len(got.Warnings) > 0 {
					t.Errorf("body %q, warnings %v", got.Body, got.Warnings)
				}
				if got.Format != want.format || !got.Arrived.Equal(want.arrived) {
					t.Errorf("%s at %v, want %s at %v", got.Format, got.Arrived, want.format, want.arrived)
				}
				if got.Parsed != (want.format == capture.N8N) || got.NoZone != (want.format == capture.WebhookSite) {
					t.Errorf("parsed %t, no zone %t", got.Parsed, got.NoZone)
				}
			})
		}
	}
}

func TestCutInsideTheBody(t *testing.T) {
	for _, name := range filesIn(t, "captures") {
		text := readFile(t, name)
		cut := strings.Index(text, "nfeStatus")
		if cut < 0 { // in base64
			cut = len(text) * 3 / 4
		}
		got := outline(text[:cut])
		if len(got) != 1 || !strings.Contains(got[0], "cut short") && !strings.Contains(got[0], "not closed") {
			t.Errorf("%s: %q", name, got)
		}
	}
}

func TestNoCapture(t *testing.T) {
	const unknown = "f is not a complete capture (tried raw HTTP, curl, HAR, webhook.site, ngrok, API Gateway v1 and v2, n8n): "
	runReadTests(t, []readTest{
		{"empty", " \n", []string{"…empty"}},
		{"an HTML page", "<html><body>502</body></html>", []string{unknown + "it has no request line, curl command or JSON"}},
		{"binary", "\x1f\x8b\x08\x00\xff", []string{"…it has no request line, curl command or JSON"}},
		{"a body alone", readFile(t, "testdata/body.json"), []string{unknown + "its JSON has no request headers"}},
	})
}

func TestRedactedToken(t *testing.T) {
	for token, kept := range map[string]bool{
		"s3cr3t": true, "xyz": true, "hidden-valley": true,
		"": false, "xxxx": false, "ab***": false, "[REDACTED]": false, "<my token>": false, "…": false,
	} {
		if got := deliveries(t, head+"Token: "+token+"\n\n{}")[0].HasToken(); got != kept {
			t.Errorf("%q: kept %t", token, got)
		}
	}
}

func TestResembles(t *testing.T) {
	for _, name := range filesIn(t, "captures") {
		if !capture.Resembles([]byte(readFile(t, name))) {
			t.Errorf("%s does not resemble a capture", name)
		}
	}
	for _, body := range []string{"", readFile(t, "testdata/body.json"), `{"headers":{"a":"b"},"body":"c"}`} {
		if capture.Resembles([]byte(body)) {
			t.Errorf("%q resembles a capture", body)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, name := range filesIn(f, "captures") {
		f.Add([]byte(readFile(f, name)))
	}
	for _, seed := range []string{
		"curl a &\x90", "curl ^\"a^\" ^\r\n -d ^\"^\\^\"^\n\n^\" & curl b", `curl -sGd a --url h -d "$(printf '\x0a')" -d $'{"'":1}'`,
		`INFO {"m":"{\"headers\":{},\"body\":1}"} {"headers":`, head + "Content-Encoding: gzip\n\n" + gzipped("{}"),
	} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		count := 0
		for entry, err := range capture.Read("f", data) {
			if count++; entry.Index != count && (entry.Index != 0 || err == nil) {
				t.Fatalf("entry %d has the index %d", count, entry.Index)
			}
			if err == nil && !entry.Unrelated && (entry.Format == "" || len(entry.Header["X-Tffiscal-Signature"]) > 1) {
				t.Fatalf("%+v", entry)
			}
		}
		stopped := false
		capture.Read("f", data)(func(capture.Entry, error) bool {
			if stopped {
				t.Fatal("it went on after being told to stop")
			}
			stopped = true
			return false
		})
	})
}
