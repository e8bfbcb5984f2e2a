package fiscalxml

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// An Inventory is what a file holds, with no signature checked.
type Inventory struct {
	Documents []Entry
	Answers   []Answer  // those that belong to no document of the file
	Named     []Mention // keys outside any document and its own protocol
	Cited     []Mention // keys inside a document, other than an event's own
	Texts     []Mention // other text outside any document, long enough to hold a key
	Stray     bool      // it is not one well-formed text: it has several roots, or other text
}

// An Entry is a document of any model, an event or a voiding.
type Entry struct {
	Identity
	Line        int
	ID          string // its Id, as written
	Sequence    int    // an event's
	Disagrees   bool   // its Id contradicts its own fields
	WrongAnswer bool   // its protocol is for another key
	CStat       string
	Standing    Standing // by its own protocol
	Voided      Range
}

// A Mention is a text, and its line. In XML that is packed, that is the line of the package.
type Mention struct {
	Text string
	Line int
}

// Survey lists what the named file holds. After an error it has what could be read.
func Survey(name string, data []byte) (Inventory, error) {
	var found Inventory
	err := read(name, data, xmldoc.Leeway{Unsigned: true}, found.add)
	return found, err
}

func (in *Inventory) add(p *part) {
	in.Stray = in.Stray || p.pasted
	in.Answers = p.appendUnpaired(in.Answers)
	for _, stray := range p.stray {
		in.Texts = append(in.Texts, Mention{stray.Text, cmp.Or(p.packedAt, stray.Line)})
	}

	documents, passed := map[xmldoc.Element]*Document{}, p.pairedReplies()
	for _, d := range slices.Concat(p.documents, p.others) {
		documents[d.signed] = d
	}
	for _, e := range p.packed {
		passed[e] = true
	}
	var signed, skipped xmldoc.Element
	var ownKey string // of the event that is being read
	for e := range p.root.All() {
		switch d := documents[e]; {
		case d != nil:
			if signed, ownKey = e, ""; d.family == events {
				ownKey = d.chave()
			}
			in.Documents = append(in.Documents, d.entry(p.lineOf(e)))
		case passed[e] || e.Name() == "Signature":
			skipped = e
		case e.IsLeaf() && !skipped.Contains(e):
			in.addLeaf(p, e, signed.Contains(e), ownKey)
		}
	}
}

func (in *Inventory) addLeaf(p *part, e xmldoc.Element, isSigned bool, ownKey string) {
	const shortest = 20 // of what is left of a damaged key
	isKey := isKeyName(e.Name())
	if isSigned && !isKey {
		return
	}
	switch text := strings.Trim(e.Text(), xmldoc.Spaces); {
	case text == "", isSigned && text == ownKey:
	case isSigned:
		in.Cited = append(in.Cited, Mention{text, p.lineOf(e)})
	case isKey:
		in.Named = append(in.Named, Mention{text, p.lineOf(e)})
	case len(text) >= shortest:
		in.Texts = append(in.Texts, Mention{text, p.lineOf(e)})
	}
}

// isKeyName matches chNFe, refCTe, chave and their kin.
func isKeyName(name string) bool {
	rest := strings.TrimPrefix(strings.TrimPrefix(name, "ch"), "ref")
	return name == "chave" || name == "chaveAcesso" || rest != name && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}

func (d *Document) entry(line int) Entry {
	e := Entry{Identity: d.identity(), Line: line, ID: keep(d.id)}
	e.CStat, e.Standing = d.standing()
	e.Sequence, _ = strconv.Atoi(field(d.signed, "nSeqEvento"))
	e.WrongAnswer = slices.ContainsFunc(d.replies, func(reply xmldoc.Element) bool {
		named := keep(keyIn(reply))
		return named != "" && named != e.Chave
	})
	switch key := validKey(e.Chave); {
	case d.national:
		e.Disagrees = (d.family == events || chave.CheckNFSe([]byte(e.Chave), 0).Valid()) && !d.nationalAgrees()
	case d.family == voidings:
		e.Voided, e.Disagrees = rangeOf(d.signed), !d.voidingAgrees()
	case key.IsZero(): // which is the news
	case d.family == events:
		e.Disagrees = d.id != "" && !strings.Contains(d.id, e.Chave)
	default:
		e.Disagrees = d.contradicts(key.Fields())
	}
	return e
}
