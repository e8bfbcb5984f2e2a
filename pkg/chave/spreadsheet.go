package chave

import (
	"bytes"
	"unicode"
)

// A spreadsheet that takes a key for a number keeps its first 15 digits, and
// shows the result in one of two ways.

// isScientific recognizes a number about as large as a key, such as 3,52611E+43.
func isScientific(text []byte) bool {
	e := bytes.LastIndexAny(text, "Ee")
	if e < 1 || !isDigit(text[0]) {
		return false
	}
	fraction, exponent := text[1:e], significant(bytes.TrimPrefix(text[e+1:], []byte("+")))
	if len(fraction) > 0 && (!isPoint(fraction[0]) || !allDigits(fraction[1:])) {
		return false
	}
	return len(exponent) == 2 && exponent[0] == '4' && isDigit(exponent[1])
}

// isRounded recognizes a number as long as a key that is all zeros from the
// model on, with or without thousands separators and decimal places.
func isRounded(text []byte) bool {
	digits := 0
	for ; len(text) > 0; text = bytes.TrimLeftFunc(text[1:], isGrouping) {
		if c := text[0]; !isDigit(c) || digits == 0 && c == '0' || digits >= atModel && c != '0' {
			return false
		}
		digits++
	}
	return digits >= Size
}

// withoutDecimals drops the ".0" or ",00" of a key that was written out as a number, and yet kept every digit.
func withoutDecimals(text []byte) []byte {
	point := max(bytes.IndexByte(text, '.'), bytes.IndexByte(text, ',')) // the other may divide the thousands
	if point < 0 || point == len(text)-1 || len(significant(text[point+1:])) > 0 {
		return text
	}
	digits := 0
	for rest := text[:point]; len(rest) > 0; rest = bytes.TrimLeftFunc(rest[1:], isGrouping) {
		if !isDigit(rest[0]) {
			return text
		}
		digits++
	}
	if digits != Size && digits != NFSeSize {
		return text
	}
	return text[:point]
}

// thousandsSeparator returns the character that divides a whole number in threes, or 0.
func thousandsSeparator(number []byte) byte {
	const group = len(",000")
	if len(number) <= group || !isGrouping(rune(number[len(number)-group])) {
		return 0
	}
	separator := number[len(number)-group]
	for i, c := range number {
		if divides := (len(number)-i)%group == 0; divides && c != separator || !divides && !isDigit(c) {
			return 0
		}
	}
	return separator
}

// isGrouping reports what some country puts between thousands.
func isGrouping(r rune) bool { return r == '.' || r == ',' || r == '\'' || unicode.Is(unicode.Zs, r) }

func isPoint(c byte) bool { return c == '.' || c == ',' }
