package paper

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/unicode/norm"
)

// Each of these fits a request's value to a type of the schema. What does not fit gives "".

const unstated = "Não informado"

// text keeps to Latin-1, and cuts what is too long.
func text(value string, shortest, longest int) string {
	letters := []rune(strings.Join(strings.Fields(norm.NFC.String(value)), " "))
	letters = letters[:min(len(letters), longest)]
	for i, letter := range letters {
		if letter < ' ' || letter > '~' && letter < '¡' || letter > 'ÿ' {
			letters[i] = '?'
		}
	}
	if len(letters) < shortest {
		return ""
	}
	return strings.TrimSpace(string(letters))
}

// name is a text that the layout demands.
func name(value gjson.Result) string { return cmp.Or(text(value.String(), 2, 60), unstated) }

// unpunctuated takes away what people write between the digits of a number.
func unpunctuated(value gjson.Result) string {
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(" .-/()", r) {
			return -1
		}
		return r
	}, strings.ToUpper(value.String()))
}

func digits(value gjson.Result, shortest, longest int) string {
	number := unpunctuated(value)
	if len(number) < shortest || len(number) > longest || strings.Trim(number, "0123456789") != "" {
		return ""
	}
	return number
}

// code returns one of the codes that are listed, or else the first.
func code(value gjson.Result, codes string) string {
	listed := strings.Fields(codes)
	return listed[max(slices.Index(listed, value.String()), 0)]
}

// choice returns the code for a word, from pairs such as "Saida=1". Any other word gets the first.
func choice(value gjson.Result, pairs string) string {
	var usual string
	for pair := range strings.FieldsSeq(pairs) {
		word, code, _ := strings.Cut(pair, "=")
		if word == value.String() {
			return code
		}
		usual = cmp.Or(usual, code)
	}
	return usual
}

// plain writes a key's series or number without its leading zeros.
func plain(number string) string { return cmp.Or(strings.TrimLeft(number, "0"), "0") }

// objects lists the objects in an array, or the one that stands in its place.
func objects(value gjson.Result) []gjson.Result {
	return slices.DeleteFunc(value.Array(), func(member gjson.Result) bool { return !member.IsObject() })
}
