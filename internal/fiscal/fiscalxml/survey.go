package fiscalxml

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A part is what one XML text holds.
type part struct {
	source
	root      xmldoc.Element
	documents []*Document
	replies   [families][]xmldoc.Element // those that can belong to a document
	answers   []xmldoc.Element           // all that SEFAZ says, the replies included
	packed    []xmldoc.Element           // whose text is more XML
	loose     bool                       // a piece of a document stands outside any

	others      []*Document // of models whose rules are not known
	unsupported Unsupported

	amidText bool // it has stray text, or is packed in a file that has
	packedAt int  // the line of the file at which it is packed, or 0
	lines    lineCounter
}

// survey stops once it has found more than there is room for.
func survey(s source, root xmldoc.Element, room int) *part {
	p := &part{source: s, root: root}
	latest, decoded := &Document{}, s.decoding
	for e := range root.All() {
		if latest.signed.Contains(e) {
			// A CT-e or an MDF-e lists what it carries in elements of the same names, with no Id.
			if _, ok := kindOf(e); ok && e.Attr("Id") != "" {
				latest.nests = true
			}
			continue
		}
		if s.pasted && e.Parent() == root {
			decoded, s.roots = s.roots[0], s.roots[1:]
		}
		if f, ok := replyFamily(e); ok {
			p.replies[f], p.answers = append(p.replies[f], e), append(p.answers, e)
		} else if k, ok := kindOf(e); ok {
			latest = newDocument(k, e)
			latest.decoding = decoded
			p.documents = append(p.documents, latest)
		} else {
			p.noteUnsigned(e)
		}
		if p.size() > room {
			return p
		}
	}
	p.pairReplies()
	return p
}

// size counts toward [maxDocuments]. A document and its protocol are one.
func (p *part) size() int { return max(len(p.documents)+len(p.others), (len(p.answers)+1)/2) }

// replyFamily knows SEFAZ's replies to a document, two of which have the name of what they answer.
func replyFamily(e xmldoc.Element) (family, bool) {
	var f family
	switch e.Name() {
	case "infProt":
		return invoices, true
	case "infEvento":
		f = events
	case "infInut":
		f = voidings
	default:
		return 0, false
	}
	// Some programs put the reply straight into the envelope.
	above := e.Parent().Name()
	return f, strings.HasPrefix(above, "ret") || f.isEnvelope(above) && e.Child("cStat").Exists()
}

func (p *part) noteUnsigned(e xmldoc.Element) {
	if isAnswer(e) {
		p.answers = append(p.answers, e)
	}
	if isPacked(e) {
		p.packed = append(p.packed, e)
	}
	p.noteUnsupported(e)
	p.loose = p.loose || isPiece(e)
}

// A lineCounter takes linear time if it is asked in the text's order.
type lineCounter struct{ offset, breaks int }

// lineOf returns an element's line in the file.
func (p *part) lineOf(e xmldoc.Element) int {
	if p.packedAt > 0 {
		return p.packedAt
	}
	if e.Offset() < p.lines.offset {
		p.lines = lineCounter{}
	}
	p.lines = lineCounter{e.Offset(), p.lines.breaks + strings.Count(p.text[p.lines.offset:e.Offset()], "\n")}
	return p.lines.breaks + 1
}
