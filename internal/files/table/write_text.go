package table

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

func textTag(text string) string {
	if strings.ContainsAny(text, " \t\r\n") {
		return `<t xml:space="preserve">`
	}
	return "<t>"
}

// text spells what XML cannot hold as _xHHHH_, as workbooks do.
func (w *WorkbookWriter) text(text string) {
	for i, r := range text {
		switch {
		case r == '<' || r == '>' || r == '&' || r == '\r':
			fmt.Fprintf(w.sheet, "&#%d;", r)
		case r < ' ' && r != '\t' && r != '\n', r == 0xfffe, r == 0xffff, r == '_' && looksEscaped(text[i:]):
			fmt.Fprintf(w.sheet, "_x%04X_", r)
		default:
			_, _ = w.sheet.WriteRune(r)
		}
	}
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
func fitCell(text string) string {
	if len(text) <= maxCellLength {
		return text
	}
	units := utf16.Encode([]rune(text))
	if len(units) <= maxCellLength {
		return text
	}
	return string(utf16.Decode(units[:maxCellLength-1])) + "…"
}

// columnLetters names the column at an index: A to Z, then AA.
func columnLetters(index int) string {
	letter := string(rune('A' + index%26))
	if index < 26 {
		return letter
	}
	return columnLetters(index/26-1) + letter
}
