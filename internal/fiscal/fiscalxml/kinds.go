package fiscalxml

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
)

// A kind is one of the elements that are signed, and the names that go with it.
type kind struct {
	element  string
	name     string // where the key gives no model
	family   family
	idPrefix string
	models   string
	number   string // in ide
	code     string // in ide
}

// kinds is a slice of constants, which costs nothing at start-up.
var kinds = []kind{
	{element: "infNFe", name: "NF-e", idPrefix: "NFe", models: "55 65", number: "nNF", code: "cNF"},
	{element: "infCte", name: "CT-e", idPrefix: "CTe", models: "57 64 67", number: "nCT", code: "cCT"},
	{element: "infMDFe", name: "MDF-e", idPrefix: "MDFe", models: "58", number: "nMDF", code: "cMDF"},
	{element: "infDCe", name: "DC-e", idPrefix: "DCe", models: "99", number: "nDC", code: "cDC"},
	{element: "infEvento", name: Event, family: events, idPrefix: "ID"},
	{element: "infInut", name: Voiding, family: voidings, idPrefix: "ID"},
}

func kindOf(element string) *kind {
	if !strings.HasPrefix(element, "inf") {
		return nil
	}
	for i := range kinds {
		if kinds[i].element == element {
			return &kinds[i]
		}
	}
	return nil
}

// A family is the kinds that SEFAZ answers in the same way.
type family int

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

// keyNames are the elements in which an event or a reply names its document.
var keyNames = []string{"chNFe", "chCTe", "chMDFe", "chDCe"}

// The events that only the issuer may sign.
const (
	correction   = "110110"
	cancellation = "110111"
	replacement  = "110112" // of an NFC-e, which it cancels; for an MDF-e it is the end of the trip
)

func cancels(eventType, key string) bool {
	isNFe := len(key) > 21 && (key[20:22] == "55" || key[20:22] == "65")
	return eventType == cancellation || eventType == replacement && isNFe
}
