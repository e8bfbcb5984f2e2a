package lint

import (
	"math/big"
	"strconv"
	"strings"
)

// A decimal is a number as it is written: digits times a power of ten. Its size is
// known before any arithmetic is done, so that 1e999999999 costs nothing.
type decimal struct {
	negative bool
	digits   string // with no zero at either end, and so empty for zero
	exponent int
}

func parseDecimal(text string) (d decimal, ok bool) {
	text, negative := strings.CutPrefix(text, "-")
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, err := strconv.ParseInt(text[at+1:], 10, 32)
		if err != nil {
			return decimal{}, false
		}
		d.exponent = int(exponent)
		text = text[:at]
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits := whole + fraction
	if !allDigits(digits) {
		return decimal{}, false
	}
	trimmed := strings.TrimRight(digits, "0")
	if trimmed == "" {
		return decimal{}, true
	}
	d.negative = negative
	d.digits = strings.TrimLeft(trimmed, "0")
	d.exponent += len(digits) - len(trimmed) - len(fraction)
	return d, true
}

func allDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}

func (d decimal) whole() int { return len(d.digits) + d.exponent }

func (d decimal) places() int { return -d.exponent }

// amount returns a value that can be reckoned with. One that cannot has a finding of its own.
func (v *value) amount() (d decimal, ok bool) {
	const mostPlaces = 30 // room for what a binary fraction prints as
	d, ok = parseDecimal(v.String())
	return d, ok && !d.negative && d.whole() <= v.field.whole && d.places() <= mostPlaces
}

// cents multiplies amounts exactly, and rounds half a cent up.
func cents(factors ...decimal) *big.Int {
	product := big.NewInt(1)
	exponent := 2
	for _, factor := range factors {
		digits, _ := new(big.Int).SetString("0"+factor.digits, 10)
		product.Mul(product, digits)
		exponent += factor.exponent
	}
	if exponent >= 0 {
		return product.Mul(product, powerOfTen(exponent))
	}
	unit := powerOfTen(-exponent)
	product.Add(product, new(big.Int).Rsh(unit, 1))
	return product.Quo(product, unit)
}

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}

// reais writes cents as the request does.
func reais(cents *big.Int) string { return new(big.Rat).SetFrac(cents, big.NewInt(100)).FloatString(2) }
