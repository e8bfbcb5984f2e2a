package explain

import (
	"bytes"
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
)

// A member is a key and its value, each as it was spelled.
type member struct{ name, key, value string }

// A rewrite changes the members of one object.
type rewrite func(members []member) []member

// largestRestructured is far above any documented payload. Taking an object
// apart costs many times its size, and cannot be interrupted.
const largestRestructured = 256 << 10

func canRestructure(body []byte) bool { return len(body) <= largestRestructured && isJSON(body) }

// restructure applies a rewrite to every object in a body, and keeps its layout.
func restructure(cause Cause, change rewrite) move {
	return onBody(cause, func(body []byte) []byte {
		text, ending := splitEnding(body)
		changed := []byte(rebuild(gjson.ParseBytes(text), change))
		if bytes.Equal(changed, compact(text)) {
			return nil
		}
		l, known := layoutOf(text)
		if !known {
			return nil
		}
		if changed = l.apply(changed); changed == nil {
			return nil
		}
		return append(changed, ending...)
	})
}

func rebuild(value gjson.Result, change rewrite) string {
	if value.Type != gjson.JSON {
		return value.Raw
	}
	var members []member
	value.ForEach(func(key, child gjson.Result) bool {
		members = append(members, member{key.Str, key.Raw, rebuild(child, change)})
		return true
	})
	brackets := "[]"
	if value.IsObject() {
		brackets, members = "{}", change(members)
	}
	parts := make([]string, len(members))
	for i, m := range members {
		if parts[i] = m.value; value.IsObject() {
			parts[i] = m.key + ":" + m.value
		}
	}
	return brackets[:1] + strings.Join(parts, ",") + brackets[1:]
}

func reorderings(orders ...rewrite) layer {
	all := layer{needs: canRestructure}
	for _, order := range orders {
		all.moves = append(all.moves, restructure(KeyOrder, order))
	}
	return all
}

func alphabeticalOrder(members []member) []member {
	slices.SortStableFunc(members, func(a, b member) int { return strings.Compare(a.name, b.name) })
	return members
}

// jsonbOrder is PostgreSQL's: shorter keys first.
func jsonbOrder(members []member) []member {
	slices.SortStableFunc(alphabeticalOrder(members), func(a, b member) int { return cmp.Compare(len(a.name), len(b.name)) })
	return members
}

// documentedOrder puts any field that the vendor does not list after those that it does.
func documentedOrder(members []member) []member {
	fields := documentedFields(members)
	rank := func(m member) uint { return uint(slices.Index(fields, m.name)) }
	slices.SortStableFunc(members, func(a, b member) int { return cmp.Compare(rank(a), rank(b)) })
	return members
}

// documentedFields lists, in the vendor's order, the fields of the object that these members belong to.
func documentedFields(members []member) []string {
	for _, shape := range []struct{ mark, fields string }{
		{"event_type", "version event_id event_type occurred_at data"},
		{"validationStatus", "chaveAcesso validationStatus status cStat xMotivo protocolo dataAutorizacao eventos verifiedAt reason"},
		{"digestValue", "numero digestValue"},
		{"event_code", "event_code n_seq protocolo"},
		{"n_seq", "invoice_id chave n_seq"},
		{"invoice_id", "invoice_id chave protocolo"},
		{"sugestao", "codigo original mensagem sugestao"},
	} {
		if has(members, shape.mark) {
			return strings.Fields(shape.fields)
		}
	}
	for _, t := range doctype.All() {
		if has(members, t.Name+"Status") {
			return event.ResultFields(t.Document)
		}
	}
	return nil
}

func has(members []member, name string) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.name == name })
}

// restoringEmpties also allows for the NF-e page, whose "empty value" may be null, "" or nothing.
func restoringEmpties() layer {
	return layer{needs: canRestructure, moves: []move{
		restructure(NullsDropped, addMissing("null")),
		restructure(NullsEmptied, replaceValue(`""`, "null")),
		restructure(EmptyFields, addMissing(`""`)),
		restructure(EmptyFields, replaceValue("null", `""`)),
		restructure(EmptyFields, replaceValue("null", "")),
		restructure(EmptyFields, replaceValue(`""`, "")),
	}}
}

func losingEmpties() layer {
	return layer{needs: canRestructure, moves: []move{
		restructure(NullsDropped, replaceValue("null", "")),
		restructure(NullsEmptied, replaceValue("null", `""`)),
		restructure(EmptyFields, replaceValue(`""`, "null")),
		restructure(EmptyFields, replaceValue(`""`, "")),
		restructure(EmptyFields, addMissing("null")),
	}}
}

// replaceValue removes the member if the new value is nothing.
func replaceValue(old, value string) rewrite {
	return func(members []member) []member {
		for i := range members {
			if members[i].value == old {
				members[i].value = value
			}
		}
		return slices.DeleteFunc(members, func(m member) bool { return m.value == "" })
	}
}

// addMissing puts each documented field that is absent after the one that comes before it.
func addMissing(value string) rewrite {
	return func(members []member) []member {
		at := 0
		for _, name := range documentedFields(members) {
			if i := slices.IndexFunc(members, func(m member) bool { return m.name == name }); i >= 0 {
				at = i + 1
			} else if name != "reason" { // absent, not null, unless a verification failed
				members, at = slices.Insert(members, at, member{name, `"` + name + `"`, value}), at+1
			}
		}
		return members
	}
}
