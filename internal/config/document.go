package config

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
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

	start, valueStart, end int
}

type table struct {
	name []string
	end  int // within its header's line
}

func readDocument(path string, text []byte) (document, error) {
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
			d.add(current, node)
			continue
		}
		var end int
		current, end = keyOf(nil, node)
		d.tables = append(d.tables, table{current, end})
	}
	return d, nil
}

func (d *document) add(within []string, node *unstable.Node) {
	name, _ := keyOf(within, node)
	value := node.Value()
	if value.Kind == unstable.InlineTable {
		for member := value.Children(); member.Next(); {
			d.add(name, member.Node())
		}
		return
	}
	e := entry{
		name: name, value: string(value.Data), isText: value.Kind == unstable.String || value.Kind == unstable.Integer,
		line: 1, start: int(node.Raw.Offset), valueStart: int(value.Raw.Offset), end: int(node.Raw.Offset + node.Raw.Length),
	}
	counted := 0
	if n := len(d.entries); n > 0 {
		e.line, counted = d.entries[n-1].line, d.entries[n-1].start
	}
	e.line += bytes.Count(d.text[counted:e.start], []byte("\n"))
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

// with returns the text with a key set to a value.
func (d document) with(name []string, value string) []byte { return d.withQuoted(name, quote(value)) }

func (d document) withQuoted(name []string, quoted string) []byte {
	if e, ok := d.find(name); ok {
		return d.replace(e.valueStart, e.end, quoted)
	}
	within, line := name[:len(name)-1], bareOrQuoted(name[len(name)-1])+" = "+quoted+"\n"
	if len(within) == 0 {
		return d.replace(0, 0, line)
	}
	for _, t := range d.tables {
		if slices.Equal(t.name, within) {
			at := d.lineEnd(t.end)
			return d.replace(at, at, d.breakAt(at)+line)
		}
	}
	header := make([]string, len(within))
	for i, part := range within {
		header[i] = bareOrQuoted(part)
	}
	end := len(d.text)
	return d.replace(end, end, d.breakAt(end)+"\n["+strings.Join(header, ".")+"]\n"+line)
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

// breakAt is the line ending that is needed before a new line at offset.
func (d document) breakAt(offset int) string {
	if offset > 0 && d.text[offset-1] != '\n' {
		return "\n"
	}
	return ""
}

func bareOrQuoted(key string) string {
	if key != "" && strings.Trim(strings.ToLower(key), "abcdefghijklmnopqrstuvwxyz0123456789_-") == "" {
		return key
	}
	return quote(key)
}

// quote writes a TOML basic string, which has fewer escapes than Go's.
func quote(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case r == '"' || r == '\\':
			out.WriteString(`\` + string(r))
		case unicode.IsControl(r):
			fmt.Fprintf(&out, `\u%04X`, r)
		default:
			out.WriteRune(r)
		}
	}
	return `"` + out.String() + `"`
}
