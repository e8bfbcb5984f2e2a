package view

import (
	"cmp"
	"encoding/json"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// Of more than anyone would read, a card shows the start and says how much is left.
const (
	mostTreeRows = 1000
	longestLeaf  = 2 << 10
	longestValue = 16 << 10
)

// addJSON shows a value that has no known meaning, as an indented tree.
func (p *Printer) addJSON(c *card, name string, raw json.RawMessage) {
	value := gjson.ParseBytes(raw)
	value.Raw = strings.TrimSpace(value.Raw)
	p.newTree(c).add("", name, value)
}

// A tree adds JSON to a card, as far as its last row.
type tree struct {
	printer *Printer
	card    *card
	lastRow int
}

func (p *Printer) newTree(c *card) tree { return tree{p, c, len(c.rows) + mostTreeRows} }

func (t tree) isFull() bool { return len(t.card.rows) >= t.lastRow }

func (t tree) add(indent, name string, value gjson.Result) {
	label := locale.Printable(t.printer.clipTo(longestLeaf, name))
	if value.Type != gjson.JSON || strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) == "" {
		t.card.add(indent+label, t.printer.clipTo(longestLeaf, cmp.Or(value.Str, value.Raw)))
		return
	}
	if label != "" {
		t.card.rows = append(t.card.rows, row{label: indent + label})
		indent += "  "
	}
	position, left := 0, 0
	value.ForEach(func(key, child gjson.Result) bool {
		position++
		switch {
		case t.isFull():
			left++
		case value.IsArray():
			t.add(indent, "#"+strconv.Itoa(position), child)
		default:
			t.add(indent, key.Str, child)
		}
		return true
	})
	if left > 0 {
		t.addRest(indent, left)
	}
}

func (t tree) addRest(indent string, left int) {
	t.card.addToned(indent+"…", faint, t.printer.t(msg.InputMoreEntries(left)))
}

// clip returns the start of a huge value, and says how much is left.
func (p *Printer) clip(text string) string { return p.clipTo(longestValue, text) }

func (p *Printer) clipTo(limit int, text string) string {
	if len(text) > limit {
		text = p.Mask(p.maskLinks(text)) // half a secret would not be recognized later
	}
	if len(text) <= limit {
		return text
	}
	end := limit
	for end > limit-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + " … " + p.t(msg.InputMoreBytes(len(text)-end))
}
