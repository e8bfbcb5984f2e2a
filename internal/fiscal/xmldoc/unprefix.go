package xmldoc

import "strings"

// Unprefixed copies the element as a text of its own, in which each element has the
// namespace that it had, but by default and not by a prefix. It is "" if none has a prefix.
func (e Element) Unprefixed() string {
	u := unprefixer{replaced: map[string]bool{"": true}}
	for inner := range e.All() {
		u.replaced[inner.Prefix()] = true
	}
	if len(u.replaced) == 1 {
		return ""
	}
	var text strings.Builder
	u.out = newOutput(&text)
	u.open(e.doc.qualifiedName(e.index), e.withInherited(nil))
	for t := range e.tokens() {
		switch t.kind {
		case startTag, emptyTag:
			attrs, _ := appendAttrs(nil, t.body)
			if u.open(t.name, attrs); t.kind == emptyTag {
				u.close(t.name)
			}
		case endTag:
			u.close(t.name)
		default:
			u.out.put(t.raw)
		}
	}
	if n := e.node(); n.content == n.end {
		u.close(e.Name())
	}
	_ = u.out.Flush() // a builder takes every write
	return text.String()
}

type unprefixer struct {
	out               output
	replaced          map[string]bool // the prefixes whose declarations are left out
	declared, written scopes
}

func (u *unprefixer) open(name string, attrs []Attr) {
	prefix, local := splitName(name)
	u.declared.enter(attrs)
	own := Attr{"xmlns", u.declared.lookup(prefix)}
	u.out.put("<" + local)
	if own.Value != u.written.lookup("") {
		writeAttr(u.out, own)
	}
	u.written.enter([]Attr{own})
	for _, a := range attrs {
		if prefix, declares := a.Declares(); !declares || !u.replaced[prefix] {
			writeAttr(u.out, a)
		}
	}
	u.out.put(">")
}

func (u *unprefixer) close(name string) {
	_, local := splitName(name)
	u.declared.leave()
	u.written.leave()
	u.out.put("</" + local + ">")
}
