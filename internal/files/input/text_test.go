package input

import (
	"encoding/xml"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func TestStreamGoesByTheMarkAlone(t *testing.T) {
	late := strings.Repeat("a", 2000) + "ç"
	for raw, want := range map[string]string{
		"":                      "",
		"a":                     "a",
		"\ufeff":                "",
		"\ufeffação":            "ação",
		"\xff\xfe3\x00\xe7\x00": "3ç",
		"\xfe\xff\x003\x00\xe7": "3ç",
		"S\xe3o":                "S\xe3o",
		late:                    late,
	} {
		got, err := io.ReadAll(NewStream(iotest.OneByteReader(strings.NewReader(raw))))
		if string(got) != want || err != nil {
			t.Errorf("%q: got %q, %v", raw, got, err)
		}
		if got := Decode([]byte(raw)); string(got) != want {
			t.Errorf("%q: decoded as %q", raw, got)
		}
	}
}

func TestXMLInItsDeclaredEncoding(t *testing.T) {
	declared := func(label, text string) string {
		return `<?xml version="1.0" encoding="` + label + `"?><a>` + text + "</a>"
	}
	for _, raw := range []string{
		"<a>ç</a>",
		declared("ISO-8859-1", "\xe7"),
		declared("utf-16", "ç"),
		"\ufeff" + declared("windows-1252", "ç"),
	} {
		text := NewStream(strings.NewReader(raw))
		decoder := xml.NewDecoder(text)
		decoder.CharsetReader = text.declared
		var got string
		err := decoder.Decode(&got)
		if got != "ç" || err != nil {
			t.Errorf("%q: got %q, %v", raw, got, err)
		}
	}
}

func TestDecodeAs(t *testing.T) {
	for _, c := range []struct{ label, raw, want string }{
		{"ISO-8859-1", "\xe7\x80", "ç\u0080"},
		{"latin1", "\xe7\x80", "ç\u0080"},
		{"Windows-1252", "\xe7\x80", "ç€"},
		{"utf-16le", "\xe7\x00", "ç"},
		{"utf-16be", "\x00\xe7", "ç"},
		{"klingon", "a", ""},
		{"UTF-7", "a", ""},
	} {
		got, known := DecodeAs([]byte(c.raw), c.label)
		if string(got) != c.want || known != (c.want != "") {
			t.Errorf("%s: got %q, %v", c.label, got, known)
		}
	}
}

func TestLegible(t *testing.T) {
	for raw, want := range map[string]string{"Nº": "Nº", "N\xba": "Nº", "Sa\xedda": "Saída", "密钥": "密钥", "": ""} {
		if got := Legible(raw); got != want {
			t.Errorf("%q: got %q", raw, got)
		}
	}
}
