package payload

import (
	"encoding/json"
	"iter"
	"slices"

	"github.com/tidwall/gjson"
)

// maxPath bounds the names that opening an object repeats on each of its members.
const maxPath = 200

// members are what is still unread of an object, in order. Reading a member
// takes it out, so those left at the end are the ones that nothing recognized.
type members []member

// A member keeps its value as text: a parsed one is three times the size, and an object may have millions.
type member struct{ name, raw string }

func (m member) value() gjson.Result { return gjson.Parse(m.raw) }

// membersOf returns nothing for a value that is not an object.
func membersOf(value gjson.Result) members {
	if !value.IsObject() {
		return nil
	}
	return collect("", value)
}

// collect counts the children of a large value first, since growing a slice takes several times its final size.
func collect(prefix string, parent gjson.Result) members {
	const inAResult, large = 14, 64 << 10
	room := inAResult
	if len(parent.Raw) > large {
		parent.ForEach(func(_, _ gjson.Result) bool {
			room++
			return true
		})
	}
	return slices.AppendSeq(make(members, 0, room), children(prefix, parent))
}

// children yields what an object or an array holds, by name or by index.
func children(prefix string, parent gjson.Result) iter.Seq[member] {
	return func(yield func(member) bool) {
		parent.ForEach(func(key, value gjson.Result) bool {
			return yield(member{prefix + key.String(), value.Raw})
		})
	}
}

// index finds the last member with a name, which is the one most JSON parsers keep.
func (m members) index(name string) int {
	for i := range slices.Backward(m) {
		if m[i].name == name {
			return i
		}
	}
	return -1
}

func (m members) has(names ...string) bool {
	return slices.ContainsFunc(names, func(name string) bool { return m.index(name) >= 0 })
}

func (m members) peek(name string) gjson.Result {
	if i := m.index(name); i >= 0 {
		return m[i].value()
	}
	return gjson.Result{}
}

func (m *members) drop(name string) {
	if i := m.index(name); i >= 0 {
		*m = slices.Delete(*m, i, i+1)
	}
}

// text takes the first of the named members that has a plain value.
func (m *members) text(names ...string) string {
	for _, name := range names {
		if value := m.peek(name); value.Type != gjson.JSON {
			m.drop(name)
			if text := plain(value); text != "" {
				return text
			}
		}
	}
	return ""
}

// open replaces the named object by its members, as name.member.
func (m *members) open(name string) {
	if i := m.index(name); i >= 0 && (*m)[i].value().IsObject() {
		opened := collect(name+".", (*m)[i].value())
		*m = append(slices.Insert(opened, 0, (*m)[:i]...), (*m)[i+1:]...)
	}
}

// flatten yields what is left after opening, at any depth, the objects and arrays that open picks.
func flatten(entries iter.Seq[member], open func(member) bool) iter.Seq[member] {
	return func(yield func(member) bool) {
		for entry := range entries {
			if entry.value().Type != gjson.JSON || len(entry.name) > maxPath || !open(entry) {
				if !yield(entry) {
					return
				}
				continue
			}
			for inner := range flatten(children(entry.name+".", entry.value()), open) {
				if !yield(inner) {
					return
				}
			}
		}
	}
}

func (m members) fields() []Field {
	fields := slices.Grow([]Field(nil), len(m))
	for _, entry := range m {
		fields = append(fields, Field{entry.name, json.RawMessage(entry.raw)})
	}
	return fields
}

// plain returns a value's text. A number keeps its spelling, since ids exceed 2^53.
func plain(value gjson.Result) string {
	if value.Type == gjson.String || value.Type == gjson.Null {
		return value.Str
	}
	return value.Raw
}
