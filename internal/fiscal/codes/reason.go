package codes

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const itemsPath = "itens"

// Given narrows an NF-e's rejection to the place that SEFAZ's reason names, as in
// [nItem:2], or [nOcor:2] for other lists. SEFAZ counts from 1, and a path from 0.
func (c Code) Given(reason string) Code {
	if c.Kind != Rejection || !doctype.Of(c.Document).Invoice {
		return c
	}
	c.Item = position(reason, "nitem")
	at := c.Item
	switch {
	case at > 0 && (c.Path == "" || c.Path == itemsPath):
		c.Path = itemsPath + ".#"
	case !strings.HasPrefix(c.Path, itemsPath):
		at = position(reason, "nocor")
	}
	if at > 0 {
		c.Path = strings.Replace(c.Path, "#", strconv.Itoa(at-1), 1)
	}
	return c
}

// position reads the number after a label, or gives 0. States differ in its case, spaces and leading zeros.
func position(reason, label string) int {
	const longestList = 990 // so 999, which the manual prints for any item, is no position
	_, after, _ := strings.Cut(strings.ToLower(reason), label)
	after = strings.TrimLeft(after, ":= ")
	number, err := strconv.Atoi(strings.TrimSuffix(after, strings.TrimLeft(after, "0123456789")))
	if err != nil || number > longestList {
		return 0
	}
	return number
}

// Explain gives the meanings of some codes, or of those in a pasted message, which a shell may have
// split into words. If any is unknown it returns an error, along with the meanings of the others.
func Explain(words []string, document payload.Document) ([]Code, error) {
	message := strings.Join(words, " ")
	named := codesIn(message)
	if len(named) == 0 {
		return nil, fault.Invalid.New(msg.CodeNotInMessage())
	}

	var meanings []Code
	var unknown []string
	for _, code := range named {
		found := Lookup(code, document)
		if len(found) == 0 {
			unknown = append(unknown, code)
		}
		for _, c := range found {
			meanings = append(meanings, c.Given(message))
		}
	}
	if len(unknown) > 0 {
		return meanings, unknownError(unknown, document)
	}
	return meanings, nil
}

// codesIn takes a number for a code only where it stands as one: a message also holds CFOPs, series and amounts.
func codesIn(message string) []string {
	words := strings.Fields(message)
	if !slices.ContainsFunc(words, isNoCode) || len(words) == 1 && len(Lookup(words[0], "")) > 0 {
		return words
	}
	const cStat, end = `(\d{3,4})`, `(?:$|[^\w.,/]|[.,](?:$|\D))`
	for _, pattern := range []string{ // surest first
		`cstat\W{0,6}` + cStat + `\b|\b` + cStat + `\W{1,4}(?:rejei|uso denegado)`,
		`(?:rejei\S{2,4}o|rejection|rechazo|拒绝|驳回)\W{0,3}` + cStat + end,
		`\b((?:GW|CER)\d{3,}|(?:NFe|DCe)\d{4}|100\d{5})\b`,
		`^\W*(\d{3,4}|\d{6})` + end,
		`(?:code|c[oó]digo|erro|error|tpEvento|代码|错误码?)\W{0,4}(\d{3,4}|\d{6})` + end,
	} {
		var found []string
		for _, match := range regexp.MustCompile("(?i)"+pattern).FindAllStringSubmatch(message, -1) {
			if code := cmp.Or(match[1:]...); !slices.Contains(found, code) {
				found = append(found, code)
			}
		}
		if len(found) > 0 {
			return found
		}
	}
	return nil
}

// isNoCode reports whether a word is anything but digits after three letters at most.
func isNoCode(word string) bool {
	digits := strings.TrimLeft(strings.ToLower(word), "abcdefghijklmnopqrstuvwxyz")
	return len(word)-len(digits) > 3 || digits == "" || strings.Trim(digits, "0123456789") != ""
}

// unknownError says where the first of the codes may be looked up.
func unknownError(unknown []string, document payload.Document) error {
	hint := msg.CodeAskVendor()
	if _, err := strconv.Atoi(unknown[0]); err == nil && len(unknown[0]) <= len("110110") {
		hint = msg.CodeAskSefaz()
	}
	if len(Lookup(unknown[0], "")) > 0 {
		hint = msg.CodeOtherDocument(unknown[0])
	}

	names := strings.Join(unknown, " ")
	if document != "" {
		return fault.Invalid.New(msg.CodeUnknownFor(names, string(document))).WithHint(hint)
	}
	return fault.Invalid.New(msg.CodeUnknown(names)).WithHint(hint)
}
