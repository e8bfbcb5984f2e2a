package ui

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

// AddJSON shows a value that has no known meaning, as an indented tree.
func (p *Printer) AddJSON(c *Card, name string, raw json.RawMessage) {
	value := gjson.ParseBytes(raw)
	value.Raw = strings.TrimSpace(value.Raw)
	p.NewTree(c).Add("", name, value)
}

// A Tree adds JSON to a card, as far as its last row.
type Tree struct {
	printer *Printer
	card    *Card
	lastRow int
}

// NewTree starts a tree after a card's rows.
func (p *Printer) NewTree(c *Card) Tree { return Tree{p, c, len(c.rows) + mostTreeRows} }

// IsFull reports whether the tree has all the rows that it may.
func (t Tree) IsFull() bool { return len(t.card.rows) >= t.lastRow }

// Add shows a value under a name.
func (t Tree) Add(indent, name string, value gjson.Result) {
	label := locale.Printable(t.printer.clipTo(longestLeaf, name))
	if value.Type != gjson.JSON || strings.TrimSpace(value.Raw[1:len(value.Raw)-1]) == "" {
		t.card.Add(indent+label, t.printer.clipTo(longestLeaf, cmp.Or(value.Str, value.Raw)))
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
		case t.IsFull():
			left++
		case value.IsArray():
			t.Add(indent, "#"+strconv.Itoa(position), child)
		default:
			t.Add(indent, key.Str, child)
		}
		return true
	})
	if left > 0 {
		t.AddRest(indent, left)
	}
}

// AddRest says how many entries were left out.
func (t Tree) AddRest(indent string, left int) {
	t.card.AddToned(indent+"…", Faint, t.printer.T(msg.InputMoreEntries(left)))
}

// clip returns the start of a huge value, and says how much is left.
func (p *Printer) clip(text string) string { return p.clipTo(longestValue, text) }

func (p *Printer) clipTo(limit int, text string) string {
	if len(text) > limit {
		text = p.Mask(p.MaskLinks(text)) // half a secret would not be recognized later
	}
	if len(text) <= limit {
		return text
	}
	end := limit
	for end > limit-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + " … " + p.T(msg.InputMoreBytes(len(text)-end))
}
