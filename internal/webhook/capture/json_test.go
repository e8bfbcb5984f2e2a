package capture_test

import (
	"strconv"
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

func TestEventsInLogs(t *testing.T) {
	signed := `{"headers":{"x-tffiscal-signature":"` + signature + `"},"isBase64Encoded":false,"body":"1"}`
	const unread = "…in text that is cut short or is not JSON"
	runReadTests(t, []readTest{
		{"among other lines", "START {1}\nINFO {\"a\":1} " + signed + " took 3ms\n{}\nEND\nINFO " + signed, []string{"1", "1"}},
		{"over several lines", "INFO event: " + strings.ReplaceAll(signed, "{", "{\r\n  ") + "\r\nEND", []string{"1"}},
		{"in a logger's record", `{"level":"info","data":{},"event":` + signed + "}", []string{"1"}},
		{"in an exported log's string", `{"events":[{"message":` + strconv.Quote("INFO\t"+signed+"\n") + "}]}", []string{"1"}},
		{"a signature that is only named", "INFO " + signed + "\nINFO checking x-tffiscal-signature", []string{"1"}},

		{"one cut by the logger", "INFO " + signed[:120] + "\n12:00 " + signed, []string{unread, "1"}},
		{"one that Python printed", "INFO " + signed + "\nINFO " + strings.ReplaceAll(signed, `"`, "'"), []string{"1", unread}},
		{"the place of a break", "# log\n{\n \"é\":1,}", []string{"…at line 3, column 8, its JSON breaks after byte 16"}},
	})
}

func TestN8NWithRawBody(t *testing.T) {
	const item = `{"json":{"headers":{"x-tffiscal-signature":"00"},"body":{"a":1}},"binary":{"file":{`
	runReadTests(t, []readTest{
		{"in the item", item + `"data":"eyAiYSI6IDEgfQ=="}}}`, []string{`{ "a": 1 }`}},
		{
			"in a saved execution",
			`{"data":{"resultData":{"runData":{"Webhook":[{"data":{"main":[[` + item + `"data":"e30="}}}]]}}]}}}}`, []string{`{}`},
		},
		{"in n8n's storage", item + `"data":"filesystem-v2","id":"filesystem-v2:a"}}}`, []string{`{"a":1}`}},
	})
}
