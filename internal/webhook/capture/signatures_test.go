package capture_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/capture"
)

func TestNoSignatureIsLeftOver(t *testing.T) {
	const name = "X-Tffiscal-Signature"
	first, second := strings.Repeat("a1", 32), strings.Repeat("b2", 32)
	forShell := func(digest string) string { return "curl h -H '" + name + ": " + digest + "' -d '{}'\n" }
	forCmd := func(digest string) string { return `curl h -H ^"` + name + ": " + digest + `^" -d ^"{}^"` + "\n" }
	event := func(digest string) string { return `{"headers":{"` + name + `":"` + digest + `"},"body":"{}"}` + "\n" }
	chunked := "POST / HTTP/1.1\n" + name + ": " + first + "\nTransfer-Encoding: chunked\n\n2\n{}\n0\n"

	for _, c := range []struct{ name, text, want string }{
		{"a shell's command after cmd's", forCmd(first) + forShell(second), "at line 2"},
		{"cmd's after a shell's", forShell(first) + forCmd(second), "at line 2"},
		{"an event after a command", forShell(first) + "\nINFO " + event(second), "at line 3"},
		{"a command after raw HTTP", chunked + forShell(second), "at line 8"},
		{"a record of no known shape", event(first) + `{"Headers":{"` + name + `":"` + second + `"}}`, "at line 2"},

		{"the command's own trace", forShell(first) + "echo " + name + ": " + first, ""},
		{"a report of a delivery", forShell(first) + "curl h -d '" + name + ": " + second + "'", ""},
		{"quotes as .NET escapes them", `{"log":"` + strings.ReplaceAll(strings.TrimSpace(event(first)), `"`, `\u0022`) + `"}`, ""},
		{"two events", event(first) + event(second), ""},
	} {
		got := ""
		for _, err := range capture.Read("f", []byte(c.text)) {
			if err != nil {
				got += err.Error()
			}
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
