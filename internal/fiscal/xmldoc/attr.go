package xmldoc

import (
	"cmp"
	"slices"
	"strings"
)

// An Attr is an attribute, or the declaration of a namespace.
type Attr struct {
	Name  string // as written, with any prefix
	Value string
}

// Declares returns the prefix that a declaration binds, which is empty for the default namespace.
func (a Attr) Declares() (prefix string, ok bool) {
	if a.Name == "xmlns" {
		return "", true
	}
	return strings.CutPrefix(a.Name, "xmlns:")
}

// Inherits reports whether the attribute enters the canonical form of the elements below its own.
func (a Attr) Inherits() bool {
	_, declares := a.Declares()
	return declares || strings.HasPrefix(a.Name, "xml:")
}

// appendAttrs reads what follows the name in a tag. It stops one past [MaxAttributes].
func appendAttrs(attrs []Attr, text string) (_ []Attr, ok bool) {
	for range MaxAttributes + 1 {
		rest := strings.TrimLeft(text, Spaces)
		if rest == "" {
			return attrs, true
		}
		name := rest[:nameLength(rest)]
		if !isSpace(text[0]) || !isQualifiedName(name) {
			return attrs, false
		}
		value, rest, ok := quotedValue(rest[len(name):])
		if !ok {
			return attrs, false
		}
		attrs = append(attrs, Attr{name, value})
		text = rest
	}
	return attrs, false
}

// quotedValue reads ="value". A tab or a line break in it is a space, unless it is written as a reference.
func quotedValue(text string) (value, rest string, ok bool) {
	text, ok = strings.CutPrefix(strings.TrimLeft(text, Spaces), "=")
	text = strings.TrimLeft(text, Spaces)
	if !ok || text == "" || text[0] != '"' && text[0] != '\'' {
		return "", "", false
	}
	value, rest, ok = strings.Cut(text[1:], text[:1])
	if !ok || strings.Contains(value, "<") || !validReferences(value) {
		return "", "", false
	}
	value = strings.ReplaceAll(unixLines(value), "\n", " ")
	return resolve(strings.ReplaceAll(value, "\t", " ")), rest, true
}

const xmlNamespace = "http://www.w3.org/XML/1998/namespace"

// A scope is the namespaces in force, outermost first.
type scope []binding

type binding struct{ prefix, uri string }

func (s scope) with(attrs []Attr) scope {
	for _, a := range attrs {
		if prefix, ok := a.Declares(); ok {
			s = append(s, binding{prefix, a.Value})
		}
	}
	return s
}

func (s scope) lookup(prefix string) string {
	if prefix == "xml" {
		return xmlNamespace
	}
	for _, b := range slices.Backward(s) {
		if b.prefix == prefix {
			return b.uri
		}
	}
	return ""
}

// scopes is a scope that follows a walk into and out of elements.
type scopes struct {
	scope
	sizes []int // of the scope, before each open element
}

func (s *scopes) enter(attrs []Attr) {
	s.sizes = append(s.sizes, len(s.scope))
	s.scope = s.with(attrs)
}

func (s *scopes) leave() {
	last := len(s.sizes) - 1
	s.scope, s.sizes = s.scope[:s.sizes[last]], s.sizes[:last]
}

// usedBy returns an element's attributes, with the declarations that its names need and no others.
func (s scope) usedBy(name string, attrs []Attr) []Attr {
	prefix, _ := splitName(name)
	used := []Attr{s.declaration(prefix)}
	for _, a := range attrs {
		if _, declares := a.Declares(); declares {
			continue
		}
		if prefix, _ := splitName(a.Name); prefix != "" && !slices.Contains(used, s.declaration(prefix)) {
			used = append(used, s.declaration(prefix))
		}
		used = append(used, a)
	}
	return used
}

func (s scope) declaration(prefix string) Attr {
	if prefix == "" {
		return Attr{"xmlns", s.lookup("")}
	}
	return Attr{"xmlns:" + prefix, s.lookup(prefix)}
}

// A rankedAttr is an attribute with its place in canonical order: declarations
// by prefix, then the rest by namespace and local name.
type rankedAttr struct {
	Attr
	group            int
	namespace, local string
}

func compareAttrs(a, b rankedAttr) int {
	return cmp.Or(a.group-b.group, strings.Compare(a.namespace, b.namespace), strings.Compare(a.local, b.local))
}

// rank appends an element's attributes to ranked, in canonical order.
func (s scope) rank(ranked []rankedAttr, attrs []Attr) []rankedAttr {
	for _, a := range attrs {
		if prefix, ok := a.Declares(); ok {
			ranked = append(ranked, rankedAttr{Attr: a, local: prefix})
			continue
		}
		prefix, local := splitName(a.Name)
		r := rankedAttr{Attr: a, group: 1, local: local}
		if prefix != "" {
			r.namespace = s.lookup(prefix)
		}
		ranked = append(ranked, r)
	}
	slices.SortFunc(ranked, compareAttrs)
	return ranked
}

// admits reports whether an element's attributes are distinct, and keep the rules of namespaces.
func (s scope) admits(attrs []Attr) bool {
	ranked := s.rank(make([]rankedAttr, 0, 8), attrs)
	for i, a := range ranked {
		if i > 0 && compareAttrs(ranked[i-1], a) == 0 {
			return false
		}
		prefix, declares := a.Declares()
		switch {
		case !declares:
			if a.namespace == "" && a.local != a.Name {
				return false // an undeclared prefix
			}
		case prefix == "xmlns", prefix != "" && a.Value == "", (prefix == "xml") != (a.Value == xmlNamespace):
			return false
		}
	}
	return true
}
