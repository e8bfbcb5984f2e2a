package money_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
)

func shown(a money.Amount, ok bool) string {
	if !ok {
		return "refused"
	}
	return a.String()
}

func TestParseTakesWhatFiscalXMLWrites(t *testing.T) {
	for text, want := range map[string]string{
		"0": "0.00", "0.05": "0.05", "0.5": "0.50", "100": "100.00", "12.3400": "12.34", "9999999999999.99": "9999999999999.99",
		"": "refused", "1,50": "refused", "1.005": "refused", "-1.00": "refused", "1e3": "refused", "10000000000000": "refused", "1.2.3": "refused",
	} {
		if got := shown(money.Parse(text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}

func TestSumsAgreeWithBigNumbersPastSixtyFourBits(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var got money.Amount
	want := new(big.Rat)
	for range 2000 {
		n, before := random.Int64(), got
		order := 1
		if random.IntN(2) == 0 {
			got = got.Plus(money.Cents(n))
			want.Add(want, big.NewRat(n, 100))
		} else {
			got, order = got.Minus(money.Cents(n)), -1
			want.Sub(want, big.NewRat(n, 100))
		}
		if got.String() != want.FloatString(2) || got.Compare(before) != order {
			t.Fatalf("got %s after %s, want %s", got, before, want.FloatString(2))
		}
	}
}

func TestProductRoundsHalfACentAwayFromZero(t *testing.T) {
	for _, c := range [][3]string{
		{"3", "0.335", "1.01"}, {"-3", "0.335", "-1.01"}, {"1", "1.004999", "1.00"}, {"0", "5", "0.00"},
		{"99999999999", "99999999999", "9999999999800000000001.00"},
	} {
		a, _ := money.ParseDecimal(c[0])
		b, _ := money.ParseDecimal(c[1])
		if got := money.Product(a, b).String(); got != c[2] {
			t.Errorf("%s × %s: got %s, want %s", c[0], c[1], got, c[2])
		}
	}
}

func TestWrittenAmountsUnderEachMark(t *testing.T) {
	const no = "refused"
	for text, want := range map[string][2]string{
		"R$ 1.234,56": {"1234.56", no}, "1,234.56": {no, "1234.56"}, "r$\u00a01 234,5": {"1234.50", no},
		"1.234": {"1234.00", "1.23"}, "1,234": {"1.23", "1234.00"}, "1234": {"1234.00", "1234.00"},
		"1.234.567": {"1234567.00", no}, "0.125": {no, "0.13"}, "1234.567": {no, "1234.57"}, ",5": {"0.50", no},
		"-R$ 5,00": {"-5.00", no}, "(5.00)": {no, "-5.00"}, "5,00-": {"-5.00", no}, "12,30 BRL": {"12.30", no},
		"1.23,45": {no, no}, "US$ 5": {no, no}, "": {no, no}, "-": {no, no}, "1,2E+5": {no, no}, "5,": {no, no},
	} {
		got := [2]string{shown(money.Written(text, money.Comma)), shown(money.Written(text, money.Point))}
		if got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
}

func TestRoundedReadsAWorkbooksNumber(t *testing.T) {
	for text, want := range map[string]string{
		"1234.5599999999999": "1234.56", "7.0000000000000007E-2": "0.07", "1.5E3": "1500.00", "1e999999999": "refused", "#N/A": "refused",
	} {
		if got := shown(money.Rounded(text)); got != want {
			t.Errorf("%q: got %s, want %s", text, got, want)
		}
	}
}
