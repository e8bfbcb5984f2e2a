package money

import (
	"strings"
	"unicode"
)

// A Mark is the character before the cents. The other one then divides the thousands.
type Mark string

// The marks.
const (
	Comma Mark = ","
	Point Mark = "."
)

// Written reads an amount as people write it with this mark, such as "R$ 1.234,56" or "(1,234.56)".
func Written(text string, mark Mark) (a Amount, ok bool) {
	number, sign := signOf(bare(text))
	whole, fraction, hasMark := strings.Cut(number, string(mark))
	separator := string(Point)
	if mark == Point {
		separator = string(Comma)
	}
	whole, ok = ungrouped(strings.NewReplacer(" ", separator, "'", separator).Replace(whole), separator)
	if !ok || hasMark && !allDigits(fraction) {
		return Amount{}, false
	}
	return Rounded(sign + whole + "." + fraction)
}

// Rounded reads a number as a workbook stores it, such as 1234.5599999999999, to the nearest cent.
func Rounded(text string) (a Amount, ok bool) {
	d, ok := ParseDecimal(text)
	if !ok || !d.Fits(mostDigits) {
		return Amount{}, false
	}
	return Product(d), true
}

// bare drops the currency, and makes every kind of space and of minus the plain one.
func bare(text string) string {
	text = strings.Map(func(r rune) rune {
		switch {
		case unicode.IsSpace(r):
			return ' '
		case r == '−':
			return '-'
		}
		return unicode.ToUpper(r)
	}, text)
	return strings.TrimSpace(strings.Replace(strings.Replace(text, "R$", "", 1), "BRL", "", 1))
}

// signOf knows a minus at either end, and an accountant's brackets.
func signOf(text string) (number, sign string) {
	for _, around := range [][2]string{{"-", ""}, {"", "-"}, {"(", ")"}} {
		inner, opens := strings.CutPrefix(text, around[0])
		if inner, closes := strings.CutSuffix(inner, around[1]); opens && closes {
			return strings.TrimSpace(inner), "-"
		}
	}
	return text, ""
}

// ungrouped takes the separators out of a whole number, if they stand between thousands.
func ungrouped(text, separator string) (digits string, ok bool) {
	groups := strings.Split(text, separator)
	for _, group := range groups[1:] {
		if len(group) != 3 || groups[0] == "" || len(groups[0]) > 3 || groups[0][0] == '0' {
			return "", false
		}
	}
	digits = strings.Join(groups, "")
	return digits, digits == "" || allDigits(digits)
}
