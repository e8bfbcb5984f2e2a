package xmldoc

import (
	"io"
	"strings"
)

// WriteCanonical writes the element in Canonical XML 1.0, without comments. That
// form is inclusive: it takes in the namespaces and xml: attributes declared above.
func (e Element) WriteCanonical(w io.Writer) error {
	c := canonicalizer{out: newOutput(w)}
	name := e.doc.qualifiedName(e.index)
	c.open(name, e.withInherited(nil))
	n := e.node()
	if n.content == n.end {
		c.close(name)
	}
	next := e.index + 1 // the first element that has not been reached
	for at := n.content; at < n.end; {
		if next < n.after && e.doc.nodes[next].start == at {
			inner := &e.doc.nodes[next]
			if inner.canonical {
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
	out    output
	scope  scope
	sizes  []int // of the scope, before each open element
	attrs  []Attr
	ranked []rankedAttr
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
	case instruction:
		c.out.put("<?" + t.name)
		if data := strings.TrimLeft(t.body, Spaces); data != "" {
			c.out.put(" " + unixLines(data))
		}
		c.out.put("?>")
	}
}

func (c *canonicalizer) open(name string, attrs []Attr) {
	outer := c.scope
	c.sizes = append(c.sizes, len(outer))
	c.out.put("<")
	c.out.put(name)
	if len(attrs) > 0 {
		c.scope = outer.with(attrs)
		c.ranked = c.scope.rank(c.ranked[:0], attrs)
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
	last := len(c.sizes) - 1
	c.scope = c.scope[:c.sizes[last]]
	c.sizes = c.sizes[:last]
	c.out.put("</")
	c.out.put(name)
	c.out.put(">")
}
