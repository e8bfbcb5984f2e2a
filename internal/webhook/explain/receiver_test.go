package explain_test

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// received has the credentials of testdata/mistakes.py. Its signer is not the
// first secret, which a mistake that uses neither must not be blamed on.
func received(body string) (e explain.Evidence, signer int) {
	return explain.Evidence{
		Body:    []byte(body),
		Stamp:   sign.Stamp{Timestamp: timestamp},
		Secrets: []sign.Secret{sign.NewSecret("retired-secret"), sign.NewSecret("6578616d706c6531")},
		Token:   sign.NewSecret("example-token"),
	}, 1
}

func TestReceiverMistakes(t *testing.T) {
	data, err := os.ReadFile("testdata/mistakes.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	seen := causes{explain.SignaturePadded, explain.Gzip} // never a receiver's
	for line := range bytes.Lines(data) {
		var v struct {
			Causes           causes
			Computed, Signed string
			Secret           string
		}
		if err := json.Unmarshal(line, &v); err != nil {
			t.Fatal(err)
		}
		e, signer := received(v.Signed)
		if v.Secret != "" {
			e.Secrets[signer] = sign.NewSecret(v.Secret)
		}
		got := explain.Receiver(t.Context(), e, signer, v.Computed)
		if !got.Found || !slices.Equal(got.Causes, v.Causes) {
			t.Errorf("%s: found %t, causes %v, want %v", v.Computed, got.Found, got.Causes, v.Causes)
		}
		if (got.Secret != signer) != slices.Contains(v.Causes, explain.OtherSecret) {
			t.Errorf("%v: secret %d", v.Causes, got.Secret)
		}
		seen = append(seen, v.Causes...)
	}
	for _, cause := range declared[explain.Cause](t, "cause.go") {
		if !slices.Contains(seen, cause) {
			t.Errorf("testdata/mistakes.py has no case of %s", cause)
		}
	}
}

func TestReceiverWithAnUnknownSecret(t *testing.T) {
	e, signer := received(`{"a":"ã"}`)
	if got := explain.Receiver(t.Context(), e, signer, hexMAC("unknown", timestamp+`.{"a":"ã"}`)); got.Found || got.CutShort || got.Causes != nil {
		t.Errorf("%+v", got)
	}
}

func TestShortHexNeedsItsZerosToBeMissing(t *testing.T) {
	e, signer := received(`{}`)
	right := hexMAC(e.Secrets[signer].Reveal(), timestamp+".{}")
	for _, cut := range []string{right[:63], right[:50], strings.Replace(right, "a", "", 1)} {
		if got := explain.Receiver(t.Context(), e, signer, cut); got.Found {
			t.Errorf("%s got the causes %v", cut, got.Causes)
		}
	}
}

func TestIsDigest(t *testing.T) {
	for text, want := range map[string]bool{
		strings.Repeat("aB", 32):             true,
		"sha256=" + strings.Repeat("ab", 32): true,
		strings.Repeat("A", 43) + "=":        true,
		strings.Repeat("ab", 16):             false, // MD5
		strings.Repeat("ab", 20):             false, // SHA-1
		strings.Repeat("ab", 32)[1:]:         true,  // it may have lost a zero
		strings.Repeat("ab", 32) + "a":       false,
		strings.Repeat("z", 64):              false,
		"":                                   false,
	} {
		if got := explain.IsDigest(text); got != want {
			t.Errorf("IsDigest(%q) = %t", text, got)
		}
	}
}
