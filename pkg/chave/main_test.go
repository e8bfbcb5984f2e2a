package chave_test

import (
	"flag"
	"os"
	"testing"
)

// The parts of the key that most tests start from: NF-e 1234 of series 1, in São Paulo, November 2026.
const (
	head     = "352611"
	cnpj     = "11222333000181"
	tail     = "001" + "000001234" + "1" + "48291304"
	plainKey = head + cnpj + "55" + tail + "7"
	thisYear = 2026
)

func TestMain(m *testing.M) {
	// Defaults, which the command line overrides.
	_ = flag.Set("rapid.seed", "1")
	_ = flag.Set("rapid.nofailfile", "true")
	os.Exit(m.Run())
}

// withDigit appends the check digit, worked out as the manual words it.
func withDigit(text string) string { return withWeights(text, 9) }

func withWeights(text string, highest int) string {
	sum, weight := 0, 2
	for i := len(text) - 1; i >= 0; i-- {
		sum += int(text[i]-48) * weight
		if weight++; weight > highest {
			weight = 2
		}
	}
	if sum%11 < 2 {
		return text + "0"
	}
	return text + string(rune('0'+11-sum%11))
}

func completeCNPJ(base string) string { return withDigit(withDigit(base)) }
func completeCPF(base string) string  { return withWeights(withWeights(base, 11), 11) }

// changed returns plainKey with other text from a position on, counted from 1, and the digit to match.
func changed(position int, text string) string {
	return withDigit(plainKey[:position-1] + text + plainKey[position-1+len(text):43])
}
