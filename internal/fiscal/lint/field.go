package lint

import (
	"regexp"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A kind is a type of JSON value.
type kind uint8

const (
	noKind kind = iota
	textKind
	numberKind
	booleanKind
	objectKind
	listKind
)

func (k kind) scalar() bool { return k == textKind || k == numberKind || k == booleanKind }

// A field is a place in the request, with the limits of what may stand there.
type field struct {
	name string
	kind kind // none for a field whose content is not known, and is not looked at

	least, most   int // a text's characters; most is also a list's entries
	whole, places int // a number's digits on each side of the point
	pattern       *regexp.Regexp
	wanted        msg.Message // the pattern in words
	padded        int         // a code's digits, where a dated table holds the codes
	codes         []string    // SEFAZ's own, so that any other is refused
	names         []string    // the gateway's, of which there may be more

	fields   []*field
	implied  bool // an object that is checked as an empty one when it is left out
	entry    *field
	orSingle bool // a list whose one entry may stand in its place

	rules  []*Rule
	missed bool // some rule is about its absence
}

func (f *field) named(name string) *field {
	for _, member := range f.fields {
		if member.name == name {
			return member
		}
	}
	return nil
}

func text(name string, least, most int) *field {
	return &field{name: name, kind: textKind, least: least, most: most}
}

// anyText has no known limit.
func anyText(name string) *field { return &field{name: name, kind: textKind} }

func patterned(name, pattern string, wanted msg.Message) *field {
	return &field{name: name, kind: textKind, pattern: regexp.MustCompile("^(?:" + pattern + ")$"), wanted: wanted}
}

func code(name, codes string) *field {
	return &field{name: name, kind: textKind, codes: strings.Fields(codes)}
}

func tabled(name string, digits int) *field {
	return &field{name: name, kind: textKind, padded: digits}
}

func numericCode(name, codes string) *field {
	return &field{name: name, kind: numberKind, codes: strings.Fields(codes), whole: 1}
}

func choice(name, names string) *field {
	return &field{name: name, kind: textKind, names: strings.Fields(names)}
}

func number(name string, whole, places int) *field {
	return &field{name: name, kind: numberKind, whole: whole, places: places}
}

func reais(name string) *field { return number(name, 13, 2) }

func rate(name string) *field { return number(name, 3, 4) }

func boolean(name string) *field { return &field{name: name, kind: booleanKind} }

func opaque(name string) *field { return &field{name: name} }

func object(name string, fields ...*field) *field {
	return &field{name: name, kind: objectKind, fields: fields}
}

func list(name string, most int, fields ...*field) *field {
	return &field{name: name, kind: listKind, most: most, entry: object("#", fields...)}
}

func implied(f *field) *field {
	f.implied = true
	return f
}

func orSingle(f *field) *field {
	f.orSingle = true
	return f
}
