package learn

import (
	"net/url"
	"slices"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// An address is a target in pieces, some of which become parameters.
type address struct {
	path  []piece
	query []piece
}

// A piece is a segment of a path, or a pair of a query.
type piece struct {
	name      string // of a pair, with its "="
	text      string // still escaped
	value     string // unescaped
	parameter bool   // text is now a placeholder
}

func parseAddress(target, basePath string) (*address, bool) {
	target, ok := strings.CutPrefix(target, strings.TrimRight(basePath, "/")+"/")
	if !ok {
		return nil, false
	}
	path, query, _ := strings.Cut(target, "?")
	var a address
	for text := range strings.SplitSeq(path, "/") {
		value, _ := url.PathUnescape(text)
		a.path = append(a.path, piece{text: text, value: value})
	}
	for pair := range strings.SplitSeq(query, "&") {
		if pair != "" {
			start := strings.Index(pair, "=") + 1
			value, _ := url.QueryUnescape(pair[start:])
			a.query = append(a.query, piece{name: pair[:start], text: pair[start:], value: value})
		}
	}
	return &a, true
}

func (a *address) String() string {
	join := func(pieces []piece, separator string) string {
		var texts []string
		for _, p := range pieces {
			texts = append(texts, p.name+p.text)
		}
		return strings.Join(texts, separator)
	}
	return strings.TrimSuffix("/"+join(a.path, "/")+"?"+join(a.query, "&"), "?")
}

// takeParameters puts a placeholder where each value stands. The company alone may be absent.
func (a *address) takeParameters(empresa string, names, values []string) Doubt {
	if empresa != "" && (slices.Contains(values, empresa) || a.take(company, is(empresa)) > 1) {
		return Repeated
	}
	for i, name := range names {
		matches := shapeOf(name)
		if i < len(values) {
			matches = is(values[i])
		}
		count := a.take(name, matches)
		if count == 0 {
			return NoValue
		}
		if count > 1 {
			return Repeated
		}
	}
	return ""
}

func is(value string) func(string) bool { return func(text string) bool { return text == value } }

// shapeOf tells a parameter's value by its length. An id has no shape.
func shapeOf(name string) func(string) bool {
	length := map[string]int{"chave": 44, "cnpj": 14, "cpf": 11, "nascimento": 8}[name]
	return func(text string) bool { return len(text) == length && length > 0 && isDigits(text[length-2:]) }
}

// take makes a parameter of each piece that matches, whole or before an extension, and counts them.
func (a *address) take(name string, matches func(string) bool) int {
	count := 0
	for _, pieces := range [][]piece{a.path, a.query} {
		for i, p := range pieces {
			for _, extension := range []string{"", ".json", ".xml"} {
				value, ok := strings.CutSuffix(p.value, extension)
				if ok && !p.parameter && matches(value) {
					pieces[i] = piece{name: p.name, text: "{" + name + "}" + extension, parameter: true}
					count++
					break
				}
			}
		}
	}
	return count
}

// checkPath doubts a path that would carry one company's id, one document's, or a secret into every call.
func (a *address) checkPath(credentials []string, routeName string) Doubt {
	usual, _ := api.DefaultRoutes().Lookup(routeName)
	previous := ""
	for _, p := range a.path {
		p.parameter = p.parameter || isDigits(p.text) && strings.HasSuffix(usual.Path, "/"+p.text) // an event's code
		if !p.parameter && isCompanyWord(previous) && hasDigit(p.value) {
			return OtherCompany
		}
		if !p.parameter && (!isWordLike(p.text) || isNumbered(p.text) || isValueAfter(previous, p.text) || holds(p, credentials)) {
			return Opaque
		}
		previous = p.value
	}
	for _, p := range a.query {
		if !p.parameter && mentions(p.name, companyWords()) {
			return OtherCompany
		}
	}
	whole := piece{text: a.String()}
	whole.text, _, _ = strings.Cut(whole.text, "?")
	if holds(whole, credentials) { // one with a slash in it
		return Opaque
	}
	return ""
}

// dropPrivate removes each pair of the query that is not plainly a constant, and returns their names.
func (a *address) dropPrivate(credentials []string) (names []string) {
	a.query = slices.DeleteFunc(a.query, func(p piece) bool {
		name := strings.TrimSuffix(p.name, "=")
		showable := isWordLike(name) && !holds(piece{text: name}, credentials)
		if showable && (p.parameter || !isPrivate(p, credentials) && isConstant(p.text)) {
			return false
		}
		if !showable || name == "" {
			name = redacted
		}
		names = append(names, name)
		return true
	})
	return names
}

// isValueAfter tells a segment that its place shows to be a value: a number that is no version, or a named secret.
func isValueAfter(previous, text string) bool {
	isVersion := previous == "" || strings.HasSuffix(previous, "api")
	return isDigits(text) && !isVersion || mentions(previous, []string{"token", "secret", "segredo", "senha", "apikey"})
}

func holds(p piece, credentials []string) bool {
	return slices.ContainsFunc(credentials, func(secret string) bool {
		return strings.Contains(p.text, secret) || strings.Contains(p.value, secret)
	})
}

// isWordLike accepts what a programmer would name a segment: words, a version, a date as a version.
// Ids and secrets have more digits, or change case more often.
func isWordLike(text string) bool {
	const longest, mostDigits, mostHumps = 32, 2, 3
	if len(text) == len("2006-01-02") && text[4] == '-' && text[7] == '-' && isDigits(strings.ReplaceAll(text, "-", "")) {
		return true
	}
	digits, humps := 0, 0
	previous := ' '
	for _, r := range text {
		switch {
		case r > unicode.MaxASCII || !unicode.IsLetter(r) && !strings.ContainsRune("0123456789-_.:", r):
			return false
		case unicode.IsDigit(r):
			digits++
		case unicode.IsUpper(r) && unicode.IsLower(previous):
			humps++
		}
		previous = r
	}
	return len(text) <= longest && digits <= mostDigits && humps <= mostHumps
}

func hasDigit(text string) bool { return strings.ContainsAny(text, "0123456789") }

func companyWords() []string { return []string{"empresa", "compan", "emitente"} }

func isCompanyWord(text string) bool { return mentions(text, companyWords()) }
