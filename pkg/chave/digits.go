package chave

import "encoding/binary"

// Lists run to millions of keys, so the work that touches every character is
// done on eight at a time, as the bytes of one 64-bit word.

const (
	eachByte  = 0x0101010101010101
	zeros     = '0' * eachByte
	evenBytes = 0x00ff00ff00ff00ff
)

func word(text []byte) uint64 { return binary.LittleEndian.Uint64(text) }

// nonDigits is zero if the first eight characters are all digits.
func nonDigits(text []byte) uint64 {
	values := word(text) ^ zeros
	return (values | (values + 6*eachByte)) & (0xf0 * eachByte)
}

// inAlphabet reports digits throughout, but for A-Z where a CNPJ may have them.
func inAlphabet(key *[Size]byte) bool {
	const lettersEnd = atIssuer + 12
	if nonDigits(key[lettersEnd:])|nonDigits(key[26:])|nonDigits(key[34:])|nonDigits(key[36:]) != 0 {
		return false
	}
	if nonDigits(key[0:])|nonDigits(key[8:])|nonDigits(key[10:]) == 0 {
		return true
	}
	for i, c := range key[:lettersEnd] {
		if !isDigit(c) && (i < atIssuer || !isUpper(c)) {
			return false
		}
	}
	return true
}

// checkDigit is the modulo 11 digit of a key or a CNPJ, for 8 to 48 characters
// from 0-9 and A-Z. Each is worth its ASCII code less 48, and the weights run
// from 2 to 9 leftward from the last, repeating.
func checkDigit(text []byte) byte {
	// The weights repeat every eight characters, so words are added first, one
	// column to a byte (six Zs make 252), and the eight columns weighed once.
	columns := (word(text) - zeros) << (64 - len(text)%8*8)
	for end := len(text); end >= 8; end -= 8 {
		columns += word(text[end-8:]) - zeros
	}
	// Each product gathers four weighed columns in its top 16 bits.
	sum := (columns&evenBytes*(9<<48|7<<32|5<<16|3) + columns>>8&evenBytes*(8<<48|6<<32|4<<16|2)) >> 48
	return modulo11(sum)
}

func modulo11(sum uint64) byte { return "00987654321"[sum%11] }

func twoDigits(key *[Size]byte, at int) int { return int(key[at]-'0')*10 + int(key[at+1]-'0') }

// significant drops leading zeros.
func significant(digits []byte) []byte {
	for len(digits) > 0 && digits[0] == '0' {
		digits = digits[1:]
	}
	return digits
}

func allDigits(text []byte) bool {
	for _, c := range text {
		if !isDigit(c) {
			return false
		}
	}
	return true
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }
func isUpper(c byte) bool { return c >= 'A' && c <= 'Z' }
