package chave

import "bytes"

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
	for _, c := range text {
		switch {
		case isPoint(c):
		case !isDigit(c), digits == 0 && c == '0', digits >= atModel && c != '0':
			return false
		default:
			digits++
		}
	}
	return digits >= Size
}

// withoutDecimals drops the ".0" or ",00" of a key that was written out as a number, and yet kept every digit.
func withoutDecimals(text []byte) []byte {
	if len(text) > Size+1 && isPoint(text[Size]) && allDigits(text[:Size]) && len(significant(text[Size+1:])) == 0 {
		return text[:Size]
	}
	return text
}

func isPoint(c byte) bool { return c == '.' || c == ',' }
