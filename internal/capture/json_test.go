package capture_test

import (
	"strings"
	"testing"
)

func TestJSON(t *testing.T) {
	const headers = `"headers":{"x-tffiscal-signature":"00"}`
	const event = `{` + headers + `,"isBase64Encoded":false,"body":"1"}` // 76 bytes
	har := func(postData string) string {
		return `{"log":{"entries":[{"request":{"headers":[{"name":"X-Tffiscal-Signature","value":"00"}]` + postData + `}}]}}`
	}
	runReadTests(t, []readTest{
		{"a line each", event + "\n" + event + "\n", []string{"1", "1"}},
		{"an array", "[" + event + `,{"headers":{},"body":""},` + event + "]", []string{"1", "unrelated", "1"}},
		{"an empty HAR", `{"log":{"entries":[ ]}}`, nil},
		{"a HAR in base64", har(`,"postData":{"text":"e30=","encoding":"base64"}`), []string{"{}"}},
		{"a string keeps its whitespace", `{` + headers + `,"content":" {}\r\n"}`, []string{" {}\r\n"}},
		{"n8n keeps order and numbers", `{` + headers + `,"body":{"b": 1.50, "a": "<"}}`, []string{`{"b":1.50,"a":"<"}`}},

		{"a HAR saved without bodies", har(""), []string{"f, request 1: it has no body under request.postData.text"}},
		{"bad base64, then a good one", `[{` + headers + `,"isBase64Encoded":true,"body":"{}"},` + event + "]", []string{"…body is not valid base64", "1"}},
		{"the last line cut", event + "\n" + event[:20], []string{"1", "…cut short at byte 97"}},
		{"a broken value", `{"a":1,}`, []string{"…breaks after byte 7"}},
		{"a broken second line", "# log\n" + event + "\n" + `{"a":NaN}`, []string{"1", "…breaks after byte 88"}},
		{"nested without end", strings.Repeat("[", 1<<20), []string{"…limit of 100 levels"}},
	})
}
