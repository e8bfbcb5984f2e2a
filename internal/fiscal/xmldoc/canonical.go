package xmldoc

import (
	"io"
	"strings"
)

// A Form is a variant of Canonical XML 1.0. The zero Form is the inclusive one,
// which takes in the namespaces and xml: attributes declared above an element.
type Form struct {
	Exclusive bool // a namespace is declared only where a name uses it
	Comments  bool
}

// WriteCanonical writes the element in the zero [Form].
func (e Element) WriteCanonical(w io.Writer) error { return e.WriteForm(w, Form{}) }

// WriteForm writes the element in a canonical form.
func (e Element) WriteForm(w io.Writer, form Form) error {
	c := canonicalizer{Form: form, out: newOutput(w)}
	name, attrs := e.doc.qualifiedName(e.index), e.withInherited(nil)
	if form.Exclusive {
		c.declared.enter(attrs)
		attrs = e.Attrs()
	}
	c.open(name, attrs)
	n := e.node()
	if n.content == n.end {
		c.close(name)
	}
	next := e.index + 1 // the first element that has not been reached
	for at := n.content; at < n.end; {
		if next < n.after && e.doc.nodes[next].start == at {
			inner := &e.doc.nodes[next]
			if inner.canonical && !form.Exclusive {
				c.out.put(e.doc.text[at:inner.end])
				at, next = inner.end, inner.after
				continue
			}
			next++
		}
		t := tokenAt(e.doc.text, int(at))
		c.write(&t)
		at += int32(len(t.raw))
	}
	return c.out.Flush()
}

type canonicalizer struct {
	Form
	out      output
	written  scopes // the namespaces that the output has declared
	declared scopes // those of the text, if the form is exclusive
	attrs    []Attr
	ranked   []rankedAttr
}

func (c *canonicalizer) write(t *token) {
	switch t.kind {
	case startTag, emptyTag:
		c.attrs, _ = appendAttrs(c.attrs[:0], t.body)
		c.open(t.name, c.attrs)
		if t.kind == emptyTag {
			c.close(t.name)
		}
	case endTag:
		c.close(t.name)
	case characters, cdata:
		writeText(c.out, t.value())
	case comment:
		if c.Comments {
			c.out.put("<!--" + unixLines(t.body) + "-->")
		}
	case instruction:
		c.out.put("<?" + t.name)
		if data := strings.TrimLeft(t.body, Spaces); data != "" {
			c.out.put(" " + unixLines(data))
		}
		c.out.put("?>")
	}
}

func (c *canonicalizer) open(name string, attrs []Attr) {
	if c.Exclusive {
		c.declared.enter(attrs)
		attrs = c.declared.usedBy(name, attrs)
	}
	outer := c.written.scope
	c.written.enter(attrs)
	c.out.put("<")
	c.out.put(name)
	if len(attrs) > 0 {
		c.ranked = c.written.rank(c.ranked[:0], attrs)
		for _, a := range c.ranked {
			// A declaration that changes nothing is left out.
			if prefix, declares := a.Declares(); !declares || outer.lookup(prefix) != a.Value {
				writeAttr(c.out, a.Attr)
			}
		}
	}
	c.out.put(">")
}

func (c *canonicalizer) close(name string) {
	if c.Exclusive {
		c.declared.leave()
	}
	c.written.leave()
	c.out.put("</")
	c.out.put(name)
	c.out.put(">")
}
