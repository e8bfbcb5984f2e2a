package keyscan

import (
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
