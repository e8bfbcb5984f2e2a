package config

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A document is TOML text with the place of each line in it, so that an edit
// can change one line and keep the user's comments and order.
type document struct {
	text    []byte
	entries []entry
	tables  []table
}

type entry struct {
	name   []string // from the top of the file down
	value  string
	isText bool // a string, or an integer, as an id may be written
	line   int
	depth  int  // how much of its name the table's header gives
	inline bool // it stands between braces

	start, valueStart, end int
}

type table struct {
	name []string
	end  int // within its header's line
}

func readDocument(path string, text []byte) (document, error) {
	if !utf8.Valid(text) {
		return document{}, fault.Config.New(msg.ConfigNotUnicode(path))
	}
	// The decoder's own message is not shown: it may quote a secret pasted there.
	if err := toml.Unmarshal(text, new(map[string]any)); err != nil {
		line := 1
		if at, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = at.Position()
		}
		return document{}, fault.Config.New(msg.ConfigSyntax(path, line))
	}
	d := document{text: text}
	var parser unstable.Parser
	parser.Reset(text)
	for current := []string(nil); parser.NextExpression(); {
		node := parser.Expression()
		if node.Kind == unstable.KeyValue {
			d.add(entry{name: current, depth: len(current)}, node)
			continue
		}
		var end int
		current, end = keyOf(nil, node)
		d.tables = append(d.tables, table{current, end})
	}
	return d, nil
}

// add records a key, or the members of an inline table. It is given the place of what holds them.
func (d *document) add(e entry, node *unstable.Node) {
	e.name, _ = keyOf(e.name, node)
	value := node.Value()
	if value.Kind == unstable.InlineTable {
		e.inline = true
		for member := value.Children(); member.Next(); {
			d.add(e, member.Node())
		}
		return
	}
	e.value = string(value.Data)
	e.isText = value.Kind == unstable.String || value.Kind == unstable.Integer
	e.start = int(node.Raw.Offset)
	e.valueStart = int(value.Raw.Offset)
	e.end = int(node.Raw.Offset + node.Raw.Length)

	previous := entry{line: 1}
	if len(d.entries) > 0 {
		previous = d.entries[len(d.entries)-1]
	}
	e.line = previous.line + bytes.Count(d.text[previous.start:e.start], []byte("\n"))
	d.entries = append(d.entries, e)
}

func keyOf(within []string, node *unstable.Node) (name []string, end int) {
	name = slices.Clone(within)
	for part := node.Key(); part.Next(); {
		name = append(name, string(part.Node().Data))
		end = int(part.Node().Raw.Offset + part.Node().Raw.Length)
	}
	return name, end
}

// find takes "nfe.status" and nfe.status, without its quotes, for the same key.
func (d document) find(name []string) (entry, bool) {
	for _, e := range d.entries {
		if strings.Join(e.name, ".") == strings.Join(name, ".") {
			return e, true
		}
	}
	return entry{}, false
}

// with returns the text with a key set to a value. A new key follows the last one of its table.
func (d document) with(name []string, value string) []byte {
	if e, ok := d.find(name); ok {
		return d.replace(e.valueStart, e.end, quote(value))
	}
	within := name[:len(name)-1]
	lineFrom := func(depth int) string { return dotted(name[depth:]) + " = " + quote(value) + "\n" }
	for _, e := range slices.Backward(d.entries) {
		if !e.inline && slices.Equal(e.name[:len(e.name)-1], within) {
			return d.insert(d.lineEnd(e.end), lineFrom(e.depth))
		}
	}
	if len(within) == 0 {
		return d.insert(0, lineFrom(0))
	}
	for _, t := range d.tables {
		if slices.Equal(t.name, within) {
			return d.insert(d.lineEnd(t.end), lineFrom(len(within)))
		}
	}
	return d.insert(len(d.text), "\n["+dotted(within)+"]\n"+lineFrom(len(within)))
}

// insert adds whole lines, which end as the file's do.
func (d document) insert(offset int, lines string) []byte {
	if offset > 0 && d.text[offset-1] != '\n' {
		lines = "\n" + lines
	}
	if bytes.Contains(d.text, []byte("\r\n")) {
		lines = strings.ReplaceAll(lines, "\n", "\r\n")
	}
	return d.replace(offset, offset, lines)
}

// without returns the text with a key removed, and its line too if nothing else is on it.
func (d document) without(name []string) []byte {
	e, ok := d.find(name)
	if !ok {
		return d.text
	}
	if end := d.lineEnd(e.end); len(bytes.TrimSpace(d.text[e.end:end])) == 0 {
		e.end = end
	}
	return d.replace(e.start, e.end, "")
}

func (d document) replace(start, end int, text string) []byte {
	return slices.Concat(d.text[:start], []byte(text), d.text[end:])
}

// lineEnd is the offset just past the line that holds offset.
func (d document) lineEnd(offset int) int {
	if i := bytes.IndexByte(d.text[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(d.text)
}

func dotted(name []string) string {
	parts := slices.Clone(name)
	for i, part := range parts {
		if part == "" || strings.Trim(part, bareLetters) != "" {
			parts[i] = quote(part)
		}
	}
	return strings.Join(parts, ".")
}

const bareLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_-"

// quote writes a TOML basic string, which has fewer escapes than Go's.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case r == '\n':
			out.WriteString(`\n`)
		case r == '\r':
			out.WriteString(`\r`)
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
