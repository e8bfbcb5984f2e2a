package capture_test

import (
	"strings"
	"testing"
)

func TestCurl(t *testing.T) {
	const curl = "curl https://shop.example -H 'X-Tffiscal-Signature: 00' "
	const substitution = "…has a shell substitution, which is never evaluated"
	runReadTests(t, []readTest{
		{"values joined to their options", "curl.exe -H'X-Tffiscal-Signature: 00' -d'{}' x", []string{"{}"}},
		{"--json", curl + "--json='{}'", []string{"{}"}},
		{"several bodies", curl + "-d a -d b", []string{"a&b"}},
		{"several commands", curl + "-d 1 | jq . && " + curl + "-d 2\n$ curl x\n$ " + curl + "-d 3", []string{"1", "2", "unrelated", "3"}},
		{"no quotes", curl + `-d \{\"a\":1\}`, []string{`{"a":1}`}},
		{"backslashes in double quotes", curl + `-d "\"\u00e3\\\$"`, []string{`"\u00e3\$`}},
		{"line endings in $'…'", curl + `-d $'{\r\n%s}\n'`, []string{"{\r\n%s}\n"}},
		{"CRLF in quotes", curl + "-d '{\r\n}'\r\n" + curl + "-d \"{\r\n}\"\r\n" + curl + "-d 1\r\n", []string{"{\r\n}", "{\r\n}", "1"}},
		{"a word that goes on in the next line", curl + "-d\\\n \"a\\\nb\"c\\\r\nd\\\n -s", []string{"abcd"}},
		{"saved as Latin-1", curl + "-d 'n\xe3o' &\x90", []string{"n\xe3o"}},
		{"a token in a variable", curl + `-H "token: $TOKEN" -d '{}'`, []string{"{}"}},
		{"--data-raw takes @ as text", curl + "--data-raw @a", []string{"@a"}},

		{"a body from a command", curl + `-d "$(cat body.json)"`, []string{substitution}},
		{"more than printf", curl + `-d "$(printf a; cat b)"`, []string{substitution}},
		{"printf of a variable", curl + `-d "$(printf "$A")"`, []string{substitution}},
		{"a form", curl + "-F a=b", []string{"…whose bytes it does not hold"}},
		{"an open quote for cmd", "title\ncurl ^\"h^\" -d ^\"{", []string{"…at line 2; look for a quote that is not closed"}},
		{"a signature in a variable", `curl x -H "X-Tffiscal-Signature: $SIG" -d '{}'`, []string{substitution}},
		{"a body in a file", curl + "--data-binary @testdata/body.json", []string{"…refers to @testdata/body.json, and files are never opened"}},
		{"everything in files", "curl x -H @headers.txt -d @body.json", []string{"…files are never opened"}},
		{"an open quote", curl + "-d 1\n" + curl + "-d '{", []string{"1", "…at line 2; look for a quote that is not closed"}},
		{"a command, then an error at once", curl + "-d 1 &)", []string{"1", "…look for a quote that is not closed"}},
		{"nested without end", curl + strings.Repeat("$(", 1<<20), []string{"…limit of 100 levels"}},
		{"nested after an apostrophe in a comment", curl + "-d 1 # it's\n" + strings.Repeat(`"$(`, 1<<20), []string{"1", "…limit of 100 levels"}},
		{"nested after a backslash in quotes", curl + `-d '\' ` + strings.Repeat("${a:-", 1<<20), []string{"…limit of 100 levels"}},
		{"signs without end", curl + "$((" + strings.Repeat("!", 1<<20), []string{"…limit of 100,000 words"}},
		{"brackets in a body", curl + "-d '" + strings.Repeat("$(", 1<<18) + "'", []string{strings.Repeat("$(", 1<<18)}},
	})
}
