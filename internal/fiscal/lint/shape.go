package lint

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/money"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

// These checks hold a value against its row in the table of fields.

func isList(f *field) bool     { return f.kind == listKind }
func isNumber(f *field) bool   { return f.kind == numberKind }
func hasLength(f *field) bool  { return f.kind == textKind && f.most > 0 }
func hasPattern(f *field) bool { return f.pattern != nil }
func hasCodes(f *field) bool   { return f.codes != nil }
func hasNames(f *field) bool   { return f.names != nil }

func unknownField(v *value) msg.Message {
	if isMisplacedRate(v) || namesCompany(v) {
		return fine()
	}
	if v.doc.counts[Warning] >= mostListed { // it will only be counted
		return msg.LintUnknownField()
	}
	var names []string
	for _, f := range v.parent.field.fields {
		names = append(names, f.name)
	}
	if meant, ok := typo.Nearest(v.name, names); ok {
		return msg.LintDidYouMean(msg.LintUnknownField(), meant)
	}
	if isDifal(v) { // the clients have more of these than the table
		return fine()
	}
	return msg.LintUnknownField()
}

// namesCompany knows the member by which `issue` tells one seller's request from another's.
func namesCompany(v *value) bool {
	return v.parent == v.doc.root && (strings.EqualFold(v.name, "empresaId") || strings.EqualFold(v.name, "empresa_id"))
}

func isMisplacedRate(v *value) bool {
	return v.name == "aliquota" && v.parent.field.named("porAliquota") != nil
}

func isRepeated(v *value) bool { return v.repeated }

func isBlank(v *value) bool { return v.kind == textKind }

func wrongType(v *value) msg.Message {
	if v.kind == v.field.kind {
		return fine()
	}
	switch v.field.kind {
	case textKind:
		return msg.LintTypeText()
	case numberKind:
		return msg.LintTypeNumber()
	case booleanKind:
		return msg.LintTypeBoolean()
	case objectKind:
		return msg.LintTypeObject()
	case listKind:
		return msg.LintTypeList()
	}
	return fine()
}

func unknownName(v *value) msg.Message {
	if v.is(v.field.names...) || namesNote(v) {
		return fine()
	}
	if meant, ok := typo.Nearest(v.text, v.field.names); ok {
		return msg.LintDidYouMean(msg.LintUnknownValue(), meant)
	}
	return msg.LintUnknownChoice(v.field.names)
}

func unknownCode(v *value) msg.Message {
	code := v.text
	if whole, fraction, _ := strings.Cut(code, "."); v.field.kind == numberKind && strings.Trim(fraction, "0") == "" {
		code = whole // some programs write every number with a point
	}
	if slices.Contains(v.field.codes, code) {
		return fine()
	}
	return msg.LintUnknownCode(v.field.codes)
}

func hasFlaw(flaw draft.Flaw) func(*value) bool {
	return func(id *value) bool { return id.doc.draft.Flaw == flaw }
}

func repeatedID(id *value) msg.Message {
	if id.doc.draft.Flaw != draft.RepeatedID {
		return fine()
	}
	return msg.LintRepeatedID(id.doc.draft.First.Words())
}

func longID(v *value) msg.Message {
	const longest = 50 // one integration got HTTP 500 for 51
	if utf8.RuneCountInString(v.text) <= longest {
		return fine()
	}
	return msg.LintLongID(longest)
}

func tooMany(v *value) msg.Message {
	if v.entries <= v.field.most {
		return fine()
	}
	return msg.LintTooMany(v.entries, v.field.most)
}

func wrongLength(v *value) msg.Message {
	// Spaces at either end are only a warning, since the gateway may trim them.
	length := utf8.RuneCountInString(strings.TrimSpace(v.text))
	switch {
	case length > v.field.most:
		return msg.LintTooLong(length, v.field.most)
	case length < v.field.least:
		return msg.LintTooShort(v.field.least)
	}
	return fine()
}

func wrongPattern(v *value) msg.Message {
	if v.field.pattern.MatchString(v.text) {
		return fine()
	}
	return msg.LintPattern(v.field.wanted)
}

// strangeCharacter finds what the schema's text cannot hold, unless the gateway takes it out.
func strangeCharacter(v *value) msg.Message {
	for _, r := range v.text {
		if r < ' ' || r > 'ÿ' {
			return msg.LintCharacter(fmt.Sprintf("%#U", r))
		}
	}
	if strings.Trim(v.text, " ") != v.text {
		return msg.LintOuterSpace()
	}
	return fine()
}

func isNoNumber(v *value) bool {
	_, ok := money.ParseDecimal(v.text)
	return !ok
}

func isNegative(v *value) bool {
	d, _ := money.ParseDecimal(v.text)
	return d.IsNegative()
}

func isZero(v *value) bool {
	d, _ := money.ParseDecimal(v.text)
	return d.IsZero()
}

func tooLarge(v *value) msg.Message {
	d, _ := money.ParseDecimal(v.text)
	if d.Whole() <= v.field.whole {
		return fine()
	}
	return msg.LintTooLarge(v.field.whole)
}

func tooPrecise(v *value) msg.Message {
	d, _ := money.ParseDecimal(v.text)
	switch {
	case d.Places() <= v.field.places:
		return fine()
	case v.field.places == 0:
		return msg.LintNotWhole()
	}
	return msg.LintDecimals(v.field.places)
}
