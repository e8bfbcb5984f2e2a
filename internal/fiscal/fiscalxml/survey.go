package fiscalxml

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// A part is what one XML text holds.
type part struct {
	source
	root      xmldoc.Element
	documents []*document
	replies   [families][]xmldoc.Element
	cancelled []string         // keys that a reply or a summary says are cancelled
	packed    []xmldoc.Element // whose text is more XML
	loose     bool             // a piece of a document stands outside any
}

// A document is an element that should be signed, and what stands around it:
//
//	<nfeProc>              the envelope, or else the holder is
//	  <NFe>                the holder
//	    <infNFe Id="…"/>   signed
//	    <Signature/>
//	  </NFe>
//	  <protNFe><infProt/></protNFe>   a reply
//	</nfeProc>
type document struct {
	*kind
	id                       string
	signed, holder, envelope xmldoc.Element
	replies                  []xmldoc.Element
	nests                    bool // another document is inside the signed element
}

// survey stops once it has found more documents than there is room for.
func survey(s source, root xmldoc.Element, room int) *part {
	p := &part{source: s, root: root}
	latest := &document{}
	for e := range root.All() {
		k := kindOf(e.Name())
		if latest.signed.Contains(e) {
			// A CT-e or an MDF-e lists what it carries in elements of the same names, with no Id.
			latest.nests = latest.nests || k != nil && e.Attr("Id") != ""
			continue
		}
		if f, ok := replyFamily(e); ok {
			p.replies[f] = append(p.replies[f], e)
		} else if k != nil {
			latest = newDocument(k, e)
			p.documents = append(p.documents, latest)
		}
		if len(p.documents) > room {
			return p
		}
		if !latest.signed.Contains(e) {
			p.noteUnsigned(e)
		}
	}
	p.pairReplies()
	return p
}

func newDocument(k *kind, signed xmldoc.Element) *document {
	d := &document{kind: k, id: signed.Attr("Id"), signed: signed, holder: signed.Parent()}
	switch {
	case !d.holder.Exists():
		d.envelope = signed
	case k.family.isEnvelope(d.holder.Parent().Name()):
		d.envelope = d.holder.Parent()
	default:
		d.envelope = d.holder
	}
	return d
}

// replyFamily knows SEFAZ's answers, two of which have the name of what they answer.
func replyFamily(e xmldoc.Element) (family, bool) {
	switch e.Name() {
	case "infProt":
		return invoices, true
	case "infEvento":
		return events, strings.HasPrefix(e.Parent().Name(), "ret")
	case "infInut":
		return voidings, strings.HasPrefix(e.Parent().Name(), "ret")
	}
	return 0, false
}

func (p *part) noteUnsigned(e xmldoc.Element) {
	if key := cancelledBy(e); key != "" {
		p.cancelled = append(p.cancelled, strings.Clone(key))
	}
	if isPacked(e) {
		p.packed = append(p.packed, e)
	}
	p.loose = p.loose || isPiece(e)
}

// cancelledBy returns the key that an unsigned element says is cancelled. Its word is
// taken: believing it refuses a document, and doubting it could accept a void one.
func cancelledBy(e xmldoc.Element) string {
	var cancelled bool
	switch e.Name() {
	case "infProt", "infCanc", "retConsSitNFe":
		cancelled = saysCancelled(e)
	case "retConsSitCTe", "retConsSitMDFe", "retConsSitDCe": // which name the key only in the old protocol
		if saysCancelled(e) {
			return field(e.Child(replyWrappers...).Child("infProt"), keyNames...)
		}
	case "infEvento":
		cancelled = events.accepts(field(e, "cStat")) && cancels(field(e, "tpEvento"), field(e, keyNames...))
	case "resEvento":
		cancelled = cancels(field(e, "tpEvento"), field(e, keyNames...))
	case "resNFe":
		cancelled = field(e, "cSitNFe") == "3"
	}
	if !cancelled {
		return ""
	}
	return field(e, keyNames...)
}

func saysCancelled(reply xmldoc.Element) bool {
	return slices.Contains([]string{"101", "151", "155"}, field(reply, "cStat"))
}

// field returns the text of the one child with any of these names.
func field(e xmldoc.Element, names ...string) string {
	return strings.Trim(e.Child(names...).Text(), xmldoc.Spaces)
}

// kept is [field] for a value that outlives the file, and so must not hold it in memory.
func kept(e xmldoc.Element, names ...string) string { return keep(field(e, names...)) }

// keep cuts what is far too long for a code or a key, which leaves it as wrong as it was.
func keep(text string) string {
	const longest = 100
	return strings.Clone(strings.ToValidUTF8(text[:min(len(text), longest)], ""))
}
