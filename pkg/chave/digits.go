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
	offsets := word(text) ^ zeros
	return (offsets | (offsets + 6*eachByte)) & (0xf0 * eachByte)
}

// inAlphabet reports digits throughout, but for A-Z where a CNPJ may have them.
func inAlphabet(key *[Size]byte) bool {
	const lettersEnd = atIssuer + 12
	firstHalf := nonDigits(key[0:]) | nonDigits(key[8:]) | nonDigits(key[16:])
	if firstHalf|nonDigits(key[24:])|nonDigits(key[32:])|nonDigits(key[36:]) == 0 {
		return true
	}
	for i, c := range key {
		if !isDigit(c) && (i < atIssuer || i >= lettersEnd || !isUpper(c)) {
			return false
		}
	}
	return true
}

// checkDigit is the digit for a key's first 43 characters.
func checkDigit(key *[Size]byte) byte {
	firstHalf := first(key[:], 3) + values(key[3:]) + values(key[11:])
	return weigh(firstHalf + values(key[19:]) + values(key[27:]) + values(key[35:]))
}

// values has what each of eight characters is worth: its ASCII code less 48.
func values(text []byte) uint64 { return word(text) - zeros }

// first is values for only n characters, moved to the last columns.
func first(text []byte, n uint) uint64 { return values(text) << (64 - 8*n) }

// weigh returns the check digit of a key or a CNPJ. The weights run from 2 to 9
// leftward and repeat, so its values come already added up in eight columns,
// one to a byte (six Zs make 252).
func weigh(columns uint64) byte {
	// Each product gathers four weighed columns in its top 16 bits.
	sum := (columns&evenBytes*(9<<48|7<<32|5<<16|3) + columns>>8&evenBytes*(8<<48|6<<32|4<<16|2)) >> 48
	return modulo11(uint32(sum))
}

func modulo11(sum uint32) byte { return "00987654321"[sum%11] }

func twoDigits(key *[Size]byte, at int) int { return int(key[at])*10 + int(key[at+1]) - '0'*11 }

// packed returns a field of 1 to 9 digits in a form that is equal for equal numbers, and 0 for zero.
func packed(key *[Size]byte, start, end int) uint64 {
	last8 := values(key[end-8:])
	if end-start > 8 {
		return last8 | uint64(key[start]-'0')<<4 // in the half of a byte that a digit leaves free
	}
	return last8 & lastColumns(end-start)
}

// lastColumns masks the last 1 to 8 characters of a word.
func lastColumns(n int) uint64 { return ^uint64(0) << (uint(8-n) % 8 * 8) }

// isRun reports a packed field that is one digit repeated, or digits that ascend and wrap as in 7890123.
func isRun(field, columns uint64) bool {
	const ascending = "34567890123456789" // the eight from n on end in n
	last := field >> 56
	return field == last*eachByte&columns || field == values([]byte(ascending[last:last+8]))&columns
}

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
