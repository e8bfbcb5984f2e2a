package explain_test

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"pgregory.net/rapid"
)

// Damage for the property tests. It shares no code with the repairs.

// A parserDamage is done by a program that parses the body and writes it again.
type parserDamage struct {
	name  string
	apply func(*document)
}

var restylings = []parserDamage{
	{"two spaces", func(d *document) { d.indent = "  " }},
	{"four spaces", func(d *document) { d.indent = "    " }},
	{"tabs", func(d *document) { d.indent = "\t" }},
	{"spaced", func(d *document) { d.indent, d.spaced = "", true }},
	{"compact", func(d *document) { d.indent, d.spaced = "", false }},
	{"accents", func(d *document) { d.ascii = !d.ascii }},
	{"slashes", func(d *document) { d.slashes = !d.slashes }},
	{"HTML", func(d *document) { d.html = !d.html }},
	{"final newline", func(d *document) { d.ending = "\n"[len(d.ending):] }},
}

var restructurings = []parserDamage{
	{"sorted", sorting(func(a, b field) int { return strings.Compare(a.name, b.name) })},
	{"jsonb", sorting(func(a, b field) int { return cmp.Or(len(a.name)-len(b.name), strings.Compare(a.name, b.name)) })},
	{"nulls dropped", func(d *document) {
		d.root = d.root.each(func(o object) object { return slices.DeleteFunc(o, func(f field) bool { return f.value == nil }) })
	}},
	{"nulls emptied", func(d *document) {
		d.root = d.root.each(func(o object) object {
			for i := range o {
				if o[i].value == nil {
					o[i].value = ""
				}
			}
			return o
		})
	}},
}

func sorting(order func(a, b field) int) func(*document) {
	return func(d *document) {
		d.root = d.root.each(func(o object) object { return slices.SortedFunc(slices.Values(o), order) })
	}
}

// A byteDamage is done on the way to a file. One that decodes text spares bytes that are none.
type byteDamage struct {
	name    string
	decodes bool
	apply   func(string) string
}

var byteDamages = []byteDamage{
	{"LF added", false, func(s string) string { return s + "\n" }},
	{"CRLF added", false, func(s string) string { return s + "\r\n" }},
	{"CRLF", true, func(s string) string { return regexp.MustCompile(`\r?\n`).ReplaceAllString(s, "\r\n") }},
	{"lines joined", true, strings.NewReplacer("\r", "", "\n", "").Replace},
	{"BOM", false, func(s string) string { return "\ufeff" + s }},
	{"UTF-16", true, func(s string) string { return utf16LE("\ufeff" + s) }},
	{"read as Latin-1", true, recode(charmap.ISO8859_1.NewDecoder().String)},
	{"read as Windows-1252", true, recode(charmap.Windows1252.NewDecoder().String)},
	{"saved as Windows-1252", true, recode(charmap.Windows1252.NewEncoder().String)},
	{"base64", false, base64Of},
	{"JSON string", true, func(s string) string { return document{}.scalar(s) }},
	{"Python bytes", false, pythonBytes},
	{"Node Buffer", false, nodeBuffer},
}

// drawDamage returns a document as it is saved after one to three kinds of damage.
func drawDamage(t *rapid.T, d document) (saved string, kinds []string) {
	count := rapid.IntRange(1, 3).Draw(t, "kinds")
	for range rapid.IntRange(0, count).Draw(t, "by a parser") {
		damage := rapid.SampledFrom(slices.Concat(restylings, restructurings)).Draw(t, "parser")
		damage.apply(&d)
		kinds = append(kinds, damage.name)
	}
	for saved = d.String(); len(kinds) < count; {
		damage := rapid.SampledFrom(byteDamages).Draw(t, "bytes")
		if !damage.decodes || utf8.ValidString(saved) {
			saved = damage.apply(saved)
		}
		kinds = append(kinds, damage.name)
	}
	return saved, kinds
}

// recode leaves alone a text that would lose characters, which no search can bring back.
func recode(convert func(string) (string, error)) func(string) string {
	return func(s string) string {
		if converted, err := convert(s); err == nil && !strings.Contains(converted, "\ufffd") {
			return converted
		}
		return s
	}
}

func utf16LE(s string) string {
	var out []byte
	for _, unit := range utf16.Encode([]rune(s)) {
		out = binary.LittleEndian.AppendUint16(out, unit)
	}
	return string(out)
}

func gzipped(s string) string {
	var out strings.Builder
	w := gzip.NewWriter(&out)
	_, _ = w.Write([]byte(s))
	_ = w.Close()
	return out.String()
}

func base64Of(s string) string { return base64.StdEncoding.EncodeToString([]byte(s)) }

func pythonBytes(s string) string {
	var out bytes.Buffer
	named := map[byte]string{'\\': `\\`, '\'': `\'`, '\n': `\n`, '\r': `\r`, '\t': `\t`}
	for _, b := range []byte(s) {
		if escape := named[b]; escape == "" && (b < 0x20 || b > 0x7e) {
			fmt.Fprintf(&out, `\x%02x`, b)
		} else {
			out.WriteString(cmp.Or(escape, string(rune(b))))
		}
	}
	return "b'" + out.String() + "'"
}

func nodeBuffer(s string) string {
	return `{"type":"Buffer","data":` + strings.ReplaceAll(fmt.Sprintf("%d", []byte(s)), " ", ",") + "}"
}
