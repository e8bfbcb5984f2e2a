package keyscan

import (
	"bytes"
	"maps"
	"slices"
	"unicode/utf8"
)

// strays are the keys in one file that stand inside text which is not checked, such as a title, a remark
// or a link. One that the file also has in a proper place is no stray. The zero value is ready.
type strays struct {
	rows    map[string]int // where each first stood; those that are cut short share the empty key
	checked map[string]bool
}

// mostStrays bounds both maps. A link stands near its key, so the last few thousand are enough to remember.
const mostStrays = 4096

// look notes the keys in a text that is not going to be checked.
func (s *strays) look(text string, row int) {
	if !mayHoldKey(text) {
		return
	}
	for _, found := range likelyKeysIn([]byte(text)) {
		key := verdictOn(found, 0).Chave()
		if _, known := s.rows[key]; known || s.checked[key] || len(s.rows) == mostStrays {
			continue
		}
		if s.rows == nil {
			s.rows = map[string]int{}
		}
		s.rows[key] = row
	}
}

// mayHoldKey passes over most names and remarks at little cost.
func mayHoldKey(text string) bool {
	const fewestDigits = 10 // in the start of a key whose CNPJ is all letters
	if len(text) < startSize {
		return false
	}
	digits := 0
	for i := range len(text) {
		if isDigit(text[i]) {
			digits++
		}
	}
	return digits >= fewestDigits
}

// likelyKeysIn leaves out the other numbers of a key's length, such as a bank slip's barcode.
func likelyKeysIn(text []byte) (keys [][]byte) {
	for start, end := range keysIn(text, len(text)) {
		if startsAsKey(bytes.Map(keyCharacter, text[start:end])) {
			keys = append(keys, text[start:end])
		}
	}
	return keys
}

// keyCharacter drops separators.
func keyCharacter(r rune) rune {
	if r < utf8.RuneSelf && (isDigit(byte(r)) || isLetter(byte(r))) {
		return r
	}
	return -1
}

// clear takes a key that was checked off the list, and keeps it off.
func (s *strays) clear(key string) {
	if key == "" {
		return
	}
	if s.checked == nil {
		s.checked = map[string]bool{}
	}
	if len(s.checked) == mostStrays {
		clear(s.checked)
	}
	s.checked[key] = true
	delete(s.rows, key)
}

// first returns the row of the earliest, if there is one.
func (s *strays) first() (row int, found bool) {
	if len(s.rows) == 0 {
		return 0, false
	}
	return slices.Min(slices.Collect(maps.Values(s.rows))), true
}
