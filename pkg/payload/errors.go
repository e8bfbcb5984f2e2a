package payload

import (
	"slices"

	"github.com/tidwall/gjson"
)

// The three error shapes are a list of {codigo, mensagem}, one {code, message},
// and the platform's envelope with success false.

// longestList is the most entries that are taken out of a list. Each costs
// some 30 times the two bytes that it may have, and no real list comes near.
const longestList = 10_000

// isError asks for a code with a message, or alone: products and cities have a codigo too.
func isError(m members) bool {
	return m.has("codigo", "code") && (m.has("mensagem", "message") || len(m) == 1)
}

func takeError(m *members) Error {
	return Error{
		Code:       m.text("codigo", "code"),
		Message:    m.text("mensagem", "message"),
		Original:   m.text("original"),
		Suggestion: m.text("sugestao"),
	}
}

// readErrors reads a list of errors, or a single one. What else an entry holds
// is returned too, named after the entry.
func readErrors(name string, value gjson.Result) (errs []Error, rest members) {
	whole := members{{name, value.Raw}}
	entries := slices.Values(whole)
	if value.IsArray() {
		entries = children(dotted(name), value)
	}
	read := 0
	for entry := range entries {
		if read == longestList {
			return errs, whole
		}
		read++
		if !entry.value().IsObject() {
			if text := plain(entry.value()); text != "" {
				errs = append(errs, Error{Message: text})
			}
			continue
		}
		m := membersOf(entry.value())
		if e := takeError(&m); e != (Error{}) {
			errs = append(errs, e)
		}
		for _, other := range m {
			rest = append(rest, member{dotted(entry.name) + other.name, other.raw})
		}
	}
	return errs, rest
}

func dotted(name string) string {
	if name == "" {
		return ""
	}
	return name + "."
}

func takeErrors(m *members, name string) []Error {
	errs, rest := readErrors(name, m.peek(name))
	m.drop(name)
	*m = append(*m, rest...)
	return errs
}

// readErrorList reads an array in which every entry is an error.
func (p *Payload) readErrorList(root gjson.Result) {
	all := false
	root.ForEach(func(_, entry gjson.Result) bool {
		all = isError(membersOf(entry))
		return all
	})
	if root.IsArray() && all {
		errs, rest := readErrors("", root)
		p.Kind, p.Errors, p.Extra = KindError, errs, rest.fields()
	}
}

func (p *Payload) readPlatformEnvelope(m *members) {
	succeeded := m.peek("success").Bool()
	m.drop("success")
	m.open("data")
	if succeeded {
		p.Kind, p.Reason = KindEnvelope, m.text("message")
		return
	}
	p.Kind = KindError
	if e := takeError(m); e != (Error{}) {
		p.Errors = append(p.Errors, e)
	}
	p.Errors = append(p.Errors, takeErrors(m, "errors")...)
}
