package lint

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"
)

// A value is a member of the user's JSON, or a field that it lacks. Its readers
// take nil for what is not given, so that a rule can follow a path without testing each step.
type value struct {
	doc     *document
	field   *field
	parent  *value
	name    string // its key, or its index
	offset  int
	text    string // a string's content, or a number or a boolean as it is written
	members []*value
	entries int // in a list, counting those past its limit, which are not read

	kind      kind // as it is written; none for null, and for a field that is lacking
	repeated  bool // its key came earlier too, and this is the last
	respelled bool // its text is SEFAZ's spelling of what was written
}

func (d *document) parse(text string) *value {
	json := gjson.Parse(text)
	root := &value{doc: d, field: d.request, offset: json.Index}
	root.read(json)
	return root
}

func (v *value) read(json gjson.Result) {
	v.kind = kindOf(json)
	switch {
	case v.kind.scalar():
		v.text = json.Raw
		if v.kind == textKind {
			v.text = json.Str
		}
		written := v.text
		v.text = v.field.respell(written)
		v.respelled = v.text != written
	case v.kind == objectKind && v.field.kind == objectKind:
		v.members = make([]*value, 0, len(v.field.fields))
		json.ForEach(v.readMember)
	case v.kind == listKind && v.field.kind == listKind:
		json.ForEach(v.readEntry)
	case v.kind == objectKind && v.field.orSingle:
		v.kind = listKind
		v.entries = 1
		v.members = []*value{v.child(v.field.entry, "", v.offset, json)}
	}
}

func (v *value) readMember(key, json gjson.Result) bool {
	f := v.field.named(key.Str)
	if f == nil {
		v.members = append(v.members, v.child(v.doc.unknown, key.Str, key.Index, json))
		return true
	}
	member := v.child(f, key.Str, key.Index, json)
	// Known fields stand first, so that looking for one never walks the unknown ones.
	at := slices.IndexFunc(v.members, func(m *value) bool { return m.field == f || m.field == v.doc.unknown })
	switch {
	case at < 0:
		v.members = append(v.members, member)
	case v.members[at].field == f:
		member.repeated = true
		v.members[at] = member
	default:
		v.members = slices.Insert(v.members, at, member)
	}
	return true
}

func (v *value) readEntry(_, json gjson.Result) bool {
	if v.entries < v.field.most {
		v.members = append(v.members, v.child(v.field.entry, strconv.Itoa(v.entries), json.Index, json))
	}
	v.entries++
	return true
}

func (v *value) child(f *field, name string, offset int, json gjson.Result) *value {
	child := &value{doc: v.doc, field: f, parent: v, name: name, offset: offset}
	child.read(json)
	return child
}

func kindOf(json gjson.Result) kind {
	switch {
	case json.Type == gjson.Null:
		return noKind
	case json.Type == gjson.String:
		return textKind
	case json.Type == gjson.Number:
		return numberKind
	case json.IsBool():
		return booleanKind
	case json.IsArray():
		return listKind
	}
	return objectKind
}

// given reports a value that says something: it is not null, blank, an empty list or of another shape.
// A number where text is due, or the reverse, may well be converted, and so counts.
func (v *value) given() bool {
	switch {
	case v == nil || v.kind == noKind:
		return false
	case v.field.kind == noKind:
		return true
	case v.field.kind.scalar():
		return strings.TrimSpace(v.text) != ""
	case v.field.kind == listKind:
		return v.entries > 0
	}
	return v.kind == objectKind
}

// member returns a member as it is written, given or not.
func (v *value) member(name string) *value {
	for _, member := range v.list() {
		if member.name == name {
			return member
		}
	}
	return nil
}

// get follows a path of names to a value that is given.
func (v *value) get(names ...string) *value {
	for _, name := range names {
		v = v.member(name)
	}
	if !v.given() {
		return nil
	}
	return v
}

// sibling is get from the object that holds v.
func (v *value) sibling(names ...string) *value { return v.parent.get(names...) }

// top is get from the top of the document.
func (v *value) top(names ...string) *value { return v.doc.root.get(names...) }

func (v *value) list() []*value {
	if v == nil {
		return nil
	}
	return v.members
}

func (v *value) String() string {
	if v == nil {
		return ""
	}
	return v.text
}

func (v *value) is(texts ...string) bool { return slices.Contains(texts, v.String()) }

func (v *value) path() string {
	if v.parent == nil {
		return ""
	}
	above := v.parent.path()
	switch {
	case v.name == "" && v.parent.field.orSingle:
		return above
	case above == "":
		return gjson.Escape(v.name)
	}
	return above + "." + gjson.Escape(v.name)
}

func allDigits(text string) bool {
	return text != "" && !strings.ContainsFunc(text, func(r rune) bool { return r < '0' || r > '9' })
}
