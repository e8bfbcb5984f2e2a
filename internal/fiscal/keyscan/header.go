package keyscan

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
)

// A likelihood is how much a row looks like the header.
type likelihood int

const (
	notHeader    likelihood = iota
	title                   // a lone cell that mentions keys
	worded                  // words and no numbers, with one over the keys
	mentionsKeys            // the same, and one mentions keys
	nameOfKeys              // the cell over the keys could be nothing but their name
	chosen                  // has the name that the user gave
)

// headerRow returns the index of the header, or -1. What stands above it is
// never checked, so a row that may be data, with "pending" for its key, must
// not outrank it.
func (s *Scanner) headerRow(sample []table.Row, keyColumns []int) int {
	wide := table.Widest(sample) > 1
	best, highest := -1, notHeader
	for i, r := range sample {
		isLongNumber := !wide && isNumber(r.Cell(0)) && mostlyDigits(r.Cell(0))
		if isLongNumber || slices.ContainsFunc(r.Cells, holdsKey) {
			break
		}
		rank := s.likelihood(r, keyColumns, wide)
		// Of two that are as likely, a title is the narrower, or in a list the earlier.
		winsTie := best >= 0 && (r.Filled() > sample[best].Filled() || !wide && rank >= nameOfKeys)
		if rank > highest || rank == highest && winsTie {
			best, highest = i, rank
		}
	}
	return best
}

func (s *Scanner) likelihood(r table.Row, keyColumns []int, wide bool) likelihood {
	overKeys := func(is func(string) bool) bool {
		return slices.ContainsFunc(keyColumns, func(c int) bool { return is(r.Cell(c)) })
	}
	lone := r.Filled() == 1 && r.Cell(0) != ""
	named := overKeys(isPlainName) || len(keyColumns) == 0 && slices.ContainsFunc(r.Cells, isKeyName)
	mentions := slices.ContainsFunc(r.Cells, mentionsKey)
	isChosen := func(cell string) bool { return table.SameName(cell, s.Column) }
	switch {
	case !isNumber(s.Column) && slices.ContainsFunc(r.Cells, isChosen):
		return chosen
	case named && (!lone || !wide):
		return nameOfKeys
	case lone && (named || mentions):
		return title
	case lone || slices.ContainsFunc(r.Cells, isNumber):
		return notHeader
	case mentions:
		return mentionsKeys
	case r.Filled() > 1 && len(keyColumns) == 0 || overKeys(isWords):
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
	if !strings.ContainsFunc(cell, unicode.IsLetter) || mostlyDigits(cell) {
		return false
	}
	words := strings.Fields("chave clave accesskey nfekey invoicekey chnfe chcte chmdfe chdce chnfse chvnfe chvcte 密钥")
	name := table.Fold(cell)
	return name == "key" || slices.ContainsFunc(words, func(word string) bool { return strings.Contains(name, word) })
}

var plainName = sync.OnceValue(func() *regexp.Regexp {
	const (
		noun = `chaves?|claves?|keys?|chv?|access|ids?|nf|nf[cs]?es?|ctes?|mdfe|dce|danfe|notas?|document(o|os|s)?|` +
			`invoices?|codigo|input|value|valor|qr(codes?)?|links?|urls?|arquivos?|barcodes?|访问|密钥`
		other = `d[aeo]s?|del|la|acesso|acceso|fiscal|fiscais|eletronic[ao]|44|50|nacional|servicos?|digitos|barras`
	)
	return regexp.MustCompile(`^(` + noun + `)(` + noun + `|` + other + `)*$`)
})

// isPlainName reports a name such as "Chave de acesso" or "NF-e", which over a column of keys is no key gone wrong.
func isPlainName(cell string) bool { return plainName().MatchString(table.Fold(cell)) }

// isKeyName reports a name that says, wherever it stands, that its column holds access keys.
func isKeyName(cell string) bool { return mentionsKey(cell) && isPlainName(cell) }
