package chave_test

import (
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// withNFSeDigit ends 49 characters with their check digit, worked out as the manual words it.
func withNFSeDigit(start string) string {
	sum, weight := 0, 2
	for i := len(start) - 1; i >= 0; i-- {
		sum += int(start[i]-'0') * weight
		if weight++; weight > 9 {
			weight = 2
		}
	}
	if sum%11 < 2 {
		return start + "0"
	}
	return start + string(rune('0'+11-sum%11))
}

const nfseStart = "3550308" + "2" + "2" + "11222333000181" + "0000000000042" + "2611" + "482913041"

func TestNFSeFields(t *testing.T) {
	key := withNFSeDigit(nfseStart)
	want := chave.NFSe{
		Key: key, City: "3550308", UF: "SP", System: "2", CNPJ: "11222333000181",
		Number: "0000000000042", Year: 2026, Month: 11, Code: "482913041", Digit: key[49:],
	}
	for _, typed := range []string{
		key, "NFS" + key, " nfse" + key, `="` + key + `"`, key[:7] + " " + key[7:23] + "-" + key[23:], key + ",00",
		"https://nfse.example/ConsultaPublica/?tpc=1&chave=" + key, inThousands(key, ","),
	} {
		if got := chave.CheckNFSe([]byte(typed), 2026); got != want {
			t.Errorf("%s: got %+v", typed, got)
		}
		if r := chave.Check([]byte(typed), 2026); r.Problems != chave.Length || r.Warnings != chave.LikeNFSe {
			t.Errorf("%s: Check gave %+v", typed, r)
		}
	}
	person := withNFSeDigit(strings.Replace(nfseStart, "211222333000181", "100012345678909", 1))
	if got := chave.CheckNFSe([]byte(person), 0); !got.Valid() || got.CPF != "12345678909" || got.CNPJ != "" {
		t.Errorf("got %+v", got)
	}
}

func TestNFSeRules(t *testing.T) {
	changed := func(from, to string) string { return withNFSeDigit(strings.Replace(nfseStart, from, to, 1)) }
	key := withNFSeDigit(nfseStart)
	for text, want := range map[string]chave.Findings{
		changed("11222333000181", "12ABC34501DE35"):    0,
		strings.Replace(key, "042", "043", 1):          chave.CheckDigit,
		changed("355", "345"):                          chave.State,
		changed("2611", "2613"):                        chave.Month,
		changed("000181", "000182"):                    chave.Issuer,
		changed("8221", "8211"):                        chave.Issuer, // a CNPJ that is said to be a CPF
		changed("8221", "8231"):                        chave.Issuer,
		changed("042", "000"):                          chave.Number,
		changed("8221", "8321"):                        chave.EmissionType,
		changed("2611", "2711"):                        chave.Year,
		changed("042", "04A"):                          chave.Character,
		key[1:]:                                        chave.Length,
		key + "|" + key:                                chave.Length | chave.Character,
		"35261111222333000181550010000012341482913047": chave.Length,
		"3,55031E+49":                                  chave.Spreadsheet,
		key[:15] + strings.Repeat("0", 35):             chave.Spreadsheet,
		"":                                             chave.Empty,
	} {
		if got := chave.CheckNFSe([]byte(text), 2026); got.Problems|got.Warnings != want {
			t.Errorf("%s: got %v, want %v", text, got.Problems|got.Warnings, want)
		}
	}
}

func inThousands(digits, separator string) string {
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + separator + digits[i:]
	}
	return digits
}

func TestThousandsSeparators(t *testing.T) {
	const key = "35261111222333000181550010000012341482913047"
	rounded := key[:15] + strings.Repeat("0", 29)
	for separator, decimals := range map[string]string{",": ".00", ".": ",00", " ": ",0", "\u00a0": ",00", "'": ".00"} {
		for _, end := range []string{"", decimals} {
			if got, err := chave.Parse(inThousands(key, separator) + end); got.String() != key {
				t.Errorf("%q%s: got %s, %v", separator, end, got, err)
			}
			if r := chave.Check([]byte(inThousands(rounded, separator)+end), 0); r.Problems != chave.Spreadsheet {
				t.Errorf("%q%s: a rounded key has %v", separator, end, r.Problems)
			}
		}
	}
	for _, text := range []string{key[:20] + "," + key[20:], inThousands(key, ",") + ".50", inThousands(key+"000", ",")} {
		if _, err := chave.Parse(text); err == nil {
			t.Errorf("%s passed", text)
		}
	}
}
