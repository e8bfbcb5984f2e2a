package chave_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func matching(t *rapid.T, pattern string) string {
	return rapid.StringMatching(pattern).Draw(t, pattern)
}

func drawValidKey(t *rapid.T) string {
	return withDigit(matching(t, `(1[1-7]|2[1-9]|3[1235]|4[1-3]|5[0-3])\d\d(0[1-9]|1[0-2])`) +
		completeCNPJ(matching(t, `[0-9A-Z]{11}[1-9A-Z]`)) +
		matching(t, `(5[5789]|6[2-7]|7[5-7]|99)\d{11}[1-9]\d{9}`))
}

func TestFlawlessAgreesWithCheck(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		key := []byte(drawValidKey(t))
		if rapid.Bool().Draw(t, "mistyped") {
			key[rapid.IntRange(0, chave.Size-1).Draw(t, "at")] = matching(t, `[0-9A ]`)[0]
		}
		if r := chave.Check(key, 0); chave.Flawless(key, 0) != (r.Problems|r.Warnings == 0) {
			t.Fatalf("%s has %v", key, r.Problems|r.Warnings)
		}
	})
}

func TestCheckDigitAgreesWithPlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		// Zs and nines make the largest sums, where a carry between columns would show.
		start := matching(t, `(\d{6}[0-9A-Z]{12}\d\d[1-9]\d{22}|9{6}Z{12}9{24}\d)`)
		want := withDigit(start)[43]
		if got, err := chave.Digit(start); err != nil || got != want {
			t.Fatalf("digit %q and %v, want %q", got, err, want)
		}
		for _, digit := range []byte("0123456789") {
			if r := chave.Check(append([]byte(start), digit), thisYear); (r.Problems&chave.CheckDigit == 0) != (digit == want) {
				t.Fatalf("with %q: %v", digit, r.Problems)
			}
		}
	})
}

func TestTaxIDsAgreeWithPlainLoop(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		cnpj, cpf := completeCNPJ(matching(t, `[0-9A-Z]{11}[1-9A-Z]`)), completeCPF(matching(t, `\d{7}[0-4][5-9]`))
		for n := range 100 {
			digits := fmt.Sprintf("%02d", n)
			if _, err := chave.ParseCNPJ(cnpj[:12] + digits); (err == nil) != (digits == cnpj[12:]) {
				t.Fatalf("%s ending in %s: %v", cnpj, digits, err)
			}
			if _, err := chave.ParseCPF(cpf[:9] + digits); (err == nil) != (digits == cpf[9:]) {
				t.Fatalf("%s ending in %s: %v", cpf, digits, err)
			}
		}
	})
}

func TestMakeUndoesFields(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := drawValidKey(t)
		if made, err := chave.Make(chave.Check([]byte(text), thisYear).Key.Fields()); err != nil || made.String() != text {
			t.Fatalf("made %q and %v, want %s", made, err, text)
		}
	})
}

func TestTypingChangesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text := drawValidKey(t)
		typed := []byte(matching(t, `(NFe|CTe|NF3e|')?`))
		for _, c := range []byte(strings.ToLower(text)) {
			typed = append(append(typed, c), matching(t, `[ ./\x{a0}-]?`)...)
		}
		if got, want := chave.Check(typed, thisYear), chave.Check([]byte(text), thisYear); got != want {
			t.Fatalf("%q: got %+v, want %+v", typed, got, want)
		}
	})
}

func FuzzCheck(f *testing.F) {
	for _, v := range vectors(f) {
		f.Add([]byte(v.input))
	}
	form := regexp.MustCompile(`^\d{6}[0-9A-Z]{12}\d{26}$`)
	f.Fuzz(func(t *testing.T, text []byte) {
		r := chave.Check(text, thisYear)
		key := r.Key.String()
		switch {
		case key == "":
			if r.Valid() {
				t.Error("valid with no key")
			}
		case !form.MatchString(key) || r.Key.Fields().Digit != key[43:]:
			t.Errorf("%q is not in a key's form", key)
		case (r.Problems&chave.CheckDigit == 0) != (withDigit(key[:43]) == key):
			t.Errorf("%s: %v", key, r.Problems)
		case chave.Check([]byte(key), thisYear) != r:
			t.Errorf("%s alone gives another report than %+v", key, r)
		}
	})
}
