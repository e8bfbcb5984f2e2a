package table

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A field is a column of ids: text in which every character counts.
type field struct {
	column int
	name   string
	digits int // as for a Column
}

// id returns a cell's text as it was before a spreadsheet had it, or "" for a blank one.
func (v *valueReader) id(r Row, f field) (string, error) {
	text, quoted := v.text(r, f.column)
	n, isNumber := r.number(f.column)
	switch {
	case text == "":
		return "", nil
	case !utf8.ValidString(r.Cell(f.column)):
		return "", fault.BadInput.New(msg.InputNotUTF8(v.Where))
	case isNumber:
		return v.fromNumber(r, f, n.style)
	case isScientific(text):
		return "", v.damaged(r, f)
	case strings.ContainsFunc(text, unicode.IsControl),
		v.isList && !quoted && (strings.ContainsAny(text, listSeparators) || isOpen(text)):
		return "", fault.BadInput.New(msg.TableNotOneValue(v.Where, r.Number, f.name))
	}
	if v.formats == nil && !quoted && mayBeRounded(text) {
		v.warnOfNumber(msg.TableMayBeRounded(v.Where, r.Number, text))
	}
	return text, nil
}

// text takes off what was put around a cell in order to save it.
func (v *valueReader) text(r Row, column int) (text string, quoted bool) {
	text, quoted = unquote(r.Cell(column))
	if v.isReport && text != "" {
		text = r.Cells[column]
	}
	if v.formats == nil && v.header >= 0 {
		text = undefused(text)
	}
	return text, quoted
}

// undefused takes out the apostrophes that [defused] put in.
func undefused(text string) string {
	if !strings.Contains(text, "'") || !strings.ContainsFunc(text, startsFormula) {
		return text
	}
	var out strings.Builder
	startsCell := true
	for i, r := range text {
		if !startsCell || r != '\'' || !isFormula(text[i+1:]) {
			out.WriteRune(r)
		}
		startsCell = strings.ContainsRune(";\t\r\n", r)
	}
	return out.String()
}

// fromNumber returns a whole number as its cell shows it. Nothing tells whether it once had zeros in front.
func (v *valueReader) fromNumber(r Row, f field, style int) (string, error) {
	digits, exact := wholeDigits(r.Cell(f.column))
	if !exact || style < 0 || style >= len(v.formats) {
		return "", v.damaged(r, f)
	}
	text, known := formatted(digits, v.formats[style])
	switch {
	case !known:
		return "", v.damaged(r, f)
	case text != digits:
		return text, nil
	case f.digits > 0:
		return padded(digits, f.digits), nil
	}
	v.warnOfNumber(msg.TableIsNumber(v.Where, r.Number, digits))
	return digits, nil
}

func (v *valueReader) warnOfNumber(m msg.Message) {
	if !v.warnedOfNumbers {
		v.warnedOfNumbers = true
		v.warn(m)
	}
}

func (v *valueReader) damaged(r Row, f field) error {
	return fault.BadInput.New(msg.TableDamaged(v.Where, r.Number, f.name, r.Cell(f.column)))
}

// isOpen reports text whose quote is never closed.
func isOpen(text string) bool {
	return strings.HasPrefix(text, `"`) && strings.Count(text, `"`)%2 == 1
}

// unquote reads "text", and the ="0042" that keeps a spreadsheet from dropping zeros.
func unquote(cell string) (text string, quoted bool) {
	text = trim(cell)
	inner, opens := strings.CutPrefix(strings.TrimPrefix(text, "="), `"`)
	inner, closes := strings.CutSuffix(inner, `"`)
	if !opens || !closes || strings.Contains(strings.ReplaceAll(inner, `""`, ""), `"`) {
		return text, false
	}
	text, _ = unquote(strings.ReplaceAll(inner, `""`, `"`))
	return text, true
}
