package lint

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// respell gives a text as SEFAZ writes it, if it differs only in letter case or in leading zeros. One client sends
// such texts, so the platform may put them right, and the rules are asked about what it would then send.
func (f *field) respell(text string) string {
	switch {
	case f.kind != textKind || text == "":
	case f.codes != nil:
		for _, code := range f.codes {
			if strings.EqualFold(strings.TrimLeft(code, "0"), strings.TrimLeft(text, "0")) {
				return code
			}
		}
	case f.padded > len(text) && allDigits(text):
		return strings.Repeat("0", f.padded-len(text)) + text
	case f.pattern != nil:
		if upper := strings.ToUpper(text); upper != text && f.pattern.MatchString(upper) {
			return upper
		}
	}
	return text
}

func hasSpelling(f *field) bool { return hasCodes(f) || hasPattern(f) || f.padded > 0 }

func otherSpelling(v *value) msg.Message {
	if !v.respelled {
		return fine()
	}
	return msg.LintSpelling(v.text)
}
