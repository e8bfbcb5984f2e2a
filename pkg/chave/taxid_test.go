package chave_test

import (
	"errors"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func TestTaxIDs(t *testing.T) {
	for _, tt := range []struct {
		parse      func(string) (string, error)
		text, want string
		err        error
	}{
		{chave.ParseCNPJ, "11.222.333/0001-81", cnpj, nil},
		{chave.ParseCNPJ, " 12.abc.345/01de-35\n", "12ABC34501DE35", nil},
		{chave.ParseCNPJ, "11.222.333/0001-82", "", chave.CheckDigit},
		{chave.ParseCNPJ, "00.000.000/0000-00", "", chave.CheckDigit},
		{chave.ParseCNPJ, "11.222.333/0001-8A", "", chave.Character},
		{chave.ParseCNPJ, "11,222,333/0001-81", "", chave.Character},
		{chave.ParseCNPJ, "123.456.789-09", "", chave.Length},
		{chave.ParseCNPJ, "", "", chave.Length},
		{chave.ParseCPF, "123.456.789-09", "12345678909", nil},
		{chave.ParseCPF, "123.456.789-00", "", chave.CheckDigit},
		{chave.ParseCPF, "111.111.111-11", "", chave.CheckDigit},
		{chave.ParseCPF, "A23.456.789-09", "", chave.Character},
		{chave.ParseCPF, plainKey + plainKey, "", chave.Length},
	} {
		if got, err := tt.parse(tt.text); got != tt.want || !errors.Is(err, tt.err) {
			t.Errorf("%q: got %q and %v, want %q and %v", tt.text, got, err, tt.want, tt.err)
		}
	}
}
