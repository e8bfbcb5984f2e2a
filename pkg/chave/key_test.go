package chave_test

import (
	"errors"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func TestLayouts(t *testing.T) {
	const positions23To43 = "123456789012145678903"
	for _, layout := range []struct {
		documents map[string]string
		fields    chave.Fields
	}{
		{
			map[string]string{"55": "NF-e", "65": "NFC-e", "57": "CT-e", "67": "CT-e OS", "64": "GTV-e", "58": "MDF-e", "63": "BP-e"},
			chave.Fields{Series: "123", Number: "456789012", Emission: "1", Code: "45678903"},
		},
		{
			map[string]string{"62": "NFCom", "66": "NF3e", "75": "NFAg", "76": "NFGas", "77": "NF-e ABI"},
			chave.Fields{Series: "123", Number: "456789012", Emission: "1", Site: "4", Code: "5678903"},
		},
		{
			map[string]string{"99": "DC-e"},
			chave.Fields{Series: "123", Number: "456789012", Emission: "1", Emitter: "4", Site: "5", Code: "678903"},
		},
		{
			map[string]string{"59": "CF-e SAT"},
			chave.Fields{Device: "123456789", Number: "012145", Code: "678903"},
		},
	} {
		for model, document := range layout.documents {
			text, want := withDigit(head+cnpj+model+positions23To43), layout.fields
			want.State, want.UF, want.Year, want.Month, want.CNPJ = "35", "SP", 2026, 11, cnpj
			want.Model, want.Document, want.Digit = model, document, text[43:]
			if key, err := chave.Parse(text); err != nil || key.Fields() != want {
				t.Errorf("%s: got %+v and %v, want %+v", document, key.Fields(), err, want)
			}
			if key, err := chave.Make(want); err != nil || key.String() != text {
				t.Errorf("%s: made %q and %v, want %s", document, key, err, text)
			}
		}
	}
}

func TestIssuerIsCNPJOrCPF(t *testing.T) {
	const both = "00000000000191" // Banco do Brasil's CNPJ, and a CPF by its arithmetic
	for _, tt := range []struct{ issuer, modelAndSeries, cnpj, cpf string }{
		{cnpj, "55920", cnpj, ""},
		{"00012345678909", "55001", "", "12345678909"},
		{both, "55909", both, ""},
		{both, "55910", "", both[3:]},
		{both, "55979", "", both[3:]},
		{both, "55980", both, ""},
		{both, "57920", both, ""},
	} {
		key, err := chave.Parse(changed(7, tt.issuer+tt.modelAndSeries))
		if f := key.Fields(); err != nil || f.CNPJ != tt.cnpj || f.CPF != tt.cpf {
			t.Errorf("%+v: got CNPJ %q, CPF %q and %v", tt, f.CNPJ, f.CPF, err)
		}
	}
}

func TestZeroKey(t *testing.T) {
	if key := (chave.Key{}); !key.IsZero() || key.String() != "" || key.Fields() != (chave.Fields{}) {
		t.Errorf("got %q and %+v", key, key.Fields())
	}
}

func TestMakeRefuses(t *testing.T) {
	for _, tt := range []struct {
		change func(*chave.Fields)
		want   string // a field's name, or a problem's code
	}{
		{func(f *chave.Fields) { f.UF = "XX" }, "state"},
		{func(f *chave.Fields) { f.UF = "" }, "state"},
		{func(f *chave.Fields) { f.Year = 1999 }, "year"},
		{func(f *chave.Fields) { f.Month = 13 }, "month"},
		{func(f *chave.Fields) { f.CNPJ = "11.222.333/0001-81" }, "cnpj"},
		{func(f *chave.Fields) { f.CNPJ = "11222333000182" }, "issuer"},
		{func(f *chave.Fields) { f.CPF = "12345678909" }, "cpf"},
		{func(f *chave.Fields) { f.CNPJ, f.CPF = "", cnpj }, "cpf"},
		{func(f *chave.Fields) { f.CNPJ, f.CPF = "", "1234567890A" }, "cpf"},
		{func(f *chave.Fields) { f.Model = "56" }, "model"},
		{func(f *chave.Fields) { f.Series = "1000" }, "series"},
		{func(f *chave.Fields) { f.Number = "-1" }, "number"},
		{func(f *chave.Fields) { f.Number = "0" }, "number"},
		{func(f *chave.Fields) { f.Site = "1" }, "site"},
		{func(f *chave.Fields) { f.Emitter = "1" }, "emitter"},
		{func(f *chave.Fields) { f.Model = "99" }, "code"},
	} {
		f := chave.Fields{UF: "sp", Year: 2026, Month: 11, CNPJ: cnpj, Model: "55", Series: "1", Number: "1234", Emission: "1", Code: "48291304"}
		tt.change(&f)
		key, err := chave.Make(f)
		got := ""
		if field, ok := errors.AsType[*chave.FieldError](err); ok {
			got = field.Field
		} else if problems, ok := errors.AsType[chave.Findings](err); ok {
			got = problems.Codes()[0]
		}
		if got != tt.want || !key.IsZero() {
			t.Errorf("%+v: got %q and %v, want a refusal of the %s", f, key, err, tt.want)
		}
	}
}
