// Package money reckons in reais, exactly. It knows how amounts are written, and nothing of what they are for.
package money

import (
	"cmp"
	"math/big"
	"math/bits"
	"strconv"
	"strings"
)

// An Amount is a number of cents, in two's complement, with the high half first. No sum of a
// document's amounts can overflow it. Amounts are comparable, and the zero Amount is R$ 0.00.
type Amount [2]uint64

// mostDigits is how many a fiscal document allows before the point.
const mostDigits = 13

// Cents returns the amount of so many cents.
func Cents(n int64) Amount { return Amount{uint64(n >> 63), uint64(n)} }

// Parse reads an amount as fiscal XML writes it, such as 1250.00. It refuses a fraction of a cent.
func Parse(text string) (a Amount, ok bool) {
	whole, fraction, _ := strings.Cut(text, ".")
	if len(fraction) > 2 {
		fraction = strings.TrimRight(fraction, "0")
	}
	if !allDigits(whole) || len(whole) > mostDigits || len(fraction) > 2 || fraction != "" && !allDigits(fraction) {
		return Amount{}, false
	}
	var cents int64
	for _, digits := range [...]string{whole, fraction, "00"[len(fraction):]} {
		for i := range len(digits) {
			cents = cents*10 + int64(digits[i]-'0')
		}
	}
	return Cents(cents), true
}

// Plus returns a + b.
func (a Amount) Plus(b Amount) Amount {
	low, carry := bits.Add64(a[1], b[1], 0)
	return Amount{a[0] + b[0] + carry, low}
}

// Minus returns a - b.
func (a Amount) Minus(b Amount) Amount {
	low, borrow := bits.Sub64(a[1], b[1], 0)
	return Amount{a[0] - b[0] - borrow, low}
}

// Compare returns -1, 0 or 1, as a is less than, equal to or more than b.
func (a Amount) Compare(b Amount) int {
	return cmp.Or(cmp.Compare(int64(a[0]), int64(b[0])), cmp.Compare(a[1], b[1]))
}

// IsZero reports whether a is no money at all.
func (a Amount) IsZero() bool { return a == Amount{} }

// Abs returns a without its sign.
func (a Amount) Abs() Amount {
	if a.Compare(Amount{}) < 0 {
		return Amount{}.Minus(a)
	}
	return a
}

// String writes a point and two decimals, as in -1250.00.
func (a Amount) String() string {
	size := a.Abs()
	digits := strconv.FormatUint(size[1], 10)
	if size[0] != 0 {
		n := new(big.Int).SetUint64(size[0])
		digits = n.Add(n.Lsh(n, 64), new(big.Int).SetUint64(size[1])).String()
	}
	digits = "000"[min(len(digits), 3):] + digits
	text := digits[:len(digits)-2] + "." + digits[len(digits)-2:]
	if size != a {
		return "-" + text
	}
	return text
}

// MarshalText makes an amount a string in JSON, where a number would be read as a float.
func (a Amount) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

func allDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}
