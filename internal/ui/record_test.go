package ui

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A bench is a printer and what it wrote on each stream.
type bench struct {
	*Printer
	stdout, stderr strings.Builder
}

func newBench(options Options, terminal bool) *bench {
	b := &bench{}
	out := Stream{Writer: &b.stdout, Terminal: terminal}
	b.Printer = New(out, Stream{Writer: &b.stderr}, locale.New(locale.English), options)
	return b
}

type sampleRecord struct {
	ID       string          `json:"id"`
	Count    int             `json:"count,omitempty"`
	Valid    *bool           `json:"valid,omitempty"`
	Warnings []string        `json:"warnings,omitempty"`
	At       time.Time       `json:"at,omitzero"`
	Place    *samplePlace    `json:"place,omitempty"`
	Raw      json.RawMessage `json:"raw,omitempty"`
}

type samplePlace struct {
	Link string `json:"link"`
}

func TestMaskingKeepsJSONAndItsKeys(t *testing.T) {
	for _, c := range []struct{ secret, text, want string }{
		{"environment", `{"environment" : "an environment"}`, `{"environment" : "an [redacted]"}`},
		{"12345678", `{"a":[12345678,12345678000195,-1],"12345678":1}`, `{"a":["[redacted]",12345678000195,-1],"12345678":1}`},
		{`":true,"`, `{"a":true,"b":"\":true,\""}`, `{"a":true,"b":"[redacted]"}`},
		{"se/nha-ção", `["se\/nha-\u00e7\u00e3o","\u00e7"]`, `["[redacted]","\u00e7"]`},
		{"n-the-line", `["\n-the-line"]`, `["\n-the-line"]`},
		{`quo"ted/secret`, `{"body":"{\"a\":\"quo\\\"ted\\/secret\"}"}`, `{"body":"{\"a\":\"[redacted]\"}"}`},
		{"environment", `{"environment": cut`, `{"[redacted]": cut`},
	} {
		var p Printer
		p.Conceal(sign.NewSecret(c.secret))
		if got := p.Mask(c.text); got != c.want {
			t.Errorf("with %s masked: got %s, want %s", c.secret, got, c.want)
		}
	}
}

func TestAFieldIsSafeOnATerminal(t *testing.T) {
	const raw = `{"s":"a\u001b[2J\n","list":["` + "\u009b\u202e\x7f\x9b" + `"]}`
	for path, want := range map[string]string{
		"raw.s":      `a\x1b[2J\n`,
		"raw.list":   `["\u009b\u202e\u007f` + "\ufffd" + `"]`,
		"raw.list.0": `\u009b\u202e\x7f` + "\ufffd",
		"{raw.s}":    `{"s":"a\u001b[2J\n"}`,
	} {
		b := newBench(Options{Field: path}, true)
		b.Record(sampleRecord{Raw: json.RawMessage(raw)})
		got := strings.TrimSuffix(b.stdout.String(), "\n")
		if got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
	// A reply is not our own JSON, and may hold anything.
	b := newBench(Options{Field: "a"}, true)
	if got, want := b.fieldOf("{\"a\":[\"\x9b\x1b\"]}", nil), `["`+"\ufffd"+`\u001b"]`; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMistypedFieldIsWarnedOfOnce(t *testing.T) {
	for path, near := range map[string]string{
		"cuont": "count", "warning": "warnings", "place.lnk": "place.link", "raw.Motivo": "raw.motivo",
		"count": "", "error.code": "", "file": "", "raw.other": "", "nothing": "",
	} {
		b := newBench(Options{Field: path, JSON: true}, false)
		b.Failure(Subject{ID: "0"}, fault.Usage.New(msg.Verbatim("no")))
		b.Record(sampleRecord{ID: "1", Raw: json.RawMessage(`{"motivo":1}`)})
		b.Record(&sampleRecord{ID: "2"})
		want := ""
		if near != "" {
			want = `{"warning":"--field ` + path + " is not in the result; did you mean " + near + "?\"}\n"
		}
		if got := b.stderr.String(); got != want {
			t.Errorf("%s: got %q, want %q", path, got, want)
		}
	}
}

func TestTimesAreInTheReadersZone(t *testing.T) {
	b := newBench(Options{}, false)
	b.Words.Zone = time.FixedZone("", -3*60*60)
	for text, want := range map[string]string{
		"2026-11-01T02:30:00Z":          "2026-10-31T23:30:00-03:00",
		"2026-11-01T02:30:00.123-04:00": "2026-11-01T03:30:00-03:00",
		"2026-11-01T02:30:00":           "2026-11-01T02:30:00",
		"":                              "",
	} {
		if got := b.VendorTime(text); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}
