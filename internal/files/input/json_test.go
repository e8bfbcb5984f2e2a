package input

import (
	"strings"
	"testing"
	"testing/iotest"
)

func TestJSONErrorsGiveTheirPlace(t *testing.T) {
	for text, want := range map[string]string{
		"{\r\n  \"ação\": 1,\r\n}": "f is not valid JSON at byte 20 (line 3, column 1)",
		`{"ação": x}`:              "f is not valid JSON at byte 12 (line 1, column 10)",
		"\n\n  {\"a\":\"b\nc\"}":   "f is not valid JSON at byte 12 (line 3, column 10)",
		"{\n\"a\":[1,\n\n":         "f is cut short: the JSON is still open after byte 11 (line 2, column 8)",
		`{"a":tr`:                  "f is cut short: the JSON is still open after byte 7 (line 1, column 8)",
	} {
		if _, err := Payload([]byte(text), "f"); err == nil || err.Error() != want {
			t.Errorf("%q: %v", text, err)
		}
		if _, err := collect(iotest.OneByteReader(strings.NewReader(text))); err == nil || err.Error() != want {
			t.Errorf("%q as a stream: %v", text, err)
		}
	}
}

func TestPlaceOfALaterValue(t *testing.T) {
	before := strings.Repeat("{\"a\":\"é\"}\n\n", 500) + `"é"  `
	const broken, want = `{"a" 1}`, "f is not valid JSON at byte 6012 (line 1001, column 11)"
	if _, err := collect(strings.NewReader(before + broken + "\n{}")); err == nil || err.Error() != want {
		t.Errorf("in a stream: %v", err)
	}
	if _, err := PayloadAt([]byte(broken), "f", Place{}.After([]byte(before))); err == nil || err.Error() != want {
		t.Errorf("at a place: %v", err)
	}
}

func FuzzPayloads(f *testing.F) {
	f.Add("{} [1]\n\n2 {\"a\":\n x")
	f.Fuzz(func(t *testing.T, text string) {
		whole, wholeErr := collect(strings.NewReader(text))
		piecemeal, piecemealErr := collect(iotest.OneByteReader(strings.NewReader(text)))
		if strings.Join(whole, " ") != strings.Join(piecemeal, " ") || (wholeErr == nil) != (piecemealErr == nil) {
			t.Fatalf("%q, %v at once, and %q, %v by the byte", whole, wholeErr, piecemeal, piecemealErr)
		}
	})
}
