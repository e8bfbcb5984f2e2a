package input

import (
	"bytes"
	"io"
	"strings"
	"testing"
)

// endless is a JSON string that never closes.
type endless struct{}

func (endless) Read(p []byte) (int, error) { return copy(p, bytes.Repeat([]byte("a"), len(p))), nil }

func TestLimitsEndAnEndlessInput(t *testing.T) {
	if _, err := ReadAll(endless{}, "f", MaxLine); err == nil || err.Error() != "f is over the limit of 1 MiB" {
		t.Errorf("ReadAll: %v", err)
	}
	if _, err := collect(io.MultiReader(strings.NewReader(`"`), endless{})); err == nil || err.Error() != "f is over the limit of 10 MiB" {
		t.Errorf("Payloads: %v", err)
	}
	if data, err := ReadAll(io.LimitReader(endless{}, 1<<20), "f", MaxLine); len(data) != 1<<20 || err != nil {
		t.Errorf("at the limit: %d bytes, %v", len(data), err)
	}
}

func collect(r io.Reader) (values []string, err error) {
	for p, err := range Payloads(r, "f") {
		if err != nil {
			return values, err
		}
		values = append(values, string(p.Raw))
	}
	return values, nil
}

func TestPayloads(t *testing.T) {
	for _, c := range []struct{ text, values, failure string }{
		{"{} [1]\n\n2", "{} [1] 2", ""},
		{"\ufeff{}", "{}", ""},
		{"\xff\xfe{\x00}\x00", "{}", ""},
		{`{} {"a":`, "{}", "cut short"},
		{`{} {'a':1}`, "{}", "not valid JSON at byte 5"},
		{"<?xml version='1.0'?><a/>", "", "is XML"},
		{strings.Repeat("[", 101) + strings.Repeat("]", 101), "", "100 levels"},
	} {
		values, err := collect(strings.NewReader(c.text))
		if strings.Join(values, " ") != c.values || (err == nil) != (c.failure == "") || err != nil && !strings.Contains(err.Error(), c.failure) {
			t.Errorf("%q: got %q, %v", c.text, values, err)
		}
	}
}
