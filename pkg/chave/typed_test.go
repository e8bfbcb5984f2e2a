package chave_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func TestTypedForms(t *testing.T) {
	for _, form := range []string{
		" KEY\t\r", "\ufeffKEY", "\u200eKEY\u200b", "KEY\u00a0", "KEY\xa0",
		"NFeKEY", "nfe KEY", "NF-e KEY", "NFC-e KEY", "CTeKEY", "MDFeKEY", "DCeKEY", "CFeKEY", "BPeKEY", "NFComKEY", "NF3eKEY",
		"'KEY", `"KEY"`, `="KEY"`, `"=""KEY"""`,
		"https://sefaz.example/qr?p=KEY|2|1|1|AB12",
		"https://sefaz.example/qr?p=KEY%7c2%7c1",
		"https://sefaz.example/qr?chNFe=KEY&nVersao=100&cDest=12345678909",
		"https://sefaz.example/qr?tpAmb=1&chCTe=KEY",
		"https://sefaz.example/qr?chMDFe=KEY&tpAmb=1",
		"https://sefaz.example/qr?chDCe=KEY&tpAmb=1",
		"KEY|20261101120000|49.80|12345678909|c2lnbmF0dXJl",
		"https://sefaz.example/qr?p=KEY|2|1|1|1234567890123456789012345678901234567ABC",
		"https://sefaz.example/qr?p=KEY|2|1|03|49.80|34353637383930313233343536373839303132333435363738393031|1|" +
			"1234567890123456789012345678901234567890",
		"https://sefaz.example/qr?chNFe=KEY&dhEmi=323032362d31312d30335431303a30303a30302d30333a3030&vNF=49.80",
		"]C0KEY", "]C1KEY", "]Q1https://sefaz.example/qr?p=KEY|2|1", "KEY.0", "KEY,00",
		"3526.1111.2223.3300.0181.5500.1000.0012.3414.8291.3047",
		"35-2611-11.222.333/0001-81-55-001-000.001.234-148.291.304-7",
		"3526\u20131111\u20112223 3300 0181 5500 1000 0012 3414 8291 3047",
	} {
		if key, err := chave.Parse(strings.Replace(form, "KEY", plainKey, 1)); err != nil || key.String() != plainKey {
			t.Errorf("%q: got %q and %v", form, key, err)
		}
	}
}

func TestASecondKeyIsNeverDropped(t *testing.T) {
	for _, other := range []string{
		plainKey, plainKey[:43] + "0", plainKey[:40], plainKey[:25], plainKey + "00", "NFe" + plainKey, "3,52611E+43",
		"35261112ABC34501DE35550010000012341482913048", "3526 1111 2223 3300 0181 5500 1000 0012 3414 8291 3040",
	} {
		for _, form := range []string{
			"KEY|OTHER", "KEY | OTHER", "KEY%7COTHER", "KEY||OTHER", "KEY|2|1|OTHER", "OTHER|KEY", "OTHER?p=KEY",
			"https://sefaz.example/qr?chNFe=KEY&chNFe=OTHER",
			"https://sefaz.example/qr?p=KEY|2|1 https://sefaz.example/qr?p=OTHER|2|1",
		} {
			text := strings.NewReplacer("KEY", plainKey, "OTHER", other).Replace(form)
			if r := chave.Check([]byte(text), thisYear); r.Valid() || !r.Key.IsZero() {
				t.Errorf("%q: got %+v", text, r)
			}
		}
	}
	long := plainKey + "|" + strings.Repeat("signature", 40) + " " + plainKey
	if r := chave.Check([]byte(long), thisYear); r.Valid() {
		t.Errorf("after a signature: got %+v", r)
	}
}

func TestAWholeKeyIsNoStartOfOne(t *testing.T) {
	for _, text := range []string{plainKey + "|", plainKey + ".", "?p=" + plainKey + "&"} {
		if digit, err := chave.Digit(text); err == nil {
			t.Errorf("%q: got %c", text, digit)
		}
	}
}

func TestWithNoYearOnlyTheEarliestCounts(t *testing.T) {
	if r := chave.Check([]byte(plainKey), 0); r.Warnings != 0 {
		t.Errorf("got %v", r.Warnings)
	}
	if r := chave.Check([]byte("3505"+plainKey[4:]), 0); r.Warnings != chave.Year {
		t.Errorf("2005: got %v", r.Warnings)
	}
}

func TestTextThatIsNoKey(t *testing.T) {
	digits := strings.Repeat("1234567890", 20)
	for _, tt := range []struct {
		text               string
		length             int
		problems, warnings chave.Findings
	}{
		{"", 0, chave.Empty, 0},
		{" \t\u00a0", 0, chave.Empty, 0},
		{`=""`, 0, chave.Empty, 0},
		{"-", 0, chave.Length, 0},
		{"pendente", 8, chave.Length, 0},
		{"#N/A", 3, chave.Length | chave.Character, 0},
		{plainKey[:43], 43, chave.Length, 0},
		{"NFe" + plainKey + "0", 45, chave.Length, 0},
		{plainKey + " " + plainKey, 88, chave.Length, 0},
		{plainKey + ".5", 45, chave.Length, 0},
		{"NFe" + digits, 200, chave.Length, 0},
		{plainKey[:43] + "é", 44, chave.Character, 0},
		{plainKey[:43] + "O", 44, chave.Character, 0},
		{digits[:36], 36, chave.Length, chave.LikeBarcode},
		{digits[:47], 47, chave.Length, chave.LikeBankSlip},
		{digits[:48], 48, chave.Length, chave.LikeBankSlip},
		{digits[:47] + "X", 48, chave.Length, 0},
		{"NFS" + digits[:50], 50, chave.Length, chave.LikeNFSe},
		{"1.12223E+13", 10, chave.Length | chave.Character, 0}, // a CNPJ that became a number
	} {
		r := chave.Check([]byte(tt.text), thisYear)
		if want := (chave.Report{Length: tt.length, Problems: tt.problems, Warnings: tt.warnings}); r != want {
			t.Errorf("%q: got %+v, want %+v", tt.text, r, want)
		}
	}
}

func TestKeysTurnedIntoNumbers(t *testing.T) {
	for _, text := range []string{
		"3,52611E+43", "3.5261111222333e+43", "3,53E+043", "4E+43", "3.526111122233300018E43", `"3,53E+43"`, "NFe3,53E+43",
		"35261111222333000000000000000000000000000000",
		"35261111222333000000000000000000000000000000.0",
		"35261111222333000000000000000000000000000000,00",
		"35.261.111.222.333.000.000.000.000.000.000.000.000.000.000,00",
		"35,261,111,222,333,000,000,000,000,000,000,000,000,000,000",
		"3526 1111 2223 3300 0000 0000 0000 0000 0000 0000 0000",
	} {
		if r := chave.Check([]byte(text), thisYear); r.Problems != chave.Spreadsheet || !r.Key.IsZero() {
			t.Errorf("%q: got %+v", text, r)
		}
	}
}
