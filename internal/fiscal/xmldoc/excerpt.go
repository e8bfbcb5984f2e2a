package xmldoc

import "strings"

// An Edit changes an element as it is copied. A nil function changes nothing.
type Edit struct {
	Text func(in Element, text string) string
	Attr func(on Element, a Attr) (value string, keep bool) // also asked of the elements above
}

func (edit *Edit) attrs(e Element) []Attr {
	attrs := e.Attrs()
	if edit == nil || edit.Attr == nil {
		return attrs
	}
	kept := attrs[:0]
	for _, a := range attrs {
		if value, keep := edit.Attr(e, a); keep {
			kept = append(kept, Attr{a.Name, value})
		}
	}
	return kept
}

// Excerpt copies the element as a text of its own, with what it inherits declared
// on it. Unedited, each element of the copy has the canonical form that it had.
func (e Element) Excerpt(edit Edit) string {
	var text strings.Builder
	text.Grow(len(e.Source()))
	out := newOutput(&text)
	out.put("<" + e.doc.qualifiedName(e.index))
	for _, a := range e.withInherited(&edit) {
		writeAttr(out, a)
	}
	if n := e.node(); n.content == n.end {
		out.put("/")
	}
	out.put(">")

	inside, latest := e, e
	for t := range e.tokens() {
		switch {
		case t.kind == startTag || t.kind == emptyTag:
			latest.index++
			edit.writeTag(out, latest, &t)
			if t.kind == startTag {
				inside = latest
			}
		case t.kind == endTag:
			out.put(t.raw)
			inside = inside.Parent()
		case t.kind == characters && edit.Text != nil:
			writeText(out, edit.Text(inside, t.value()))
		case t.kind == cdata && edit.Text != nil && edit.Text(inside, t.value()) != t.value():
			writeText(out, edit.Text(inside, t.value()))
		default:
			out.put(t.raw)
		}
	}
	_ = out.Flush() // a builder takes every write
	return text.String()
}

func (edit *Edit) writeTag(out output, e Element, t *token) {
	if t.body == "" {
		out.put(t.raw)
		return
	}
	out.put("<" + t.name)
	for _, a := range edit.attrs(e) {
		writeAttr(out, a)
	}
	if t.kind == emptyTag {
		out.put("/")
	}
	out.put(">")
}
