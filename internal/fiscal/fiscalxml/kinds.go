package fiscalxml

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A kind is one of the elements that are signed, and the rules that go with it.
type kind struct {
	layout   doctype.Layout
	family   family
	national bool // of the national NFS-e, whose rules are its own
}

func kindOf(e xmldoc.Element) (k kind, ok bool) {
	switch name := e.Name(); {
	case !strings.HasPrefix(name, "inf"):
		return k, false
	case name == "infEvento" && isNational(e):
		return kind{layout: doctype.Layout{Name: Event, IDPrefix: "EVT"}, family: events, national: true}, true
	case name == "infEvento":
		return kind{layout: doctype.Layout{Name: Event, IDPrefix: "ID"}, family: events}, true
	case name == "infInut":
		return kind{layout: doctype.Layout{Name: Voiding, IDPrefix: "ID"}, family: voidings}, true
	default:
		k.layout = doctype.FindLayout(func(l *doctype.Layout) bool { return l.Element == name })
		k.national = k.layout.Name == doctype.NFSe
		return k, k.layout.Name != "" && (!k.national || isNational(e))
	}
}

// A family is the kinds that SEFAZ answers in the same way.
type family uint8

const (
	invoices family = iota // all that have a key of their own
	events
	voidings
	families // how many there are
)

// isEnvelope knows the elements that hold one document and its protocol, such as nfeProc and procEventoCTe.
func (f family) isEnvelope(name string) bool {
	switch f {
	case events:
		return strings.HasPrefix(strings.ToLower(name), "procevento")
	case voidings:
		return strings.HasPrefix(strings.ToLower(name), "procinut")
	}
	return strings.HasSuffix(name, "Proc")
}

// accepts knows the cStat values with which SEFAZ says yes.
func (f family) accepts(cStat string) bool {
	switch f {
	case events:
		return cStat == "134" || cStat == "135" || cStat == "136" || cStat == "155"
	case voidings:
		return cStat == "102"
	}
	return doctype.Authorizes(cStat)
}

// isNamed reports whether an element's name is a prefix and any layout's tag, as protNFe and protCTe are.
func isNamed(e xmldoc.Element, prefix string) bool {
	tag, found := strings.CutPrefix(e.Name(), prefix)
	return found && doctype.FindLayout(func(l *doctype.Layout) bool { return l.Tag == tag }).Tag != ""
}

// childNamed is Child for the names of [isNamed].
func childNamed(e xmldoc.Element, prefix string) (found xmldoc.Element) {
	for child := range e.Children() {
		if !isNamed(child, prefix) {
			continue
		}
		if found.Exists() {
			return xmldoc.Element{}
		}
		found = child
	}
	return found
}

// keyIn returns the key by which an event or a reply names its document.
func keyIn(e xmldoc.Element) string { return strings.Trim(childNamed(e, "ch").Text(), xmldoc.Spaces) }

func cancels(eventType, key string) bool {
	return eventType == doctype.Cancellation || eventType == doctype.Replacement && doctype.LayoutOfKey(key).Tag == "NFe"
}
