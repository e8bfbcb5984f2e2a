package explain_test

import (
	"bytes"
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"flag"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestMain(m *testing.M) {
	// Defaults, which the command line is parsed over.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

const (
	secret    = "example-secret"
	timestamp = "1798200000"
)

type causes = []explain.Cause

func mac(key, message string) []byte {
	h := hmac.New(sha256.New, []byte(key))
	h.Write([]byte(message))
	return h.Sum(nil)
}

func hexMAC(key, message string) string { return hex.EncodeToString(mac(key, message)) }

// evidence is a delivery that was signed as one body and saved as another.
func evidence(signed, saved string) explain.Evidence {
	return explain.Evidence{
		Body:    []byte(saved),
		Stamp:   sign.Stamp{Timestamp: timestamp, Signatures: []string{hexMAC(secret, timestamp+"."+signed)}},
		Secrets: []sign.Secret{sign.NewSecret(secret)},
	}
}

func wantCauses(t *testing.T, got explain.Result, signed string, want causes) {
	t.Helper()
	if !got.Found || got.CutShort || string(got.Body) != signed || !slices.Equal(got.Causes, want) {
		t.Errorf("found %t, causes %v, body %q\nwant causes %v, body %q", got.Found, got.Causes, got.Body, want, signed)
	}
}

func TestMismatchVectors(t *testing.T) {
	want := map[string]causes{
		"newline added":              {explain.NewlineAdded},
		"newline lost":               {explain.NewlineLost},
		"LF to CRLF":                 {explain.CRLF},
		"BOM":                        {explain.BOM},
		"UTF-16 with CRLF":           {explain.UTF16, explain.NewlineAdded},
		"read as Latin-1":            {explain.Mojibake},
		"indented":                   {explain.NewlineAdded, explain.Whitespace},
		"compacted":                  {explain.Whitespace},
		"spaces and escaped accents": {explain.AccentsEscaped, explain.Whitespace},
		"slashes escaped":            {explain.SlashesEscaped},
		"slashes unescaped":          {explain.SlashesUnescaped},
		"keys sorted":                {explain.KeyOrder},
		"nulls dropped":              {explain.NullsDropped},
		"base64":                     {explain.Base64},
		"encoded twice":              {explain.JSONString},
	}
	data, err := os.ReadFile("testdata/mismatches.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	for line := range bytes.Lines(data) {
		var v struct {
			Name, Secret, Timestamp, Signature string
			Saved                              []byte `json:"saved_base64"`
			Signed                             []byte `json:"signed_base64"`
		}
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		got := explain.Mismatch(t.Context(), explain.Evidence{
			Body:    v.Saved,
			Stamp:   sign.Stamp{Timestamp: v.Timestamp, Signatures: []string{v.Signature}},
			Secrets: []sign.Secret{sign.NewSecret(v.Secret)},
		})
		if got.Found != (v.Signed != nil) || got.CutShort || !bytes.Equal(got.Body, v.Signed) || !slices.Equal(got.Causes, want[v.Name]) {
			t.Errorf("%s: causes %v, body %q\nwant causes %v, body %q", v.Name, got.Causes, got.Body, want[v.Name], v.Signed)
		}
	}
}

func TestMismatchNamesTheDamage(t *testing.T) {
	const indented = "{\n  \"a\": 1\n}"
	tests := []struct {
		name, signed, saved string
		want                causes
	}{
		{"CRLF added", `{}`, "{}\r\n", causes{explain.NewlineAdded}},
		{"blank lines added", `{}`, "{}\n\n\n", causes{explain.NewlineAdded}},
		{"CRLF lost", "{}\r\n", `{}`, causes{explain.NewlineLost}},
		{"an empty body, saved by echo", "", "\n", causes{explain.NewlineAdded}},
		{"not JSON", "ping", "\ufeffping", causes{explain.BOM}},
		{"CRLF to LF", "{\r\n  \"a\": 1\r\n}", indented, causes{explain.LF}},
		{"lines joined", indented, `{  "a": 1}`, causes{explain.LinesJoined}},
		{"UTF-16, big-endian, with no mark", `{}`, "\x00{\x00}", causes{explain.UTF16}},
		{"Windows-1252 mojibake", `["AÇÃO"]`, `["AÃ‡ÃƒO"]`, causes{explain.Mojibake}},
		{"mojibake twice", `["ã"]`, `["ÃƒÂ£"]`, causes{explain.Mojibake}},
		{"mojibake, then escaped", `["ã"]`, `["\u00c3\u00a3"]`, causes{explain.AccentsEscaped, explain.Mojibake}},
		{"saved as Windows-1252", `["não – €"]`, "[\"n\xe3o \x96 \x80\"]", causes{explain.Latin1}},
		{"URL-safe base64", `["???"]`, "WyI_Pz8iXQ", causes{explain.Base64}},
		{"a JSON string without its quotes", `{"a":1}`, `{\"a\":1}`, causes{explain.JSONString}},
		{"Python bytes", `["d'á"]`, `b'["d\'\xc3\xa1"]'`, causes{explain.PythonBytes}},
		{"a Node Buffer", `{}`, `{"type":"Buffer","data":[123,125]}`, causes{explain.NodeBuffer}},
		{"Jackson's indentation", "{\n  \"a\" : [ 1, {\n    \"b\" : [ ]\n  } ]\n}", `{"a":[1,{"b":[]}]}`, causes{explain.Whitespace}},
		{"numbers keep their spelling", `[1.50,1e3,9007199254740993]`, `[1.50, 1e3, 9007199254740993]`, causes{explain.Whitespace}},
		{"a surrogate pair", `["😀"]`, `["\ud83d\ude00"]`, causes{explain.AccentsEscaped}},
		{"accents unescaped", `["\u00e3"]`, `["ã"]`, causes{explain.AccentsUnescaped}},
		{"an escaped backslash starts no escape", `["\\u00e3ã"]`, `["\\u00e3\u00e3"]`, causes{explain.AccentsEscaped}},
		{"upper-case escapes", `["\u00e3"]`, `["\u00E3"]`, causes{explain.EscapeCase}},
		{"escaped by Go", `["<a&b=c>"]`, `["\u003ca\u0026b=c\u003e"]`, causes{explain.HTMLEscaped}},
		{"signed by Gson", `["a\u0026b\u003dc"]`, `["a&b=c"]`, causes{explain.HTMLUnescaped}},
		{"nulls emptied", `{"a":null}`, `{"a":""}`, causes{explain.NullsEmptied}},
		{"empty strings became null", `{"a":""}`, `{"a":null}`, causes{explain.EmptyFields}},
		{"empty strings were added", `{"b":1}`, `{"a":"","b":1}`, causes{explain.EmptyFields}},
		{"a string trimmed", `{"a ":"b","c":"d "}`, `{"a ":"b","c":"d"}`, causes{explain.StringsTrimmed}},
		{"a line ending trimmed", `["a","b\r\n"]`, `["a","b"]`, causes{explain.StringsTrimmed}},
		{"a tab trimmed", `["a","b\t"]`, `["a","b"]`, causes{explain.StringsTrimmed}},
		{"three spaces trimmed", `["a   ","b"]`, `["a","b"]`, causes{explain.StringsTrimmed}},
		{"two of three trimmed", `["a ","b","c "]`, `["a","b","c"]`, causes{explain.StringsTrimmed}},
		{
			"trimmed and written again by PHP", `{"a":" não/","b":"c"}`, `{"a":"n\u00e3o\/","b":"c"}` + "\n",
			causes{explain.NewlineAdded, explain.AccentsEscaped, explain.SlashesEscaped, explain.StringsTrimmed},
		},
		{"an amount's zero", `{"n":1,"v":49.80,"s":"1.5"}`, `{"n":1,"v":49.8,"s":"1.5"}`, causes{explain.ZerosLost}},
		{"a whole amount", `[7,-10.00,0.50,1e3]`, `[7,-10,0.5,1e3]`, causes{explain.ZerosLost}},
		{"every fraction", `[7,1.5000,2.2500,3.1000]`, `[7,1.5,2.25,3.1]`, causes{explain.ZerosLost}},
		{"zeros and a space", `[1.50,"a "]`, `[1.5, "a"]`, causes{explain.Whitespace, explain.ZerosLost, explain.StringsTrimmed}},
		{"gzip", `{"a":1}`, gzipped(`{"a":1}`), causes{explain.Gzip}},
		{"gzip in base64", `{"a":1}`, base64Of(gzipped(`{"a":1}`)), causes{explain.Base64, explain.Gzip}},
		{"one change is preferred to two", `{"a":1}`, "{\r\n  \"a\": 1\r\n}", causes{explain.Whitespace}},
		{"an odd layout is a cause of its own", `{"a":null}`, `{ "a":"" }`, causes{explain.Whitespace, explain.NullsEmptied}},
		{
			"indented, then saved by PowerShell", `{"a":"ã"}`, utf16LE("\ufeff{\r\n    \"a\":  \"ã\"\r\n}\r\n"),
			causes{explain.UTF16, explain.NewlineAdded, explain.Whitespace},
		},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			wantCauses(t, explain.Mismatch(t.Context(), evidence(tt.signed, tt.saved)), tt.signed, tt.want)
		})
	}
}

// If they did not wait, guesses at so many strings would use up the time that a search has.
func TestGuessesAtValuesComeLast(t *testing.T) {
	tried := func(count int) int {
		values := slices.Repeat([]string{`"a"`}, count)
		signed := "[" + strings.Join(values, ",") + "]"
		saved := utf16LE("\ufeff[\r\n  " + strings.Join(values, ",\r\n  ") + "\r\n]\r\n")
		got := explain.Mismatch(t.Context(), evidence(signed, saved))
		wantCauses(t, got, signed, causes{explain.UTF16, explain.NewlineAdded, explain.Whitespace})
		return got.Tried
	}
	if few, many := tried(2), tried(60); many > few {
		t.Errorf("%d candidates for 2 strings, and %d for 60", few, many)
	}
}

func TestMismatchOutsideTheBody(t *testing.T) {
	const body = `{"a":1}`
	sum := mac(secret, timestamp+"."+body)
	signature := hex.EncodeToString(sum)
	tests := []struct {
		name, secret, timestamp, signature string
		want                               causes
	}{
		{"spaces", " " + secret + "\r\n", timestamp, signature, causes{explain.SecretWhitespace}},
		{"quotes", `"` + secret + `"`, timestamp, signature, causes{explain.SecretQuotes}},
		{"echo in cmd.exe", `"` + secret + `" `, timestamp, signature, causes{explain.SecretWhitespace, explain.SecretQuotes}},
		{"a secret with a BOM", "\ufeff" + secret, timestamp, signature, causes{explain.SecretEncoding}},
		{"a secret in UTF-16", utf16LE("\ufeff" + secret + "\r\n"), timestamp, signature, causes{explain.SecretEncoding}},
		{"milliseconds", secret, timestamp + "123", signature, causes{explain.Milliseconds}},
		{"base64", secret, timestamp, base64Of(string(sum)), causes{explain.SignatureBase64}},
		{"base64 of the hex", secret, timestamp, base64Of(signature), causes{explain.SignatureBase64}},
		{"a prefix", secret, timestamp, "SHA256=" + signature, causes{explain.SignaturePrefix}},
		{"cut from a CRLF file", secret, timestamp, signature + "\r", causes{explain.SignaturePadded}},
	}
	for _, tt := range tests {
		t.Run(tt.name, func(t *testing.T) {
			got := explain.Mismatch(t.Context(), explain.Evidence{
				Body:    []byte(body),
				Stamp:   sign.Stamp{Timestamp: tt.timestamp, Signatures: []string{"junk", tt.signature}},
				Secrets: []sign.Secret{{}, sign.NewSecret("retired"), sign.NewSecret(tt.secret)},
			})
			if wantCauses(t, got, body, tt.want); got.Secret != 2 {
				t.Errorf("secret %d, want 2", got.Secret)
			}
		})
	}
}

func TestMismatchSaysWhenItIsIncomplete(t *testing.T) {
	done, cancel := context.WithCancel(t.Context())
	cancel()
	if got := explain.Mismatch(done, evidence("{}", "{}\n")); got.Found || !got.CutShort {
		t.Errorf("out of time: %+v", got)
	}

	large := `{"a":"` + strings.Repeat("x", 300<<10) + `"}`
	if got := explain.Mismatch(t.Context(), evidence("{}", large)); got.Found || !got.CutShort {
		t.Errorf("too large to reorder: found %t, cut short %t", got.Found, got.CutShort)
	}
	if got := explain.Mismatch(t.Context(), evidence(large, large+"\n")); !got.Found || got.CutShort {
		t.Errorf("large, with a newline added: found %t, cut short %t", got.Found, got.CutShort)
	}
}

// What Restyle finds counts as authentic, so it must undo nothing but style.
func TestRestyle(t *testing.T) {
	const saved = `{"a":"ã/","b":null}`
	for signed, want := range map[string]bool{
		`{"a": "\u00e3\/", "b": null}`:            true,
		"{\n  \"a\": \"ã/\",\n  \"b\": null\n}\n": true,
		`{"b":null,"a":"ã/"}`:                     false,
		`{"a":"ã/ ","b":null}`:                    false,
		`{"a":"ã/"}`:                              false,
		`{"a":"ã/","b":""}`:                       false,
		"{\"a\":\"\xe3/\",\"b\":null}":            false,
	} {
		if got := explain.Restyle(t.Context(), evidence(signed, saved)); got.Found != want || want && string(got.Body) != signed {
			t.Errorf("%q: found %t, body %q", signed, got.Found, got.Body)
		}
	}

	e := evidence(`{"a": 1}`, `{"a":1}`)
	e.Stamp.Signatures[0] = "sha256=" + e.Stamp.Signatures[0]
	if explain.Restyle(t.Context(), e).Found {
		t.Error("a misspelled signature was accepted")
	}
}

func TestSeries(t *testing.T) {
	var series explain.Series
	for i, step := range []struct {
		effort        explain.Effort
		signed, saved string
		want          causes
	}{
		{explain.Familiar, `[1]`, "[1]\n", nil},
		{explain.Quick, `[1]`, "[1]\n", causes{explain.NewlineAdded}},
		{explain.Familiar, `[2]`, "[2]\n", causes{explain.NewlineAdded}},
		{explain.Quick, `[1,2]`, "\ufeff[1, 2]", nil},
		{explain.Full, `[1,2]`, "\ufeff[1, 2]", causes{explain.BOM, explain.Whitespace}},
		{explain.Familiar, `[3,4]`, "\ufeff[3, 4]", causes{explain.BOM, explain.Whitespace}},
		{explain.Familiar, `[3,4]`, "[3, 4]", causes{explain.Whitespace}},
		{explain.Familiar, `[3,4]`, "\ufeff]]", nil},
	} {
		got := series.Mismatch(t.Context(), evidence(step.signed, step.saved), step.effort)
		if !slices.Equal(got.Causes, step.want) || got.CutShort != (step.want == nil) {
			t.Errorf("delivery %d: causes %v, cut short %t, want %v", i+1, got.Causes, got.CutShort, step.want)
		}
	}
}
