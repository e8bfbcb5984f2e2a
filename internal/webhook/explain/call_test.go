package explain_test

import (
	"crypto/md5"
	"encoding/base64"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

const (
	sentTarget = "/nf-e/S%C3%A3o%201?a=b+c"
	sentBody   = `{"z":"São/1","a":[1.50,null]}`
)

// sentCall has the default recipe's signature of text, in which S, T, B and N stand for the right parts.
func sentCall(body, timestamp, text string) explain.Call {
	parts := strings.NewReplacer("<S>", "example-secret", "<T>", sentTarget, "<B>", body, "<N>", timestamp)
	key := sign.NewSecret("example-secret")
	return explain.Call{
		Call:   sign.Call{Secret: key, Token: key, Method: "POST", Target: sentTarget, Body: []byte(body), Timestamp: timestamp},
		Recipe: sign.DefaultRecipe(), Host: "api.example:8443", Signature: fmt.Sprintf("%x", md5.Sum([]byte(parts.Replace(text)))),
	}
}

func TestMistakesInACall(t *testing.T) {
	const seconds, milliseconds = "1798200000", "1798200000123"
	for _, tt := range []struct{ body, timestamp, signed, want string }{
		{sentBody, seconds, "<S><T><B><N>", ""},
		{sentBody, seconds, "<S>https://api.example:8443<T><B><N>", "whole_url"},
		{"", seconds, "<S>/nf-e/S%C3%A3o%201<N>", "query_left_out"},
		{"", seconds, "<S>/nf-e/S%C3%A3o%201a=b+c<N>", "question_mark_lost"},
		{"", seconds, "<S>/nf-e/São 1?a=b+c<N>", "path_decoded"},
		{"", seconds, "<S>/nf-e/São 1?a=b c<N>", "path_decoded"},
		{sentBody, seconds, `<S><T>{"z": "São/1", "a": [1.50, null]}<N>`, "json_whitespace"},
		{sentBody, seconds, `<S><T>{"z":"S\u00e3o\/1","a":[1.50,null]}<N>`, "accents_escaped slashes_escaped"},
		{`{"a": "\u00e3"}`, seconds, `<S><T>{"a":"ã"}<N>`, "json_whitespace accents_unescaped"},
		{sentBody, seconds, `<S><T>{"a": [1.5, null], "z": "S\u00e3o/1"}<N>`, "number_zeros_lost key_order json_whitespace accents_escaped"},
		{sentBody, seconds, "<S><T>[object Object]<N>", "object_object"},
		{sentBody, seconds, "<S><T><N>", "empty_body"},
		{"", seconds, "<S><T>undefined<N>", "undefined_body"},
		{"", seconds, "<S><T>null<N>", "undefined_body"},
		{`"ã"`, seconds, "<S><T>\"\xe3\"<N>", "latin1"},
		{"\"\xe3\"", seconds, `<S><T>"ã"<N>`, "latin1"},
		{sentBody, seconds, "<S><T><B>1798200001", "clock_read_twice"},
		{sentBody, seconds, "<S><T><B>1798199990", "clock_read_twice"},
		{sentBody, milliseconds, "<S><T><B><N>", "timestamp_milliseconds"},
		{sentBody, milliseconds, "<S><T><B>" + seconds, "timestamp_milliseconds"},
		{sentBody, seconds, "<S><T><B>" + milliseconds, "timestamp_milliseconds"},
		{sentBody, milliseconds, "<S><T><B>1798200000131", "clock_read_twice timestamp_milliseconds"},
		{sentBody, seconds, "<S>\n<T><B><N>", "secret_whitespace"},
		{sentBody, seconds, " <S><T><B><N>", "secret_whitespace"},
		{"", seconds, "<S>\r\nhttp://api.example:8443<T>undefined<N>", "whole_url undefined_body secret_whitespace"},
	} {
		call := sentCall(tt.body, tt.timestamp, tt.signed)
		if got := fmt.Sprint(explain.NewTriage().Causes(t.Context(), call)); got != "["+tt.want+"]" {
			t.Errorf("%q: got %s, want %s", tt.signed, got, tt.want)
		}
	}
}

func TestAWrongSecretHasNoCause(t *testing.T) {
	for _, timestamp := range []string{"1798200000", "1798200000123", "", "now"} {
		if got := sentCall("", timestamp, "another-secret<T>undefined<N>").Causes(t.Context()); got != nil {
			t.Errorf("at %q: got %v", timestamp, got)
		}
	}
}

func TestAMisspeltSignature(t *testing.T) {
	call := sentCall("", "1798200000", "")
	sum := md5.Sum([]byte("example-secret" + sentTarget + "1798200000"))
	for i := 0; sum[0] > 0xf || !slices.ContainsFunc(sum[1:], func(b byte) bool { return b <= 0xf }); i++ {
		call.Body = fmt.Append(nil, i)
		sum = md5.Sum(fmt.Appendf(nil, "example-secret%s%d1798200000", sentTarget, i))
	}
	var byByte strings.Builder
	for _, b := range sum {
		fmt.Fprintf(&byByte, "%x", b)
	}
	for signature, want := range map[string]explain.Cause{
		strings.TrimLeft(fmt.Sprintf("%x", sum), "0"): explain.HexZerosLost,
		byByte.String():                           explain.HexZerosLost,
		fmt.Sprintf("%X", sum):                    explain.HexCase,
		base64.StdEncoding.EncodeToString(sum[:]): explain.SignatureBase64,
	} {
		call.Signature = signature
		if got := call.Causes(t.Context()); !slices.Equal(got, []explain.Cause{want}) {
			t.Errorf("%s: got %v, want %s", signature, got, want)
		}
	}
}

func TestTriageStopsWhenItsBudgetIsSpent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		triage := explain.NewTriage()
		mistaken := sentCall("", "1798200000", "<S><T>null<N>")
		hopeless := sentCall(strings.Repeat("x", 1<<20), "1798200000", "")
		hopeless.Recipe.Message = "{secret}" // the work is counted, and need not be done
		for searches := 0; triage.Causes(t.Context(), mistaken) != nil; searches++ {
			if searches > 16 {
				t.Fatal("the budget has no end")
			}
			triage.Causes(t.Context(), hopeless)
		}
		time.Sleep(5 * time.Second)
		if triage.Causes(t.Context(), mistaken) == nil {
			t.Error("the budget does not come back")
		}
	})
}

func BenchmarkCall(b *testing.B) {
	call := sentCall(kilobyte().String(), "1798200000", "another secret")
	for b.Loop() {
		if causes := call.Causes(b.Context()); causes != nil {
			b.Fatal(causes)
		}
	}
}
