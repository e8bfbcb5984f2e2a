package money

import (
	"math/big"
	"strconv"
	"strings"
)

// A Decimal is a number as it is written: digits times a power of ten. Its size is
// known before any arithmetic is done, so that 1e999999999 costs nothing.
type Decimal struct {
	negative bool
	digits   string // with no zero at either end, and so empty for zero
	exponent int
}

// ParseDecimal reads a number as JSON and workbooks write it.
func ParseDecimal(text string) (d Decimal, ok bool) {
	text, negative := strings.CutPrefix(text, "-")
	if at := strings.IndexAny(text, "eE"); at >= 0 {
		exponent, err := strconv.ParseInt(text[at+1:], 10, 32)
		if err != nil {
			return Decimal{}, false
		}
		d.exponent = int(exponent)
		text = text[:at]
	}
	whole, fraction, _ := strings.Cut(text, ".")
	digits := whole + fraction
	if !allDigits(digits) {
		return Decimal{}, false
	}
	trimmed := strings.TrimRight(digits, "0")
	if trimmed == "" {
		return Decimal{}, true
	}
	d.negative = negative
	d.digits = strings.TrimLeft(trimmed, "0")
	d.exponent += len(digits) - len(trimmed) - len(fraction)
	return d, true
}

// IsNegative reports whether d is below zero.
func (d Decimal) IsNegative() bool { return d.negative }

// IsZero reports whether d is zero, however that was written.
func (d Decimal) IsZero() bool { return d.digits == "" }

// Whole returns how many digits d needs before the point.
func (d Decimal) Whole() int { return len(d.digits) + d.exponent }

// Places returns how many it needs after the point.
func (d Decimal) Places() int { return -d.exponent }

// Percent returns a hundredth of d.
func (d Decimal) Percent() Decimal {
	d.exponent -= 2
	return d
}

// Fits reports whether d can be reckoned with, and has at most so many digits before the point.
func (d Decimal) Fits(whole int) bool {
	const mostPlaces = 40 // room for what a binary fraction prints as
	return d.Whole() <= whole && d.Places() <= mostPlaces
}

// Product multiplies exactly, and rounds half a cent away from zero. Each factor must
// [Decimal.Fits], with no more than 35 digits before the point among them all.
func Product(factors ...Decimal) Amount {
	cents, exponent, negative := big.NewInt(1), 2, false
	for _, factor := range factors {
		digits, _ := new(big.Int).SetString("0"+factor.digits, 10)
		cents.Mul(cents, digits)
		exponent += factor.exponent
		negative = negative != factor.negative
	}
	if exponent >= 0 {
		cents.Mul(cents, powerOfTen(exponent))
	} else {
		unit := powerOfTen(-exponent)
		cents.Quo(cents.Add(cents, new(big.Int).Rsh(unit, 1)), unit)
	}
	high, low := cents.QuoRem(cents, new(big.Int).Lsh(big.NewInt(1), 64), new(big.Int))
	size := Amount{high.Uint64(), low.Uint64()}
	if negative {
		return Amount{}.Minus(size)
	}
	return size
}

func powerOfTen(exponent int) *big.Int {
	return new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(exponent)), nil)
}
