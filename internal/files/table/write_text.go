package table

import (
	"fmt"
	"strconv"
	"strings"
	"time"
	"unicode/utf16"
	"unicode/utf8"
)

// appendText spells what XML cannot hold as _xHHHH_, as workbooks do.
func appendText(out []byte, text string) []byte {
	for i, r := range text {
		switch {
		case r == '<' || r == '>' || r == '&' || r == '\r':
			out = fmt.Appendf(out, "&#%d;", r)
		case r < ' ' && r != '\t' && r != '\n', r == 0xfffe, r == 0xffff, r == '_' && looksEscaped(text[i:]):
			out = fmt.Appendf(out, "_x%04X_", r)
		default:
			out = utf8.AppendRune(out, r)
		}
	}
	return out
}

func looksEscaped(text string) bool {
	if len(text) < len("_xHHHH_") || !strings.HasPrefix(text, "_x") {
		return false
	}
	// What follows may itself be escaped, and so supply the closing underscore.
	_, err := strconv.ParseUint(text[2:6], 16, 16)
	return err == nil && (text[6] == '_' || text[6] < ' ' || text[6] >= utf8.RuneSelf)
}

// fitCell cuts text that no cell can hold, and shows that it did.
func fitCell(text string) (fitted string, cut bool) {
	if len(text) <= MaxCellLength {
		return text, false
	}
	units := utf16.Encode([]rune(text))
	if len(units) <= MaxCellLength {
		return text, false
	}
	return string(utf16.Decode(units[:MaxCellLength-1])) + "…", true
}

// width is about how many digits a value is as wide as, when it is shown.
func (v Value) width() int {
	const firstWide = '\u2e80'
	if v.Kind == MoneyValue {
		return len(v.Text) + len(v.Text)/4 // with the marks between thousands
	}
	quarters := 0
	for _, r := range v.Text {
		switch {
		case r >= firstWide:
			quarters += 8
		case r >= 'A' && r <= 'Z':
			quarters += 5
		default:
			quarters += 4
		}
	}
	return (quarters + 3) / 4
}

// daySerial returns the number by which a workbook knows a date. Before March 1900, programs disagree on it.
func daySerial(date string) (serial string, ok bool) {
	const unixEpoch, firstSure, secondsInDay = 25569, 61, 24 * 60 * 60
	day, err := time.Parse(time.DateOnly, date)
	n := day.Unix()/secondsInDay + unixEpoch
	return strconv.FormatInt(n, 10), err == nil && n >= firstSure
}

// isPlainNumber reports whether text is a number that a workbook holds with no digit lost.
func isPlainNumber(text string) bool {
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(text, "-"), ".")
	return allDigits(whole) && strings.Trim(fraction, "0123456789") == "" &&
		len(whole)+len(strings.TrimRight(fraction, "0")) <= exactDigits
}

// columnLetters names the column at an index: A to Z, then AA.
func columnLetters(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return columnLetters(index/26-1) + letter
}
