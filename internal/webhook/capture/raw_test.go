package capture_test

import (
	"strings"
	"testing"
)

const head = "POST /hook HTTP/1.1\nX-Tffiscal-Signature: 00\n"

func TestRaw(t *testing.T) {
	const sized, chunked = head + "Content-Length: 7\n\n", head + "Transfer-Encoding: chunked\n\n"
	runReadTests(t, []readTest{
		{"several, as nc writes them", sized + `{"a":1}` + sized + `{"a":2}`, []string{`{"a":1}`, `{"a":2}`}},
		{"ruled apart", sized + "{\"a\":1}\n\n### next\n" + sized + "{\"a\":2}\n-----\n", []string{`{"a":1}`, `{"a":2}`}},
		{"among others", "GET / HTTP/1.1\nHost: a\n\nHTTP/1.1 200 OK\nServer: b\n\nok\n" + sized + `{"a":1}`, []string{"unrelated", `{"a":1}`}},
		{"no request line", "X-Tffiscal-Signature: 00\n\n{}", []string{"{}"}},
		{"no vendor's header, but its payload", "POST /hook\nHost: a\n\n" + `{"tipo":"NF-e","nfeStatus":"Autorizada"}`, []string{`…"Autorizada"}`}},
		{"spaces after each line", strings.ReplaceAll(sized+"{\"a\":1}\n", "\n", "  \n"), []string{`{"a":1}`}},
		{"spaces after each chunk", chunked + "1 \n{ \n1 \n} \n0 \n", []string{"{}"}},
		{"a line of spaces among the headers", head + "  \nContent-Length: 2\n  \n\n{}", []string{"{}"}},

		{"a final newline within the length", head + "Content-Length: 3\n\n{}\n\n", []string{"{}\n"}},
		{"a final newline, and no length", head + "\n{}\n", []string{"{}\n"}},
		{"bytes that are not UTF-8", head + "\n\xef\xbb\xbf\xe3\r\n", []string{"\xef\xbb\xbf\xe3\r\n"}},
		{"longer than its length", sized + "{\n  \"a\": 1\n}", []string{"{\n  \"a\": 1\n} [content_length]"}},
		{"more after its length", sized + `{"a":1}{}`, []string{`{"a":1}{} [content_length]`}},
		{"more, far after its length", sized + `{"a":1}` + strings.Repeat(" ", 9000) + "{}", []string{"…{} [content_length]"}},
		{"more after a length of nothing", head + "Content-Length: 0\n\nping", []string{"ping [content_length]"}},
		{"shorter than its length", sized + "{}", []string{"{} [content_length]"}},
		{"chunks that were already joined", chunked + `{"a":1}`, []string{`{"a":1}`}},

		{"cut in the head", head, []string{"f, request 1: it ends before the blank line that comes after the headers"}},
		{"cut in the head, then another", head + sized + `{"a":1}`, []string{"…after the headers", `{"a":1}`}},
		{"cut in the body", sized + `{"a"`, []string{"…4 of the 7 bytes in Content-Length"}},
		{"no last chunk", chunked + "2\n{}\n", []string{"…its chunked body is cut short"}},
		{"a header twice, alike", head + "x-tffiscal-signature: 00\n\n{}", []string{"{}"}},
		{"a header twice, unlike", head + "x-tffiscal-signature: 11\n\n{}", []string{"…X-Tffiscal-Signature twice, with different values"}},
		{"too large", head + "\n" + strings.Repeat("a", 10<<20+1), []string{"…over the limit of 10 MiB"}},
	})
}
