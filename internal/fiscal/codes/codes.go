// Package codes knows TF Fiscal's errors and SEFAZ's results and event types:
// what each means, whose it is to fix, and where in a request it points.
package codes

import (
	"iter"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Kind is who gives out a code.
type Kind string

// The kinds of code.
const (
	Platform  Kind = "platform"  // an error from TF Fiscal
	Rejection Kind = "rejection" // a cStat that refuses a document
	Result    Kind = "result"    // any other cStat
	Event     Kind = "event"     // a type of SEFAZ event
)

// A Cause is where the fault most likely lies. It is empty where the code alone does not tell.
type Cause string

// The causes.
const (
	Request     Cause = "request"     // the JSON that was sent
	Company     Cause = "company"     // the issuer's registration or certificate
	PlatformXML Cause = "platform"    // a part of the XML that TF Fiscal works out
	SEFAZ       Cause = "sefaz"       // an outage, or a limit of the state's service
	OtherParty  Cause = "other_party" // the recipient or the service taker
)

// IsOthers reports whether the cause is not the user's to fix.
func (c Cause) IsOthers() bool { return c == PlatformXML || c == SEFAZ || c == OtherParty }

// A Source is the publication that a code's number was taken from.
type Source string

// The sources.
const (
	NFeList   Source = "sped-nfe"   // nfephp-org/sped-nfe's list of 2019, for what the later one lacks
	NFeManual Source = "nfe-manual" // version 7.0, and its technical notes to October 2026
	TaxReform Source = "tax-reform" // technical note 2025.002, to version 1.52
	CTeManual Source = "cte-manual" // version 4.00: the overview and the first annex
	CTeNote   Source = "cte-note"   // technical note 2023.002
	Vendor    Source = "vendor"     // TF Fiscal's own pages
)

// A Code is one meaning of a code.
type Code struct {
	Kind     Kind
	Code     string
	Document payload.Document // empty if it means the same for all
	Meaning  msg.Message
	Source   Source
	Reused   bool // SEFAZ has given this number more than one meaning

	Cause  Cause
	Advice msg.Message
	Field  msg.Message // in SEFAZ's XML, for the commonest rejections
	Path   string      // in an NF-e request, as a gjson path with # for any element of a list
	Item   int         // from 1, if a reason has named one: see [Code.Given]
}

// All lists every known code, or only those that are a given document's own.
func All(document payload.Document) []Code { return slices.Collect(every(document)) }

func every(document payload.Document) iter.Seq[Code] {
	return func(yield func(Code) bool) {
		for code := range strings.FieldsSeq(platformCodes) {
			if document == "" && !yield(platform(code, code)) {
				return
			}
		}
		for c := range everyRow() {
			if (document == "" || c.Document == document) && !yield(c) {
				return
			}
		}
	}
}

// Lookup lists a code's meanings, in any letter case. Given a document, it leaves out other documents'.
func Lookup(code string, document payload.Document) []Code {
	if len(code) > len(dceFamily) && strings.EqualFold(code[:len(dceFamily)], dceFamily) {
		return []Code{platform(code, dceFamily)}
	}
	for known := range strings.FieldsSeq(platformCodes) {
		if strings.EqualFold(known, code) {
			return []Code{platform(known, known)}
		}
	}
	return slices.DeleteFunc(rowsOf(code), func(c Code) bool {
		return document != "" && c.Document != "" && c.Document != document
	})
}

// Find returns a code's one meaning of these kinds. A rejection is found only
// for its own document, never from another's table.
func Find(code string, document payload.Document, kinds ...Kind) (Code, bool) {
	for _, c := range Lookup(code, document) {
		if slices.Contains(kinds, c.Kind) && (c.Document == "" || c.Document == document) {
			return c, true
		}
	}
	return Code{}, false
}

// Of explains a payload's cStat. Of one that is unknown, it gives only the item that the reason names.
func Of(p payload.Payload) Code {
	c, known := Find(p.CStat, p.Document, Rejection, Result)
	if p.Kind == payload.KindVerdict {
		// A verified invoice is another company's, and came from no request of the user's.
		return Code{Kind: c.Kind, Code: c.Code, Meaning: c.Meaning, Reused: c.Reused, Field: c.Field}
	}
	if !known {
		c = Code{Kind: Rejection, Code: p.CStat, Document: p.Document}
	}
	return c.Given(p.Reason)
}
