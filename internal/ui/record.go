package ui

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode/utf16"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

// Record writes a result for scripts, and reports whether that is what was asked for.
func (p *Printer) Record(value any) bool {
	if !p.ForScripts() {
		return false
	}
	line := p.Mask(compact(value))
	if p.report != nil {
		p.addRow(line)
	}
	if p.spare != nil {
		p.spare.add(line)
	}
	switch {
	case p.Field != "":
		p.Send(p.Stdout, p.fieldOf(line, reflect.TypeOf(value))+"\n")
	case p.JSON:
		p.Send(p.Stdout, line+"\n")
	}
	return true
}

func (p *Printer) fieldOf(document string, record reflect.Type) string {
	value := gjson.Get(document, p.Field)
	if !value.Exists() {
		p.suggestField(document, record)
	}
	switch {
	case value.Type != gjson.String && value.Type != gjson.Null:
		return escapeHidden(gjson.Get(value.Raw, "@ugly").Raw)
	case p.Stdout.Terminal:
		return locale.Printable(value.Str)
	}
	return value.Str
}

// suggestField warns once of a path that looks mistyped. It looks at one record
// of each type, so a key that is merely left out of millions costs nothing.
func (p *Printer) suggestField(document string, record reflect.Type) {
	failure := reflect.TypeFor[FailureRecord]()
	if record == failure || !p.firstMiss(record) {
		return
	}
	var optional []string
	if record != nil {
		optional = append(keysOf(record, ""), keysOf(failure, "")...)
	}
	near, mistyped := typo.Path(p.Field, document, optional)
	if mistyped && p.suggested.CompareAndSwap(false, true) {
		p.Warn(msg.ReportFieldTypo(p.Field, near))
	}
}

func (p *Printer) firstMiss(record reflect.Type) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	if slices.Contains(p.missed, record) {
		return false
	}
	p.missed = append(p.missed, record)
	return true
}

func compact[T any](value T) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err) // the records are this package's own types
	}
	return escapeHidden(strings.TrimSuffix(out.String(), "\n"))
}

// escapeHidden spells out, in compact JSON, the characters that act on a terminal.
// To a JSON parser it is the same text. A byte that is not UTF-8 could act too, and is replaced.
func escapeHidden(text string) string {
	text = strings.ToValidUTF8(text, "\ufffd")
	if !strings.ContainsFunc(text, locale.Hidden) {
		return text
	}
	var out strings.Builder
	for _, r := range text {
		if !locale.Hidden(r) {
			out.WriteRune(r)
			continue
		}
		for _, unit := range utf16.AppendRune(nil, r) {
			fmt.Fprintf(&out, `\u%04x`, unit)
		}
	}
	return out.String()
}
