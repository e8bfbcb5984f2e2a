package keyscan

import (
	"bytes"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// isWholeKey reports a cell that has a key's form, or had it before a spreadsheet took it for a number.
func isWholeKey(cell string) bool {
	verdict := verdictOn([]byte(cell), 0)
	return verdict.HasKey() || verdict.Problems == chave.Spreadsheet
}

// looksLikeKey also allows a few characters too many or too few, but not so many that a bank slip passes.
func looksLikeKey(cell string) bool {
	if len(cell) < shortestTypo && !hasExponent(cell) {
		return false // as most cells of a table are, at little cost
	}
	length := chave.Check([]byte(cell), 0).Length
	nearSize := length >= shortestTypo && (length <= longestTypo || length <= longestNFSeTypo && startsAsNFSe([]byte(cell)))
	return isWholeKey(cell) || nearSize && mostlyDigits(cell)
}

// hasExponent is a quick sign of a number as large as a key, such as 3,52611E+43.
func hasExponent(cell string) bool {
	e := strings.LastIndexAny(cell, "Ee")
	return e > 0 && strings.HasPrefix(strings.TrimLeft(cell[e+1:], "+0"), "4")
}

// isBareKey is for a field that nothing marks as a key's. A description, a hash
// or a product's code such as 3E42 may look like a damaged one.
func isBareKey(field string) bool {
	if len(field) < shortestTypo && !strings.Contains(field, "+") {
		return false
	}
	return looksLikeKey(field) && (isWholeKey(field) || isNumber(field))
}

// isKeyField is isBareKey where no column gathers the keys, so that one cut short or
// mistyped can only be told by its state, month, issuer and model.
func isKeyField(field string) bool {
	isSymbol := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	text := []byte(field)
	damaged := len(text) <= longestTypo && startsAsKey(text) || len(text) <= longestNFSeTypo && startsAsNFSe(text)
	return damaged && !strings.ContainsFunc(field, isSymbol) || isBareKey(field)
}

// namesKey reports the name of a file that has one key in it.
func namesKey(cell string) bool { return keyOfFileName([]byte(cell)) != nil }

func holdsKey(cell string) bool { return looksLikeKey(cell) || namesKey(cell) }

// keyOfFileName returns the only key in a name such as C:\xml\KEY-procNFe.xml, or nil.
func keyOfFileName(text []byte) (key []byte) {
	if len(text) < chave.Size || bytes.ContainsAny(text, table.Delimiters) {
		return nil
	}
	name := bytes.Trim(text, "\"' \r\n")
	extension := name[max(0, bytes.LastIndexByte(name, '.')):]
	if !bytes.EqualFold(extension, []byte(".pdf")) && !hasExtension(string(extension)) {
		return nil
	}
	for start, end := range keysIn(name, len(name)) {
		if key != nil && !bytes.Equal(key, name[start:end]) {
			return nil
		}
		key = name[start:end]
	}
	return key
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
