package ui

import (
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func TestLinksAreMasked(t *testing.T) {
	for text, want := range map[string]string{
		"https://a/b?token=abc==":                 "https://a/b?token=***",
		"https://a/b?x=1&token=abc&y=2":           "https://a/b?x=1&token=***&y=2",
		`{"a":"https://a/b?token\u003dabc"}`:      `{"a":"https://a/b?token\u003d***"}`,
		`"{\"a\":\"https://a/b?token=a\/c\"}"`:    `"{\"a\":\"https://a/b?token=***\"}"`,
		"the token is wrong: a?token=1 b?token=2": "the token is wrong: a?token=*** b?token=***",
	} {
		if got := new(Printer).MaskLinks(text); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestADigitsOnlySecretIsMaskedOnlyWhole(t *testing.T) {
	var p Printer
	p.Conceal(sign.NewSecret("12345678"))
	if got, want := p.Mask("senha 12345678, CNPJ 12345678000195"), "senha [redacted], CNPJ 12345678000195"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
