// Package xmldoc reads XML strictly enough to check a signature over it, and
// writes an element's canonical form. It keeps the text as it was, reads no
// DTD and fetches nothing. It knows nothing of what a document means.
package xmldoc

import "strings"

// A document is a text and where each element stands in it, in document order.
type document struct {
	text  string
	nodes []node
}

type node struct {
	start, local, nameEnd, content, end int32 // offsets in the text
	parent, after                       int32 // indexes; after is the first node that is not a descendant
	canonical                           bool  // it is written just as its canonical form has it, as most of a signed text is
}

// Parse reads UTF-8 text of less than 2 GiB, whatever encoding it declares, and
// returns its root. The error is an [*Error].
func Parse(text string) (Element, error) { return Leeway{}.Parse(text) }

// Leeway is what to accept that [Parse] refuses.
type Leeway struct {
	// Pasted is for texts that were pasted together. An XML declaration
	// may stand anywhere in them, and is then an instruction like any other.
	Pasted bool
	// Unsigned is for a reader that checks no signature. A DOCTYPE before the root is
	// passed over unread, a prefix need not be declared, and an attribute may be repeated.
	Unsigned bool
}

// Parse is [Parse] with this leeway.
func (l Leeway) Parse(text string) (Element, error) {
	p := parser{document: &document{text: text}, Leeway: l}
	most := strings.Count(text, "<") - strings.Count(text, "</")
	p.nodes = make([]node, 0, min(most, MaxElements))
	if err := p.run(); err != nil {
		return Element{}, err
	}
	return Element{p.document, 0}, nil
}

type parser struct {
	*document
	Leeway
	at        int
	plainFrom int // the end of the latest token that the canonical form would write otherwise
	open      []openElement
	scope     scope
	attrs     []Attr
}

type openElement struct {
	index     int32
	scopeSize int // before this element's declarations
	attrBytes int // its own, and those above it
}

func (p *parser) refuse(flaw Flaw) error {
	return &Error{flaw, 1 + strings.Count(p.text[:p.at], "\n")}
}

func (p *parser) run() error {
	for p.at < len(p.text) {
		t := tokenAt(p.text, p.at)
		if !t.isPlain() {
			p.plainFrom = p.at + len(t.raw)
		}
		if err := p.take(&t); err != nil {
			return err
		}
		p.at += len(t.raw)
	}
	if len(p.open) > 0 || len(p.nodes) == 0 {
		return p.refuse(Truncated)
	}
	if p.at = firstIllegal(p.text); p.at >= 0 {
		return p.refuse(Malformed)
	}
	return nil
}

func (p *parser) take(t *token) error {
	switch t.kind {
	case startTag, emptyTag:
		return p.begin(t)
	case endTag:
		if len(p.open) == 0 || t.name != p.qualifiedName(p.open[len(p.open)-1].index) || !isBlank(t.body) {
			return p.refuse(Malformed)
		}
		p.finish(t)
	case doctype:
		if !p.Unsigned || len(p.nodes) > 0 {
			return p.refuse(Doctype)
		}
	case unfinished:
		return p.refuse(Truncated)
	default:
		if !p.allows(t) {
			return p.refuse(Malformed)
		}
	}
	return nil
}

// allows judges what is not a tag.
func (p *parser) allows(t *token) bool {
	inside := len(p.open) > 0
	switch t.kind {
	case characters:
		if !inside {
			return isBlank(t.body)
		}
		return p.plainFrom <= p.at || validReferences(t.body) && !strings.Contains(t.body, "]]>")
	case cdata:
		return inside
	case comment:
		return !strings.Contains(t.body, "--") && !strings.HasSuffix(t.body, "-")
	case instruction:
		if strings.EqualFold(t.name, "xml") {
			_, isDeclaration := DeclaredEncoding(t.raw)
			return isDeclaration && (p.at == 0 || p.Pasted)
		}
		return isName(t.name) && (t.body == "" || isSpace(t.body[0]))
	}
	return false
}

func (p *parser) begin(t *token) error {
	switch {
	case len(p.open) == MaxDepth:
		return p.refuse(TooDeep)
	case len(p.nodes) == MaxElements:
		return p.refuse(TooManyElements)
	case len(p.open) == 0 && len(p.nodes) > 0:
		return p.refuse(Malformed) // a second root
	}
	parent := openElement{index: -1}
	if len(p.open) > 0 {
		parent = p.open[len(p.open)-1]
	}
	if parent.attrBytes > MaxAbove {
		return p.refuse(TooManyAttributes)
	}
	this := openElement{index: int32(len(p.nodes)), scopeSize: len(p.scope), attrBytes: parent.attrBytes + len(t.body)}
	if t.body != "" {
		if err := p.readAttributes(t.body); err != nil {
			return err
		}
	}
	prefix, local := splitName(t.name)
	if !isQualifiedName(t.name) || prefix != "" && !p.Unsigned && p.scope.lookup(prefix) == "" {
		return p.refuse(Malformed)
	}
	nameEnd := p.at + len("<") + len(t.name)
	p.nodes = append(p.nodes, node{
		start: int32(p.at), local: int32(nameEnd - len(local)), nameEnd: int32(nameEnd),
		content: int32(p.at + len(t.raw)), parent: parent.index,
	})
	p.open = append(p.open, this)
	if t.kind == emptyTag {
		p.finish(t)
	}
	return nil
}

func (p *parser) readAttributes(text string) error {
	attrs, ok := appendAttrs(p.attrs[:0], text)
	p.attrs = attrs
	if len(attrs) > MaxAttributes {
		return p.refuse(TooManyAttributes)
	}
	p.scope = p.scope.with(attrs)
	if !ok || !p.Unsigned && !p.scope.admits(attrs) {
		return p.refuse(Malformed)
	}
	return nil
}

func (p *parser) finish(t *token) {
	last := p.open[len(p.open)-1]
	p.open = p.open[:len(p.open)-1]
	p.scope = p.scope[:last.scopeSize]
	n := &p.nodes[last.index]
	n.end = int32(p.at + len(t.raw))
	n.after = int32(len(p.nodes))
	n.canonical = p.plainFrom <= int(n.start)
}

func (d *document) qualifiedName(index int32) string {
	n := &d.nodes[index]
	return d.text[n.start+1 : n.nameEnd]
}
