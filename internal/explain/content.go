package explain

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A member is a key and its value, each as it was spelled.
type member struct{ name, key, value string }

// A rewrite changes the members of one object.
type rewrite func(members []member) []member

// restructure applies a rewrite to every object in a body, and keeps its layout.
func restructure(body []byte, change rewrite) []byte {
	text, ending := splitEnding(body)
	root := gjson.ParseBytes(text)
	changed := rebuild(root, change)
	if changed == rebuild(root, slices.Clone) {
		return nil
	}
	out := layoutOf(text).apply([]byte(changed))
	if out == nil {
		return nil
	}
	return append(out, ending...)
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

func reorder(order rewrite) move {
	return onBody(KeyOrder, func(body []byte) []byte {
		if !isJSON(body) {
			return nil
		}
		return restructure(body, order)
	})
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
	for mark, document := range map[string]payload.Document{"nfeStatus": payload.NFe, "cteStatus": payload.CTe, "dceStatus": payload.DCe} {
		if has(members, mark) {
			return sample.ResultFields(document)
		}
	}
	return nil
}

func has(members []member, name string) bool {
	return slices.ContainsFunc(members, func(m member) bool { return m.name == name })
}

// A filling is one way of changing the fields that have no value.
type filling struct {
	cause  Cause
	change rewrite
}

// restoreEmpties also allows for the NF-e page, whose "empty value" may be null, "" or nothing.
func restoreEmpties() []filling {
	return []filling{
		{NullsDropped, addMissing("null")},
		{NullsEmptied, replaceValue(`""`, "null")},
		{EmptyFields, addMissing(`""`)},
		{EmptyFields, replaceValue("null", `""`)},
		{EmptyFields, replaceValue("null", "")},
	}
}

func loseEmpties() []filling {
	return []filling{
		{NullsDropped, replaceValue("null", "")},
		{NullsEmptied, replaceValue("null", `""`)},
		{EmptyFields, replaceValue(`""`, "null")},
		{EmptyFields, replaceValue(`""`, "")},
		{EmptyFields, addMissing("null")},
	}
}

func refill(fillings func() []filling) move {
	return func(c candidate, offer func(Cause, candidate)) {
		if !isJSON(c.body) {
			return
		}
		for _, f := range fillings() {
			offerBody(c, f.cause, restructure(c.body, f.change), offer)
		}
	}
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
