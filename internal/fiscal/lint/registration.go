package lint

import (
	"slices"
	"strings"
)

// Each state has its own check digits for a state registration (IE), as SINTEGRA publishes them. Where sources
// disagree, for GO, PE and TO, a number that any of them takes passes. Prefixes are not checked: states add new ones.

// A format is one length of a state's registrations, with its check.
type format struct {
	length int
	holds  func(number string) bool
}

// isRegistration puts back the leading zeros, which SEFAZ ignores.
func isRegistration(state, number string) bool {
	number = strings.TrimLeft(number, "0")
	return number != "" && slices.ContainsFunc(formatsOf(state), func(f format) bool {
		return len(number) <= f.length && f.holds(strings.Repeat("0", f.length-len(number))+number)
	})
}

func formatsOf(state string) []format {
	switch state {
	case "AC", "DF":
		return []format{{13, twoDigits(9)}}
	case "AP":
		return []format{{9, isAmapa}}
	case "BA":
		return []format{{8, isBahia}, {9, isBahia}}
	case "GO":
		return []format{{9, oneDigit(9)}, {9, isOldGoias}}
	case "MG":
		return []format{{13, isMinas}}
	case "MT":
		return []format{{11, oneDigit(9)}}
	case "PE":
		return []format{{9, twoDigits(9)}, {14, isOldPernambuco}}
	case "PR":
		return []format{{10, twoDigits(7)}}
	case "RJ":
		return []format{{8, oneDigit(7)}}
	case "RN":
		return []format{{10, oneDigit(10)}}
	case "RO":
		return []format{{14, isRondonia}, {9, isOldRondonia}}
	case "RR":
		return []format{{9, isRoraima}}
	case "RS":
		return []format{{10, oneDigit(9)}}
	case "SP":
		return []format{{12, isSaoPaulo}}
	case "TO":
		return []format{{9, oneDigit(9)}, {11, isOldTocantins}}
	}
	return []format{{9, oneDigit(9)}} // AL, AM, CE, ES, MA, MS, PA, PB, PI, SC and SE
}

func digitAt(number string, i int) int { return int(number[i] - '0') }

// rising weighs digits from the last: 2, 3 and so on up to most, and then 2 again.
func rising(digits string, most int) (sum int) {
	for i := range len(digits) {
		sum += digitAt(digits, len(digits)-1-i) * (2 + i%(most-1))
	}
	return sum
}

// weighed weighs the first digits, one for each weight.
func weighed(digits string, weights ...int) (sum int) {
	for i, weight := range weights {
		sum += digitAt(digits, i) * weight
	}
	return sum
}

// modulo11 is the usual check digit, which is 0 in place of 10 or 11.
func modulo11(sum int) int { return (11 - sum%11) % 11 % 10 }

// lastOf11 is the other one, which is the last digit of 10 or 11.
func lastOf11(sum int) int { return (11 - sum%11) % 10 }

func modulo10(sum int) int { return (10 - sum%10) % 10 }

func oneDigit(most int) func(string) bool {
	return func(number string) bool {
		last := len(number) - 1
		return digitAt(number, last) == modulo11(rising(number[:last], most))
	}
}

func twoDigits(most int) func(string) bool {
	return func(number string) bool { return oneDigit(most)(number[:len(number)-1]) && oneDigit(most)(number) }
}

// isAmapa has ranges of numbers, each with its own addend and its own digit in place of 11.
func isAmapa(number string) bool {
	addend, for11 := 0, 0
	switch base := number[:8]; {
	case base <= "03017000":
		addend = 5
	case base <= "03019022":
		addend, for11 = 9, 1
	}
	sum := addend + rising(number[:8], 9)
	if sum%11 == 0 {
		return digitAt(number, 8) == for11
	}
	return digitAt(number, 8) == modulo11(sum)
}

// isBahia works out the last digit first. The eighth digit from the end picks the modulus.
func isBahia(number string) bool {
	check := modulo10
	if strings.ContainsRune("679", rune(number[len(number)-8])) {
		check = modulo11
	}
	base, last := number[:len(number)-2], number[len(number)-1:]
	return digitAt(last, 0) == check(rising(base, 9)) && digitAt(number, len(base)) == check(rising(base+last, 9))
}

// isOldGoias knows the numbers that end in 1 where the usual digit is 0.
func isOldGoias(number string) bool {
	base := number[:8]
	inRange := "10103105" <= base && base <= "10119997" && rising(base, 9)%11 == 1
	return number[8] == '1' && (inRange || base == "11094402")
}

// isMinas puts a zero after the city's code for its first check digit.
func isMinas(number string) bool {
	return digitAt(number, 11) == modulo10(alternating(number[:3]+"0"+number[3:11])) && oneDigit(11)(number)
}

func isOldPernambuco(number string) bool {
	return number[0] != '0' && digitAt(number, 13) == lastOf11(weighed(number, 5, 4, 3, 2, 1, 9, 8, 7, 6, 5, 4, 3, 2))
}

func isRondonia(number string) bool {
	last := len(number) - 1
	return digitAt(number, last) == lastOf11(rising(number[:last], 9))
}

// isOldRondonia starts with a city's code, which does not count.
func isOldRondonia(number string) bool { return number[0] != '0' && isRondonia(number[3:]) }

func isRoraima(number string) bool {
	return digitAt(number, 8) == weighed(number, 1, 2, 3, 4, 5, 6, 7, 8)%9
}

// isSaoPaulo has a check digit in the ninth place, and one at the end unless it is a farmer's, which starts with 0.
func isSaoPaulo(number string) bool {
	return digitAt(number, 8) == weighed(number, 1, 3, 4, 5, 6, 7, 8, 10)%11%10 &&
		(number[0] == '0' || digitAt(number, 11) == rising(number[:11], 10)%11%10)
}

// isOldTocantins has the kind of taxpayer in its third and fourth places, which do not count.
func isOldTocantins(number string) bool {
	return slices.Contains([]string{"01", "02", "03", "99"}, number[2:4]) && oneDigit(9)(number[:2]+number[4:])
}
