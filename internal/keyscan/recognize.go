package keyscan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// isWholeKey reports a cell that has a key's form, or had it before a spreadsheet took it for a number.
func isWholeKey(cell string) bool {
	report := chave.Check([]byte(cell), 0)
	return !report.Key.IsZero() || report.Problems == chave.Spreadsheet
}

// looksLikeKey also allows a few characters too many or too few, but not so many that a bank slip passes.
func looksLikeKey(cell string) bool {
	report := chave.Check([]byte(cell), 0)
	return isWholeKey(cell) || report.Length >= chave.Size-4 && report.Length <= chave.Size+2 && mostlyDigits(cell)
}

// IsTyped reports an argument that is an attempt at a key, and not a file's name.
func IsTyped(arg string) bool {
	return isWholeKey(arg) || mostlyDigits(arg) && !mayHoldKeys(arg)
}

func mostlyDigits(cell string) bool {
	digits, letters := 0, 0
	for _, r := range cell {
		if unicode.IsDigit(r) {
			digits++
		} else if unicode.IsLetter(r) {
			letters++
		}
	}
	return digits > letters && digits > 8 // longer than a date
}

// fold keeps a name's letters and digits, in lower case.
func fold(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, name)
}

func sameName(a, b string) bool { return fold(a) != "" && fold(a) == fold(b) }

// namesColumn reports a header that says that its column holds access keys.
func namesColumn(cell string) bool {
	const longest = 100
	if len(cell) > longest {
		return false
	}
	name := fold(cell)
	return name == "key" || !mostlyDigits(cell) && slices.ContainsFunc(
		[]string{"chave", "clave", "accesskey", "nfekey", "invoicekey", "chnfe", "chcte", "chmdfe", "chdce", "密钥"},
		func(word string) bool { return strings.Contains(name, word) },
	)
}

// namesList reports a header too vague to pick a column by, but plain enough over a single one.
func namesList(line string) bool {
	return slices.Contains(strings.Fields(`keys id ids nf nfe nfes cte ctes dce nota notas notafiscal notasfiscais documento documentos
		document documents invoice invoices codigo código input value valor`), fold(line))
}
