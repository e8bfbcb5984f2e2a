package xmldoc

import (
	"iter"
	"slices"
	"strings"
)

// An Element is one element of a parsed text. Elements are comparable. The zero
// Element is one that is not there: it has no name, text or children.
//
// The strings that it returns are parts of the whole text, and keep that in memory.
type Element struct {
	doc   *document
	index int32
}

func (e Element) node() *node { return &e.doc.nodes[e.index] }

// Exists reports whether e is an element at all.
func (e Element) Exists() bool { return e.doc != nil }

// Name returns the local name.
func (e Element) Name() string {
	if !e.Exists() {
		return ""
	}
	n := e.node()
	return e.doc.text[n.local:n.nameEnd]
}

// Prefix returns what stands before the local name, if anything.
func (e Element) Prefix() string {
	if !e.Exists() {
		return ""
	}
	prefix, _ := splitName(e.doc.qualifiedName(e.index))
	return prefix
}

// Namespace returns the URI of the element's namespace.
func (e Element) Namespace() string {
	wanted := e.Prefix()
	for on := e; on.Exists(); on = on.Parent() {
		for _, a := range on.Attrs() {
			if prefix, declares := a.Declares(); declares && prefix == wanted {
				return a.Value
			}
		}
	}
	return ""
}

// Attrs returns the attributes and declarations, in the order written.
func (e Element) Attrs() []Attr {
	if !e.Exists() {
		return nil
	}
	n := e.node()
	text := e.doc.text[n.nameEnd : n.content-1]
	attrs, _ := appendAttrs(nil, strings.TrimSuffix(text, "/"))
	return attrs
}

// Attr returns the value of the attribute with exactly this name, or "".
func (e Element) Attr(name string) string {
	for _, a := range e.Attrs() {
		if a.Name == name {
			return a.Value
		}
	}
	return ""
}

// Parent returns the element above, which the root lacks.
func (e Element) Parent() Element {
	if !e.Exists() || e.node().parent < 0 {
		return Element{}
	}
	return Element{e.doc, e.node().parent}
}

// Next returns the sibling that follows, which the last lacks.
func (e Element) Next() Element {
	if parent := e.Parent(); parent.Exists() && e.node().after < parent.node().after {
		return Element{e.doc, e.node().after}
	}
	return Element{}
}

// Contains reports whether other is e, or is inside it.
func (e Element) Contains(other Element) bool {
	return e.Exists() && e.doc == other.doc && other.index >= e.index && other.index < e.node().after
}

// IsLeaf reports whether e has no elements inside.
func (e Element) IsLeaf() bool { return !e.Exists() || e.node().after == e.index+1 }

// Children yields the elements directly inside.
func (e Element) Children() iter.Seq[Element] {
	return func(yield func(Element) bool) {
		if !e.Exists() {
			return
		}
		for i := e.index + 1; i < e.node().after; i = e.doc.nodes[i].after {
			if !yield(Element{e.doc, i}) {
				return
			}
		}
	}
}

// All yields e and every element inside it, in document order.
func (e Element) All() iter.Seq[Element] {
	return func(yield func(Element) bool) {
		if !e.Exists() {
			return
		}
		for i := e.index; i < e.node().after; i++ {
			if !yield(Element{e.doc, i}) {
				return
			}
		}
	}
}

// Child returns the one child that has any of these local names. Of two it returns
// neither, because readers disagree on which to take.
func (e Element) Child(names ...string) Element {
	var found Element
	for child := range e.Children() {
		if !slices.Contains(names, child.Name()) {
			continue
		}
		if found.Exists() {
			return Element{}
		}
		found = child
	}
	return found
}

// Text returns all the text of a leaf, even where a comment parts it. Other elements have none.
func (e Element) Text() string {
	if !e.Exists() || !e.IsLeaf() {
		return ""
	}
	var first [1]string
	parts := first[:0]
	for t := range e.tokens() {
		if t.kind == characters || t.kind == cdata {
			parts = append(parts, t.value())
		}
	}
	return strings.Join(parts, "")
}

// Source returns the element as it is written, with its tags.
func (e Element) Source() string {
	if !e.Exists() {
		return ""
	}
	return e.doc.text[e.node().start:e.node().end]
}

// Offset returns where the element starts in the text.
func (e Element) Offset() int { return int(e.node().start) }

// tokens yields what stands between the element's tags, and then its end tag.
func (e Element) tokens() iter.Seq[token] {
	return func(yield func(token) bool) {
		n := e.node()
		for at := int(n.content); at < int(n.end); {
			t := tokenAt(e.doc.text, at)
			if !yield(t) {
				return
			}
			at += len(t.raw)
		}
	}
}

// withInherited returns the element's attributes, and then those that it inherits
// and does not override. If there is an edit, each has been through it.
func (e Element) withInherited(edit *Edit) []Attr {
	attrs := edit.attrs(e)
	var seen map[string]bool
	for above := e.Parent(); above.Exists(); above = above.Parent() {
		for _, a := range edit.attrs(above) {
			if !a.Inherits() {
				continue
			}
			if seen == nil {
				seen = namesOf(attrs)
			}
			if !seen[a.Name] {
				seen[a.Name] = true
				attrs = append(attrs, a)
			}
		}
	}
	return attrs
}

func namesOf(attrs []Attr) map[string]bool {
	names := map[string]bool{}
	for _, a := range attrs {
		names[a.Name] = true
	}
	return names
}
