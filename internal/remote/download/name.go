package download

import (
	"fmt"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Template names a document's files, without their extension. A slash in it makes a folder.
type Template string

// A placeholder is a part of a template, with one document's value for it.
type placeholder struct {
	name, value string
	source      string // the reply's field, for an error
	early       bool   // it is known before the document is
}

func placeholders(ref platform.Ref, status payload.Payload) []placeholder {
	return []placeholder{
		{name: "{id}", value: ref.ID, source: "id"},
		{name: "{chave}", value: ref.Chave, source: "chaveAcesso"},
		{name: "{type}", value: ref.Type().Name, source: "tipo", early: true},
		{name: "{empresa}", value: status.Empresa, source: "empresaId", early: true},
		{name: "{number}", value: status.Number, source: "numero"},
	}
}

// ParseTemplate refuses an unknown placeholder, and a name that leads out of the folder.
func ParseTemplate(text string) (Template, error) {
	text = filepath.ToSlash(text)
	for _, format := range []Format{PDF, XML} {
		text = strings.TrimSuffix(text, format.suffix()) // each file gets its own
	}
	sample := text
	var names []string
	for _, p := range placeholders(platform.Ref{}, payload.Payload{}) {
		sample = strings.ReplaceAll(sample, p.name, "x")
		names = append(names, p.name)
	}
	isClean := filepath.ToSlash(filepath.Clean(sample)) == sample && sample != "."
	if strings.ContainsAny(sample, "{}") || !isClean || !filepath.IsLocal(sample) {
		return "", fault.Usage.New(msg.DownloadTemplate(names))
	}
	return Template(text), nil
}

// fill returns a document's name.
func (t Template) fill(ref platform.Ref, status payload.Payload) (string, error) {
	name := string(t)
	for _, p := range placeholders(ref, status) {
		if p.value == "" && strings.Contains(name, p.name) {
			return "", fault.BadReply.New(msg.DownloadUnnamed(p.source, p.name))
		}
		name = strings.ReplaceAll(name, p.name, escaped(p.value)) // which leaves no brace
	}
	return filepath.FromSlash(name), nil
}

// folder returns the folders that all of a company's documents share.
func (t Template) folder(ref platform.Ref) string {
	name := string(t)
	for _, p := range placeholders(ref, payload.Payload{Empresa: ref.Empresa}) {
		if p.early && p.value != "" {
			name = strings.ReplaceAll(name, p.name, escaped(p.value))
		}
	}
	shared, _, _ := strings.Cut(name, "{")
	return filepath.Dir(filepath.FromSlash(shared))
}

// escaped spells out what could mean something to a file system or a shell, so
// that each value has a name of its own inside the folder.
func escaped(value string) string {
	var name strings.Builder
	for i, r := range value {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || r == '_' || i > 0 && (r == '-' || r == '.') {
			name.WriteRune(r)
			continue
		}
		for _, b := range []byte(string(r)) {
			fmt.Fprintf(&name, "%%%02X", b)
		}
	}
	return name.String()
}
