package explain

import (
	"bytes"
	"slices"
	"strings"
)

// Moves on the values in JSON: strings that were trimmed, and numbers that lost their zeros.

const (
	// What a value lost can only be guessed, and each guess multiplies a search. So
	// values are tried after few other changes, and one by one only when they are few.
	mostBeforeValues = 2
	mostTriedSingly  = 64
	mostTriedInPairs = 16

	mostDecimals = 4 // of a quantity; an amount has two
)

// A span is where a value is in a body. That of a string is inside its quotes.
type span struct{ start, end int }

func (s span) in(body []byte) []byte { return body[s.start:s.end] }

// A respelling appends a value's text, changed.
type respelling func(out, value []byte) []byte

// findValues returns the strings and the plain decimal numbers in valid JSON, without its keys.
func findValues(body []byte) (texts, numbers []span) {
	for at := 0; at < len(body); {
		end := at + 1
		switch c := body[at]; {
		case c == '"':
			end = stringEnd(body, at)
			if !bytes.HasPrefix(bytes.TrimLeft(body[end:], " \t\r\n"), []byte(":")) {
				texts = append(texts, span{at + 1, end - 1})
			}
		case c == '-' || '0' <= c && c <= '9':
			end = len(body) - len(bytes.TrimLeft(body[at:], "0123456789.eE+-"))
			if !bytes.ContainsAny(body[at:end], "eE") {
				numbers = append(numbers, span{at, end})
			}
		}
		at = end
	}
	return texts, numbers
}

// respell writes over scratch, since there are many guesses and each is used once.
func respell(scratch, body []byte, values []span, change respelling) []byte {
	out := slices.Grow(scratch[:0], len(body)+64)
	copied := 0
	for _, value := range values {
		out = append(out, body[copied:value.start]...)
		out = change(out, value.in(body))
		copied = value.end
	}
	return append(out, body[copied:]...)
}

// allAndEach lists the values together, and then each alone if they are few.
func allAndEach(values []span) [][]span {
	sets := [][]span{values}
	if len(values) <= mostTriedSingly {
		sets = slices.AppendSeq(sets, slices.Chunk(values, 1))
	}
	return sets
}

func pairs(values []span) [][]span {
	if len(values) > mostTriedInPairs {
		return nil
	}
	flat := make([]span, 0, len(values)*len(values))
	for i, first := range values {
		for _, second := range values[i+1:] {
			flat = append(flat, first, second)
		}
	}
	return slices.AppendSeq(make([][]span, 0, len(flat)/2), slices.Chunk(flat, 2))
}

func restoringValues() []layer {
	return []layer{
		{needs: canRestructure, guesses: true, mostBefore: mostBeforeValues, moves: []move{restoreZeros}},
		{needs: canRestructure, guesses: true, mostBefore: mostBeforeValues, moves: []move{restorePadding}},
		{needs: canRestructure, guesses: true, mostBefore: 1, moves: []move{restorePaddingOfTwo}},
	}
}

func losingValues() []layer {
	return []layer{
		{needs: canRestructure, moves: []move{losingZeros(""), losingZeros(".0")}}, // as JavaScript and Python write 10.00
		{needs: canRestructure, moves: []move{onBody(StringsTrimmed, trimStrings)}},
	}
}

func padding(before, after string) respelling {
	return func(out, value []byte) []byte { return append(append(append(out, before...), value...), after...) }
}

func restorePadding(c candidate, offer func(Cause, candidate)) {
	texts, _ := findValues(c.body)
	paddings := []respelling{
		padding("", " "), padding(" ", ""), padding("", `\n`), padding("", `\r\n`), padding("", `\t`),
		padding("", "  "), padding("", "   "), padding("  ", ""), padding(" ", " "),
	}
	var guess []byte
	for _, set := range allAndEach(texts) {
		for _, pad := range paddings {
			guess = respell(guess, c.body, set, pad)
			offerBody(c, StringsTrimmed, guess, offer)
		}
	}
}

func restorePaddingOfTwo(c candidate, offer func(Cause, candidate)) {
	texts, _ := findValues(c.body)
	var guess []byte
	for _, pair := range pairs(texts) {
		guess = respell(guess, c.body, pair, padding("", " "))
		offerBody(c, StringsTrimmed, guess, offer)
	}
}

func restoreZeros(c candidate, offer func(Cause, candidate)) {
	_, numbers := findValues(c.body)
	isWhole := func(number span) bool { return !bytes.ContainsRune(number.in(c.body), '.') }
	withFraction := slices.DeleteFunc(slices.Clone(numbers), isWhole)
	var guess []byte
	for _, set := range slices.Concat([][]span{withFraction}, allAndEach(numbers), pairs(numbers)) {
		for places := 1; places <= mostDecimals && len(set) > 0; places++ {
			guess = respell(guess, c.body, set, toDecimals(places))
			offerBody(c, ZerosLost, guess, offer)
		}
	}
}

func toDecimals(places int) respelling {
	return func(out, number []byte) []byte {
		whole, fraction, _ := bytes.Cut(number, []byte("."))
		out = append(append(append(out, whole...), '.'), fraction...)
		return append(out, strings.Repeat("0", max(0, places-len(fraction)))...)
	}
}

// losingZeros writes ifWhole after a number that has nothing but zeros past its point.
func losingZeros(ifWhole string) move {
	return onBody(ZerosLost, func(body []byte) []byte {
		_, numbers := findValues(body)
		return respell(nil, body, numbers, func(out, number []byte) []byte {
			if bytes.ContainsRune(number, '.') {
				number = bytes.TrimRight(number, "0")
			}
			if whole, bare := bytes.CutSuffix(number, []byte(".")); bare {
				return append(append(out, whole...), ifWhole...)
			}
			return append(out, number...)
		})
	})
}

func trimStrings(body []byte) []byte {
	texts, _ := findValues(body)
	return respell(nil, body, texts, func(out, text []byte) []byte { return append(out, trimSpelled(string(text))...) })
}

// trimSpelled takes the whitespace, escaped or not, off both ends of a JSON string's spelling.
func trimSpelled(text string) string {
	start, end := len(text), len(text)
	for at := 0; at < len(text); {
		character := text[at : at+1]
		if character == `\` {
			character = text[at : at+2]
		}
		if !slices.Contains([]string{" ", `\n`, `\r`, `\t`}, character) {
			start = min(start, at)
			end = at + len(character)
		}
		at += len(character)
	}
	return text[start:end]
}
