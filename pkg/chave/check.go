package chave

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
// spreadsheet's quotes, written out as a number, after a barcode reader's
// prefix, or inside a QR code.
// Text that holds two keys is not one. A key dated after thisYear gets a
// warning, unless thisYear is 0. Check does not allocate.
//
// It never suggests a correction, because almost any position can be changed
// to make a wrong key pass.
func Check(text []byte, thisYear int) (r Report) {
	if len(text) != Size || !inAlphabet((*[Size]byte)(text)) {
		return checkTyped(text, thisYear)
	}
	r.Length = Size
	r.Problems, r.Warnings = applyRules((*[Size]byte)(text), thisYear)
	if r.Problems != Spreadsheet {
		r.Key.text = [Size]byte(text)
	}
	return r
}

// Flawless reports whether text is a key's 44 characters alone, in which [Check] would find
// neither a problem nor a warning. It is faster, for lists of millions.
func Flawless(text []byte, thisYear int) bool {
	if len(text) != Size || !inAlphabet((*[Size]byte)(text)) {
		return false
	}
	problems, warnings := applyRules((*[Size]byte)(text), thisYear)
	return problems|warnings == 0
}

func checkTyped(text []byte, thisYear int) Report {
	var t typed
	_, r := t.readKey(text)
	if !r.Valid() {
		return r
	}
	return Check(r.Key.text[:], thisYear)
}

// Digit returns the check digit for the first 43 characters of a key, which may
// be typed with separators or a prefix. The error is [Findings].
func Digit(text string) (byte, error) {
	report := Check(append([]byte(text), '0'), 0)
	if report.Key.IsZero() {
		return 0, report.Problems
	}
	if Check([]byte(text), 0).Length != Size-1 { // a whole key, in a form that has room after it
		return 0, Length
	}
	return checkDigit(&report.Key.text), nil
}

func applyRules(key *[Size]byte, thisYear int) (problems, warnings Findings) {
	model := modelOf(key)
	if model.name == "" && isRounded(key[:]) {
		return Spreadsheet, 0
	}

	if key[atDigit] != checkDigit(key) {
		problems |= CheckDigit
	}
	if stateInitials(twoDigits(key, atState)) == "" {
		problems |= State
	}
	if month := twoDigits(key, atMonth); month < 1 || month > 12 {
		problems |= Month
	}
	if issuer := key[atIssuer:atModel]; !validCNPJ((*[cnpjSize]byte)(issuer)) && !paddedCPF(issuer) {
		problems |= Issuer
	}
	if isOddYear(2000+twoDigits(key, atYear), thisYear) {
		warnings |= Year
	}
	if model.name == "" {
		return problems | Model, warnings // the other positions have no meaning without one
	}

	number := packed(key, atNumber, atEmission) // at constant places, which is faster
	if model.isSAT() {
		number = packed(key, atSATNumber, model.codeAt)
	}
	switch {
	case number != 0:
	case model.isSAT():
		warnings |= Number
	default:
		problems |= Number
	}
	if !model.isSAT() && !model.uses(key[atEmission]) {
		warnings |= EmissionType
	}
	columns := lastColumns(atDigit - model.codeAt)
	if code := values(key[atDigit-8:]) & columns; code == number || isRun(code, columns) {
		warnings |= WeakCode
	}
	return problems, warnings
}

func isOddYear(year, thisYear int) bool { return year < 2006 || year > thisYear && thisYear != 0 }
