package lint

import (
	_ "embed"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

//go:embed cities.txt
var cityList string

// A city's code starts with its state's.
const cityCodeLength, stateCodeLength = 7, 2

// An atlas is IBGE's list of municipalities.
type atlas struct {
	states map[string]*stateCities // by their initials
	codes  map[string]bool
}

type stateCities struct {
	code          string
	names, folded []string
}

// eachCity yields IBGE's municipalities, each with its state's initials.
func eachCity(yield func(uf string, city City) bool) {
	var uf, prefix string
	for line := range strings.Lines(cityList) {
		code, name, _ := strings.Cut(strings.TrimSpace(line), " ")
		switch {
		case code == "#":
		case len(code) == stateCodeLength:
			uf, prefix = name, code
		case !yield(uf, City{Code: prefix + code, Name: name}):
			return
		}
	}
}

func readAtlas() *atlas {
	a := &atlas{states: map[string]*stateCities{}, codes: map[string]bool{}}
	for uf, city := range eachCity {
		state := a.states[uf]
		if state == nil {
			state = &stateCities{code: city.Code[:stateCodeLength]}
			a.states[uf] = state
		}
		a.codes[city.Code] = true
		state.names = append(state.names, city.Name)
		state.folded = append(state.folded, fold(city.Name))
	}
	return a
}

// States lists the initials of Brazil's states.
func States() []string { return strings.Fields(states) }

// IsState reports whether text is the initials of one of Brazil's states, in upper case.
func IsState(text string) bool { return slices.Contains(States(), text) }

// badCityCode asks the list first, since a few real codes break IBGE's own formula.
func badCityCode(v *value) msg.Message {
	if !allDigits(v.text) || v.sibling("uf").is(abroad) || v.doc.cities().codes[v.text] || hasCityDigit(v.text) {
		return fine()
	}
	return msg.LintCityCode()
}

func hasCityDigit(code string) bool { return len(code) == cityCodeLength && alternating(code)%10 == 0 }

// alternating weighs the digits 1 and 2 in turn, and adds the digits of each product.
func alternating(digits string) (sum int) {
	for i := range len(digits) {
		product := digitAt(digits, i) * (1 + i%2)
		sum += product/10 + product%10
	}
	return sum
}

func cityOutsideState(v *value) msg.Message {
	uf := v.sibling("uf").String()
	state := v.doc.cities().states[uf]
	if !allDigits(v.text) || state == nil || strings.HasPrefix(v.text, state.code) {
		return fine()
	}
	return msg.LintCityState(uf, state.code)
}

func unknownCity(v *value) msg.Message {
	uf := v.sibling("uf").String()
	state := v.doc.cities().states[uf]
	name := fold(v.text)
	if state == nil || v.doc.cities().codes[v.text] || slices.Contains(state.folded, name) {
		return fine()
	}
	if meant, ok := typo.Nearest(name, state.folded); ok {
		return msg.LintDidYouMean(msg.LintUnknownCity(uf), state.names[slices.Index(state.folded, meant)])
	}
	return msg.LintUnknownCity(uf)
}

// fold takes away letter case, accents and the spaces around a name.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFD.String(strings.TrimSpace(name)))
}
