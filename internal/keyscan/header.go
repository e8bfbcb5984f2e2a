package keyscan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"
)

// A likelihood is how much a row looks like the header.
type likelihood int

const (
	notHeader    likelihood = iota
	title                   // a lone cell that mentions keys
	worded                  // words and no numbers, with one over the keys
	mentionsKeys            // the same, and one mentions keys
	namesKeys               // the cell over the keys could be nothing but their name
	chosen                  // has the name that the user gave
)

// headerRow returns the index of the header, or -1. What stands above it is
// never checked, so a row that may be data, with "pending" for its key, must
// not outrank it.
func (s *Scanner) headerRow(sample []row, keyColumns []int) int {
	best, highest, wide := -1, notHeader, widest(sample) > 1
	for i, r := range sample {
		if slices.ContainsFunc(r.cells, looksLikeKey) || r.filled() == 1 && !wide && isNumber(r.cell(0)) && mostlyDigits(r.cell(0)) {
			break
		}
		rank := s.likelihood(r, keyColumns, wide)
		// Of two that are as likely, a title is the narrower, or in a list the earlier.
		if rank > highest || rank == highest && best >= 0 && (r.filled() > sample[best].filled() || !wide && rank >= namesKeys) {
			best, highest = i, rank
		}
	}
	return best
}

func (s *Scanner) likelihood(r row, keyColumns []int, wide bool) likelihood {
	overKeys := func(is func(string) bool) bool {
		return slices.ContainsFunc(keyColumns, func(c int) bool { return is(r.cell(c)) })
	}
	lone := r.filled() == 1 && r.cell(0) != ""
	named := overKeys(isPlainName) || len(keyColumns) == 0 && slices.ContainsFunc(r.cells, isKeyName)
	mentions := slices.ContainsFunc(r.cells, mentionsKey)
	switch {
	case slices.ContainsFunc(r.cells, func(cell string) bool { return sameName(cell, s.Column) }) && !isNumber(s.Column):
		return chosen
	case named && (!lone || !wide):
		return namesKeys
	case lone && (named || mentions):
		return title
	case lone || slices.ContainsFunc(r.cells, isNumber):
		return notHeader
	case mentions:
		return mentionsKeys
	case r.filled() > 1 && len(keyColumns) == 0 || overKeys(isWords):
		return worded
	}
	return notHeader
}

// isNumber includes amounts, dates and tax ids.
func isNumber(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsDigit) && !strings.ContainsFunc(cell, unicode.IsLetter)
}

func isWords(cell string) bool {
	return strings.ContainsFunc(cell, unicode.IsLetter) && !mostlyDigits(cell)
}

// mentionsKey reports a name such as "Chave referenciada", but also "Chave Pix" and "sem chave".
func mentionsKey(cell string) bool {
	name := fold(cell)
	return name == "key" || !mostlyDigits(cell) && slices.ContainsFunc(
		[]string{"chave", "clave", "accesskey", "nfekey", "invoicekey", "chnfe", "chcte", "chmdfe", "chdce", "chvnfe", "chvcte", "密钥"},
		func(word string) bool { return strings.Contains(name, word) },
	)
}

var plainName = sync.OnceValue(func() *regexp.Regexp {
	const noun = `chaves?|claves?|keys?|chv?|access|ids?|nf|nfc?es?|ctes?|mdfe|dce|danfe|notas?|document(o|os|s)?|invoices?|codigo|input|value|valor|访问|密钥`
	return regexp.MustCompile(`^(` + noun + `)(` + noun + `|d[aeo]s?|del|la|acesso|acceso|fiscal|fiscais|eletronic[ao]|44|digitos)*$`)
})

// isPlainName reports a name such as "Chave de acesso" or "NF-e", which over a column of keys is no key gone wrong.
func isPlainName(cell string) bool { return plainName().MatchString(fold(cell)) }

// isKeyName reports a name that says, wherever it stands, that its column holds access keys.
func isKeyName(cell string) bool { return mentionsKey(cell) && isPlainName(cell) }

func sameName(a, b string) bool { return fold(b) != "" && fold(a) == fold(b) }

// fold keeps a name's letters and digits, in lower case and without accents. Long text is no name.
func fold(name string) string {
	const longest = 200
	if name = strings.TrimSpace(name); len(name) > longest {
		return ""
	}
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(legible(name)))
}

// legible reads a cell that is not UTF-8 as Excel writes CSV in Brazil.
func legible(cell string) string { return orDecoded(cell, charmap.Windows1252) }

func orDecoded(text string, legacy *charmap.Charmap) string {
	if !utf8.ValidString(text) {
		text, _ = legacy.NewDecoder().String(text) // every byte has a reading
	}
	return text
}
