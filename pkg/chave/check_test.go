package chave_test

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

type vector struct{ input, problem, note string }

// vectors splits by hand, because the quotes in the file are literal.
func vectors(tb testing.TB) (all []vector) {
	data, err := os.ReadFile("testdata/keys.tsv")
	if err != nil {
		tb.Fatal(err)
	}
	for line := range strings.Lines(string(data)) {
		cells := strings.Split(strings.TrimRight(line, "\r\n")+"\t\t", "\t")
		all = append(all, vector{cells[0], cells[1], cells[2]})
	}
	return all[1:]
}

func TestVectors(t *testing.T) {
	for _, v := range vectors(t) {
		r := chave.Check([]byte(v.input), thisYear)
		if got := r.Problems.Codes(); r.Valid() != (v.problem == "") || !r.Valid() && !slices.Contains(got, v.problem) {
			t.Errorf("%s (%s): problems %v, want %q", v.input, v.note, got, v.problem)
		}
	}
}

func TestRules(t *testing.T) {
	for _, tt := range []struct {
		name, key          string
		problems, warnings chave.Findings
	}{
		{"plain", plainKey, 0, 0},
		{"wrong digit", plainKey[:43] + "8", chave.CheckDigit, 0},
		{"month 0", changed(5, "00"), chave.Month, 0},
		{"month 1", changed(5, "01"), 0, 0},
		{"month 12", changed(5, "12"), 0, 0},
		{"month 13", changed(5, "13"), chave.Month, 0},
		{"2005", changed(3, "05"), 0, chave.Year},
		{"2006", changed(3, "06"), 0, 0},
		{"next year", changed(3, "27"), 0, chave.Year},
		{"issuer of zeros", changed(7, "00000000000000"), chave.Issuer, 0},
		{"CNPJ's first digit", changed(7, withDigit("1122233300017")), chave.Issuer, 0},
		{"CNPJ's second digit", changed(7, "11222333000182"), chave.Issuer, 0},
		{"CNPJ that starts with zeros", changed(7, "00000000000191"), 0, 0},
		{"CPF", changed(7, "00012345678909"), 0, 0},
		{"CPF without its zeros", changed(7, "10012345678909"), chave.Issuer, 0},
		{"CPF of one digit", changed(7, "00011111111111"), chave.Issuer, 0},
		{"number zero", changed(26, "000000000"), chave.Number, 0},
		{"number in its first digit alone", changed(26, "100000000"), 0, 0},
		{"SAT number zero", changed(21, "59900004510000000482913"), 0, chave.Number},
		{"code of one digit", changed(36, "77777777"), 0, chave.WeakCode},
		{"code of zeros", changed(36, "00000000"), 0, chave.WeakCode},
		{"code that ascends", changed(36, "12345678"), 0, chave.WeakCode},
		{"code that ascends and wraps", changed(36, "78901234"), 0, chave.WeakCode},
		{"code that ascends to 9", changed(36, "23456789"), 0, chave.WeakCode},
		{"code that descends", changed(36, "87654321"), 0, 0},
		{"code that ascends but for its first digit", changed(36, "92345678"), 0, 0},
		{"NFCom code that ascends", changed(21, "62001000001234194567890"), 0, chave.WeakCode},
		{"DC-e code of one digit", changed(21, "99001000001234121777777"), 0, chave.WeakCode},
		{"code that nearly ascends", changed(36, "12345679"), 0, 0},
		{"code equal to the number", changed(36, "00001234"), 0, chave.WeakCode},
		{"code equal to the number's end", changed(26, "148291304"), 0, 0},
		{"DC-e code equal to the number", changed(21, "99001000001234121001234"), 0, chave.WeakCode},
		{"SAT code equal to the number", changed(21, "59900004519001234001234"), 0, chave.WeakCode},
		{"several at once", "992613" + "11222333000100" + "56" + tail + "0",
			chave.CheckDigit | chave.State | chave.Month | chave.Issuer | chave.Model, 0},
	} {
		if r := chave.Check([]byte(tt.key), thisYear); r.Problems != tt.problems || r.Warnings != tt.warnings || r.Key.String() != tt.key {
			t.Errorf("%s: %q has %v and %v, want %v and %v", tt.name, r.Key,
				r.Problems.Codes(), r.Warnings.Codes(), tt.problems.Codes(), tt.warnings.Codes())
		}
	}
}

func TestEveryState(t *testing.T) {
	const ibge = "11RO 12AC 13AM 14RR 15PA 16AP 17TO 21MA 22PI 23CE 24RN 25PB 26PE 27AL 28SE 29BA " +
		"31MG 32ES 33RJ 35SP 41PR 42SC 43RS 50MS 51MT 52GO 53DF"
	var got []string
	for code := range 100 {
		if key, err := chave.Parse(changed(1, fmt.Sprintf("%02d", code))); err == nil {
			got = append(got, key.Fields().State+key.Fields().UF)
		}
	}
	if !slices.Equal(got, strings.Fields(ibge)) {
		t.Errorf("states %v, want %s", got, ibge)
	}
}

func TestEveryModelAndEmissionType(t *testing.T) {
	want := map[int]string{
		55: "12345679", 65: "12345679", 57: "134578", 67: "1578", 64: "1278", 58: "123", 63: "12",
		62: "12", 66: "12", 75: "12", 76: "12", 77: "12", 99: "19",
		59: "0123456789", // that position is part of a SAT's number
	}
	for model := range 100 {
		got := ""
		for _, tpEmis := range "0123456789" {
			r := chave.Check([]byte(changed(21, fmt.Sprintf("%02d001000001234%c", model, tpEmis))), thisYear)
			if r.Valid() && r.Warnings&chave.EmissionType == 0 {
				got += string(tpEmis)
			}
		}
		if got != want[model] {
			t.Errorf("model %02d uses %q, want %q", model, got, want[model])
		}
	}
}

func TestEveryByteAtEveryPosition(t *testing.T) {
	for at := range chave.Size {
		for c := range 256 {
			text := []byte(plainKey)
			text[at] = byte(c)
			isLetter := c >= 'A' && c <= 'Z' || c >= 'a' && c <= 'z'
			want := c >= '0' && c <= '9' || isLetter && at+1 >= 7 && at+1 <= 18
			if got := !chave.Check(text, thisYear).Key.IsZero(); got != want {
				t.Errorf("%q: read as a key: %v, want %v", text, got, want)
			}
		}
	}
}

func TestParseReturnsNoInvalidKey(t *testing.T) {
	key, err := chave.Parse(plainKey[:43] + "8")
	if !errors.Is(err, chave.CheckDigit) || !key.IsZero() {
		t.Errorf("got %q and %v", key, err)
	}
}

func TestCodes(t *testing.T) {
	const want = "empty spreadsheet length character check_digit state month issuer model number " +
		"emission_type weak_code year like_nfse like_barcode like_bank_slip"
	if got := (^chave.Findings(0)).Codes(); !slices.Equal(got, strings.Fields(want)) {
		t.Errorf("codes %v, want %s", got, want)
	}
	if got := chave.Findings(0).Codes(); got == nil {
		t.Error("no findings is nil, which JSON prints as null")
	}
}

func TestCheckDoesNotAllocate(t *testing.T) {
	for _, v := range vectors(t) {
		text := []byte(v.input)
		if n := testing.AllocsPerRun(10, func() { chave.Check(text, thisYear) }); n != 0 {
			t.Errorf("%s: %v allocations", v.input, n)
		}
	}
}

func BenchmarkCheck(b *testing.B) {
	for _, form := range []struct{ name, text string }{
		{"plain", plainKey},
		{"letters", changed(7, "12ABC34501DE35")},
		{"typed", "NFe 3526 1111 2223 3300 0181 5500 1000 0012 3414 8291 3047"},
	} {
		b.Run(form.name, func(b *testing.B) {
			text := []byte(form.text)
			b.ReportAllocs()
			for b.Loop() {
				chave.Check(text, thisYear)
			}
		})
	}
}
