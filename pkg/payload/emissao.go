package payload

import (
	"iter"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// The Emissao page names its events and a few fields but no envelope, so they
// are looked for wherever they are, and the rest stays in Extra.

func namesEmissaoEvent(entry member) bool {
	name := entry.value().Str
	if !strings.Contains(name, ".") {
		return false
	}
	event, _ := LookupEvent(name)
	return event.Scheme == sign.Emissao || strings.HasPrefix(name, "nfse.") &&
		slices.Contains([]string{"evento", "event", "tipo", "type", "event_type"}, entry.name)
}

func holdsEmissaoErrors(name string) bool {
	return strings.HasSuffix("."+name, ".erros") || strings.HasSuffix("."+name, ".cancelamento.erro")
}

// emissaoMembers opens every object, but a list only to reach the errors in it.
// A list of event names is a subscription or a history, and not an event.
func emissaoMembers(m members) iter.Seq[member] {
	const largestWithLists = 1 << 20 // each entry of an opened list becomes a field, at 100 times its size
	size := 0
	for _, entry := range m {
		size += len(entry.raw)
	}
	return flatten(slices.Values(m), func(entry member) bool {
		if holdsEmissaoErrors(entry.name) {
			return false
		}
		if entry.value().IsObject() {
			return true
		}
		return size <= largestWithLists && containsAny(entry.raw, `"erros"`, `"cancelamento"`)
	})
}

func containsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

func isEmissao(m members) bool {
	for entry := range emissaoMembers(m) {
		if namesEmissaoEvent(entry) || holdsEmissaoErrors(entry.name) && isEmissaoError(entry.value()) {
			return true
		}
	}
	return false
}

func isEmissaoError(value gjson.Result) bool {
	return value.Get("codigo").Exists() || value.Get("0.codigo").Exists()
}

func (p *Payload) readEmissao(m *members) {
	p.Kind, p.Document = KindEvent, NFSe
	var rest members
	for entry := range emissaoMembers(*m) {
		switch {
		case p.Event == "" && namesEmissaoEvent(entry):
			p.Event = entry.value().Str
		case holdsEmissaoErrors(entry.name):
			errs, other := readErrors(entry.name, entry.value())
			p.Errors = append(p.Errors, errs...)
			rest = append(rest, other...)
		default:
			rest = append(rest, entry)
		}
	}
	if event, known := LookupEvent(p.Event); known {
		p.Document = event.Document
	}
	*m = rest
}
