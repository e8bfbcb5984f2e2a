// Package codes knows which platform errors, SEFAZ results and SEFAZ events
// have a meaning in the catalogue, and which field a rejection points to.
package codes

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// rejections has a line for each common rejection: the document, the cStat, and
// the SEFAZ XML elements at fault, or @ and the name of something that is not
// an element. That last column is model-labelled and has not been cross-checked.
//
//go:embed rejections.tsv
var rejections string

// A Kind is who gives out a code.
type Kind string

// The kinds of code.
const (
	Platform  Kind = "platform"  // an error from TF Fiscal
	Rejection Kind = "rejection" // a cStat that refuses a document
	Result    Kind = "result"    // any other cStat
	Event     Kind = "event"     // a type of SEFAZ event
)

// A Code is one meaning of a code.
type Code struct {
	Kind     Kind
	Code     string
	Document payload.Document // for a rejection: its number means other things elsewhere
	Meaning  msg.Message
	Field    msg.Message // for a rejection
	Advice   msg.Message // for a platform error
}

// All lists every known code.
func All() []Code {
	var all []Code
	for code := range strings.FieldsSeq(`GW001 CER0005 NFe0001 10004002 10004032 10009001 10009003 10009006
		10009036 10015004 10015104 10017030 10019030`) {
		all = append(all, platform(code, code))
	}
	for code := range strings.FieldsSeq("100 101 108 109 110 135 136 150 151 155") {
		all = append(all, Code{Kind: Result, Code: code, Meaning: msg.CStat("result", code)})
	}
	for line := range strings.Lines(rejections) {
		cells := strings.Split(strings.TrimSpace(line), "\t")
		document, code, field := cells[0], cells[1], msg.CStatElement(cells[2])
		if name, ok := strings.CutPrefix(cells[2], "@"); ok {
			field = msg.CStat("field", name)
		}
		all = append(all, Code{
			Kind: Rejection, Code: code, Document: payload.Document(document),
			Meaning: msg.CStat(document, code), Field: field,
		})
	}
	for code := range strings.FieldsSeq("110110 110111 110180 110181 110190 110191 610110 610111") {
		all = append(all, Code{Kind: Event, Code: code, Meaning: msg.CStat("event", code)})
	}
	return all
}

func platform(code, entry string) Code {
	return Code{Kind: Platform, Code: code, Meaning: msg.PlatformMeaning(entry), Advice: msg.PlatformAdvice(entry)}
}

// Lookup lists a code's meanings, in any letter case. Given a document, it
// leaves out other documents' rejections.
func Lookup(code string, document payload.Document) []Code {
	// The vendor names the family, DCe*, but none of its members.
	if len(code) > 3 && strings.EqualFold(code[:3], "DCe") {
		return []Code{platform(code, "DCe")}
	}
	return slices.DeleteFunc(All(), func(c Code) bool {
		return !strings.EqualFold(c.Code, code) || document != "" && c.Document != "" && c.Document != document
	})
}

// Find returns a code's one meaning of these kinds. A rejection is found only
// for its own document, never from another's table.
func Find(code string, document payload.Document, kinds ...Kind) (Code, bool) {
	if code == "" {
		return Code{}, false
	}
	for _, c := range Lookup(code, document) {
		if slices.Contains(kinds, c.Kind) && (c.Document == "" || c.Document == document) {
			return c, true
		}
	}
	return Code{}, false
}
