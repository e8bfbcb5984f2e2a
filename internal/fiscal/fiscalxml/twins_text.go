package fiscalxml

import (
	"iter"
	"maps"
	"sync"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
)

// hidesTags reports whether a comment, stray text or the like holds the tag of a
// signed element, which a program that searches the text would take for the real one.
func (p *part) hidesTags() bool {
	signed := sync.OnceValue(p.signedNames)
	for name := range p.asideTags() {
		if signed()[name] {
			return true
		}
	}
	return false
}

// strayHasPieces is for documents that are packed, whose names are not known yet.
func (p *part) strayHasPieces() bool {
	for _, stray := range p.stray {
		for name := range xmldoc.TagNames(stray.Text) {
			if isGroupName(name) || isTotalName(name) {
				return true
			}
		}
	}
	return false
}

// asideTags yields the names of what looks like an element of a document, and is none.
func (p *part) asideTags() iter.Seq[string] {
	return func(yield func(string) bool) {
		more := true
		from := func(text string) {
			for name := range xmldoc.TagNames(text) {
				more = more && yield(name)
			}
		}
		for aside := range xmldoc.Asides(p.text) {
			from(aside)
		}
		for _, stray := range p.stray {
			from(stray.Text)
		}
		for e := range p.root.Children() {
			if p.pasted && e.IsLeaf() {
				more = more && yield(e.Name())
			}
		}
	}
}

func (p *part) signedNames() map[string]bool {
	names := map[string]bool{}
	for _, d := range p.documents {
		maps.Copy(names, namesIn(d.signed))
	}
	return names
}
