package view

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// addExtra shows the members of a payload that no other row has.
func (p *Printer) addExtra(c *card, v payload.Payload) {
	for _, field := range v.Extra {
		// The vendor writes a field with no value in three ways, and the card is the same for each.
		empty := string(field.Value) == "null" || string(field.Value) == `""`
		if !empty || v.Kind == payload.KindUnknown {
			p.addJSON(c, field.Name, field.Value)
		}
	}
	if v.Kind == payload.KindUnknown && len(v.Extra) == 0 {
		p.addJSON(c, "", v.Raw)
	}
}

// addJSON shows a value that has no known meaning, as an indented tree.
func (p *Printer) addJSON(c *card, name string, raw json.RawMessage) {
	addTree(c, "", locale.Printable(name), gjson.ParseBytes(raw))
}

func addTree(c *card, indent, label string, value gjson.Result) {
	if value.Type != gjson.JSON || len(strings.TrimSpace(value.Raw[1:len(value.Raw)-1])) == 0 {
		c.add(indent+label, cmp.Or(value.Str, value.Raw))
		return
	}
	if label != "" {
		c.rows = append(c.rows, row{label: indent + label})
		indent += "  "
	}
	position := 0
	value.ForEach(func(key, child gjson.Result) bool {
		if position++; value.IsArray() {
			key.Str = "#" + strconv.Itoa(position)
		}
		addTree(c, indent, locale.Printable(key.Str), child)
		return true
	})
}
