package chave

import "bytes"

// A Report is everything found in one key.
type Report struct {
	Key      Key // zero unless the text held 44 characters in a key's alphabet
	Length   int // the characters that it did hold, without separators or a prefix
	Problems Findings
	Warnings Findings
}

// Valid reports whether the key has no problems.
func (r *Report) Valid() bool { return r.Problems == 0 }

// Parse returns the valid key in text, in any form that [Check] reads. The
// error is the key's problems, as [Findings].
func Parse(text string) (Key, error) {
	report := Check([]byte(text), 0)
	if !report.Valid() {
		return Key{}, report.Problems
	}
	return report.Key, nil
}

// Check applies every rule to a key as people type it: in groups, with dots,
// dashes or slashes, in lower case, after a prefix such as NFe, in a
// spreadsheet's quotes, or inside a QR code. A key dated after thisYear gets a
// warning. Check does not allocate.
//
// It never suggests a correction, because almost any position can be changed
// to make a wrong key pass.
func Check(text []byte, thisYear int) (r Report) {
	if len(text) == Size && inAlphabet((*[Size]byte)(text)) {
		r.Key.text, r.Length = [Size]byte(text), Size
	} else if r.readTyped(text); !r.Valid() {
		return r
	}
	r.applyRules(thisYear)
	return r
}

// Digit returns the check digit for the first 43 characters of a key, which may
// be typed with separators or a prefix. The error is [Findings].
func Digit(text string) (byte, error) {
	report := Check(append([]byte(text), '0'), 0)
	if report.Key.IsZero() {
		return 0, report.Problems
	}
	return checkDigit(report.Key.text[:atDigit]), nil
}

func (r *Report) applyRules(thisYear int) {
	key := &r.Key.text
	model := modelOf(key)
	if model.name == "" && isRounded(key[:]) {
		r.Key, r.Problems = Key{}, Spreadsheet
		return
	}

	if key[atDigit] != checkDigit(key[:atDigit]) {
		r.Problems |= CheckDigit
	}
	if stateInitials(twoDigits(key, atState)) == "" {
		r.Problems |= State
	}
	if month := twoDigits(key, atMonth); month < 1 || month > 12 {
		r.Problems |= Month
	}
	if issuer := key[atIssuer:atModel]; !validCNPJ(issuer) && !paddedCPF(issuer) {
		r.Problems |= Issuer
	}
	if year := 2000 + twoDigits(key, atYear); year < 2006 || year > thisYear {
		r.Warnings |= Year
	}
	if model.name == "" {
		r.Problems |= Model
		return // the other positions have no meaning without one
	}

	number := significant(key[model.numberAt:model.numberEnd()])
	switch {
	case len(number) > 0:
	case model.isSAT():
		r.Warnings |= Number
	default:
		r.Problems |= Number
	}
	if !model.isSAT() && !usesEmission(model, key[atEmission]) {
		r.Warnings |= EmissionType
	}
	if code := key[model.codeAt:atDigit]; isRun(code) || bytes.Equal(significant(code), number) {
		r.Warnings |= WeakCode
	}
}

func usesEmission(m model, tpEmis byte) bool {
	for i := range len(m.emissions) {
		if m.emissions[i] == tpEmis {
			return true
		}
	}
	return false
}

// isRun reports one digit repeated, or digits that ascend and wrap as in 7890123.
func isRun(digits []byte) bool {
	step := (digits[1] + 10 - digits[0]) % 10
	if step > 1 {
		return false
	}
	for i := 2; i < len(digits); i++ {
		if (digits[i]+10-digits[i-1])%10 != step {
			return false
		}
	}
	return true
}
