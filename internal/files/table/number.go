package table

import (
	"context"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
)

// A spreadsheet takes what is typed for a number or a date whenever it can. This file tells
// when the text can still be had from the number.

// A number is a cell that a workbook does not hold as text.
type number struct {
	column int
	style  int // its index among the workbook's formats
}

const noStyle = -1

// formats returns the number format of each style, as "0000". It is "0" for those
// that show a whole number as it is, and "" for Excel's other built-in ones.
func (b *Workbook) formats(ctx context.Context) (formats []string, err error) {
	codes := map[string]string{"": "0", "0": "0", "1": "0", "49": "0"}
	if b.archive.Find(b.stylesPart) != nil {
		err = b.walk(ctx, b.stylesPart, func(open []input.Element) error {
			e := &open[len(open)-1]
			parent := open[max(len(open)-2, 0)].Name
			if e.Name == "numFmt" && parent == "numFmts" {
				codes[e.Attribute("numFmtId")] = e.Attribute("formatCode")
			}
			if e.Name == "xf" && parent == "cellXfs" {
				formats = append(formats, codes[e.Attribute("numFmtId")])
			}
			return nil
		})
	}
	if len(formats) == 0 {
		formats = []string{"0"}
	}
	return formats, err
}

// wholeDigits returns the digits of a whole number that is short enough to have kept them all.
func wholeDigits(value string) (digits string, exact bool) {
	n, err := strconv.ParseFloat(value, 64)
	digits = strconv.FormatFloat(n, 'f', -1, 64)
	return digits, err == nil && allDigits(digits) && len(digits) <= exactDigits
}

// formatted shows digits as a format of zeros and plain text does, such as "PED-"0000.
// Any other format means a date, an amount or the like, and then the text is lost.
func formatted(digits, format string) (text string, known bool) {
	if format == "@" || format == "#" || strings.EqualFold(format, "General") {
		return digits, true
	}
	literals := []string{""} // the text before each zero, and after the last
	quoted, escaped := false, false
	for _, r := range format {
		switch {
		case r == '"' && !escaped:
			quoted = !quoted
		case r == '\\' && !escaped && !quoted:
			escaped = true
		case quoted || escaped || r == '-' || r == ' ':
			literals[len(literals)-1] += string(r)
			escaped = false
		case r == '0':
			literals = append(literals, "")
		default:
			return "", false
		}
	}
	zeros := len(literals) - 1
	digits = padded(digits, zeros)
	extra := len(digits) - zeros
	text = literals[0] + digits[:extra]
	for i, literal := range literals[1:] {
		text += digits[extra+i:extra+i+1] + literal
	}
	return text, zeros > 0
}

func padded(digits string, width int) string {
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

// isScientific recognizes a long number as a spreadsheet saves it in text: 1,23457E+11.
func isScientific(text string) bool {
	mantissa, exponent, found := strings.Cut(strings.ToUpper(text), "E+")
	whole, fraction, _ := strings.Cut(strings.Replace(mantissa, ",", ".", 1), ".")
	return found && len(whole) == 1 && allDigits(whole+fraction) && allDigits(exponent)
}

// mayBeRounded reports a number that is all zeros past the digits that a spreadsheet keeps.
func mayBeRounded(text string) bool {
	return len(text) > exactDigits && allDigits(text) && text[0] != '0' && strings.Trim(text[exactDigits:], "0") == ""
}

func allDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }
