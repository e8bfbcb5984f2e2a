package lint

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Source is where a rule comes from.
type Source string

// The sources, which docs/reference/rules.md describes.
const (
	Vendor     Source = "vendor"     // TF Fiscal's own pages
	Schema     Source = "schema"     // SEFAZ's leiauteNFe_v4.00.xsd, package PL_010_V1.30
	Rejections Source = "rejections" // our reading of the one-line messages in SEFAZ's list of results
	Manual     Source = "manual"     // the rule and its exceptions, in SEFAZ's NF-e manual 7.0
	Notes      Source = "notes"      // SEFAZ's technical notes of 2025 and 2026
	Sintegra   Source = "SINTEGRA"   // each state's check digits
	Clients    Source = "clients"    // public clients of the eNotas Gateway
	IBGE       Source = "IBGE"       // its list of municipalities
)

// A Rule is one row of [Rules].
type Rule struct {
	Code     string
	Severity Severity
	CStat    string // the rejection that it predicts, if any
	Source   Source

	StateOption bool // each state chooses whether to apply it

	where scope
	check check
	table ageing // set if it finds what a table lacks: once that is old, it only warns
}

func (r Rule) atStatesOption() Rule {
	r.StateOption = true
	return r
}

func (r Rule) by(table ageing) Rule {
	r.table = table
	return r
}

// A check says what is wrong with a value, or nothing.
type check func(v *value) msg.Message

// fine is what a check says of a value that passes.
func fine() msg.Message { return msg.Message{} }

// always is the check of a rule whose scope says it all.
func always(message msg.Message) check {
	return func(*value) msg.Message { return message }
}

// when is the check of a rule whose message takes nothing from the value.
func when(broken func(*value) bool, message msg.Message) check {
	return func(v *value) msg.Message {
		if broken(v) {
			return message
		}
		return fine()
	}
}

// unless gives a check an exception.
func unless(excepted func(*value) bool, usual check) check {
	return func(v *value) msg.Message {
		if excepted(v) {
			return fine()
		}
		return usual(v)
	}
}

func fails(code, cstat string, source Source, where scope, check check) Rule {
	return Rule{Code: code, Severity: Error, CStat: cstat, Source: source, where: where, check: check}
}

func warns(code, cstat string, source Source, where scope, check check) Rule {
	return Rule{Code: code, Severity: Warning, CStat: cstat, Source: source, where: where, check: check}
}

// A scope is the values that a rule is asked about.
type scope struct {
	paths  []string          // "#" stands for each entry of a list
	fields func(*field) bool // in place of paths
	holds  func(*value) bool
	missed bool
}

// given is the values at these paths, when they say something.
func given(paths ...string) scope { return scope{paths: paths, holds: (*value).given} }

// lacking is the values at these paths, when they are left out or say nothing.
func lacking(paths ...string) scope {
	return scope{paths: paths, holds: func(v *value) bool { return !v.given() }, missed: true}
}

// givenOrNot is the values at these paths, in any state.
func givenOrNot(paths ...string) scope { return scope{paths: paths, holds: anyValue, missed: true} }

func anyValue(*value) bool { return true }

// every is the given values of all the fields of a sort.
func every(sort func(*field) bool) scope { return scope{fields: sort, holds: (*value).given} }

// written is every value that is in the text, whether or not it says something.
func written() scope {
	return scope{fields: func(*field) bool { return true }, holds: func(v *value) bool { return v.kind != noKind }}
}

// unknown is the members that the table of fields does not have.
func unknown() scope { return scope{holds: anyValue} }

// under writes the paths of several members of an object.
func under(parent, names string) []string {
	var paths []string
	for name := range strings.FieldsSeq(names) {
		paths = append(paths, parent+"."+name)
	}
	return paths
}

// attach gives a rule to the fields in its scope, so that no document has to look for them.
func (s scope) attach(rule *Rule, c *Checker) {
	var fields []*field
	switch {
	case s.fields != nil:
		fields = c.request.all(s.fields)
	case s.paths == nil:
		fields = []*field{c.unknown}
	}
	for _, path := range s.paths {
		fields = append(fields, c.request.at(path))
	}
	for _, f := range fields {
		f.rules = append(f.rules, rule)
		f.missed = f.missed || s.missed
	}
}

func (f *field) at(path string) *field {
	for name := range strings.SplitSeq(path, ".") {
		if name == "#" {
			f = f.entry
		} else {
			f = f.named(name)
		}
	}
	return f
}

func (f *field) all(sort func(*field) bool) []*field {
	var found []*field
	if sort(f) {
		found = append(found, f)
	}
	if f.entry != nil {
		found = append(found, f.entry.all(sort)...)
	}
	for _, member := range f.fields {
		found = append(found, member.all(sort)...)
	}
	return found
}
