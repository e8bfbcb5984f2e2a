package explain_test

import (
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf16"

	"pgregory.net/rapid"
)

// Payloads for the property tests, as trees that can be written in any style.

// An object's values are nil, a string, a json.Number or an object.
type (
	object []field
	field  struct {
		name  string
		value any
	}
)

// A document is JSON and the style that it is written in.
type document struct {
	root                 object
	indent               string
	spaced               bool
	ascii, slashes, html bool
	ending               string
}

func drawText(t *rapid.T) string {
	pieces := []string{"Rejeição", "AÇÃO", " ", "nº 7", "a/b", "<x&y>", "=", `"`, "'", `\`, `\u00e3`, "\n", "{:,}", "€", "发票", "😀"}
	return "x" + strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 4).Draw(t, "text"), "")
}

// drawDocument follows the vendor's tables of fields, in one of the styles that a sender may have.
func drawDocument(t *rapid.T) document {
	fill := func(names string) (o object) {
		for name := range strings.FieldsSeq(names) {
			value := rapid.SampledFrom([]any{nil, "42", "https://f.example/x?token=YQ==", json.Number("9007199254740993.10")}).Draw(t, name)
			if strings.Contains(name, "Status") || strings.HasSuffix(name, "Motivo") {
				value = drawText(t)
			}
			o = append(o, field{name, value})
		}
		return o
	}
	var d document
	switch rapid.IntRange(0, 2).Draw(t, "shape") {
	case 0:
		d.root = fill(`tipo empresaId nfeId nfeStatus nfeMotivoStatus nfeLinkDanfe nfeLinkXml nfeNumero nfeSerie
			nfeChaveAcesso nfeDataEmissao nfeDataAutorizacao nfeNumeroProtocolo nfeDigestValue`)
	case 1:
		d.root = fill(`tipo empresaId cteId cteStatus cteMotivoStatus cteLinkDacte cteLinkXml cteNumero cteSerie
			cteChaveAcesso cteDataEmissao cteDataAutorizacao cteNumeroProtocolo cteDigestValue`)
	default:
		d.root = object{
			{"version", "1.0"}, {"event_id", "7"}, {"event_type", "invoice.verify.completed"}, {"occurred_at", "2026-12-25T12:00:00Z"},
			{"data", fill("chaveAcesso validationStatus status cStat xMotivo protocolo dataAutorizacao eventos verifiedAt")},
		}
	}
	if rapid.Bool().Draw(t, "styled") {
		rapid.SampledFrom(restylings).Draw(t, "sender's style").apply(&d)
	}
	return d
}

func (d document) String() string { return d.write(d.root, "\n") + d.ending }

func (d document) write(value any, newline string) string {
	o, ok := value.(object)
	if !ok {
		return d.scalar(value)
	}
	colon, comma, inner, outer := ":", ",", "", ""
	if d.indent != "" {
		colon, inner, outer = ": ", newline+d.indent, newline
	} else if d.spaced {
		colon, comma = ": ", ", "
	}
	var members []string
	for _, f := range o {
		members = append(members, inner+d.scalar(f.name)+colon+d.write(f.value, inner))
	}
	return "{" + strings.Join(members, comma) + outer + "}"
}

var beyondASCII = regexp.MustCompile(`[^\x00-\x7f]`)

func (d document) scalar(value any) string {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(d.html)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	text := strings.TrimSuffix(out.String(), "\n")
	if d.slashes {
		text = strings.ReplaceAll(text, "/", `\/`)
	}
	if !d.ascii {
		return text
	}
	return beyondASCII.ReplaceAllStringFunc(text, func(character string) (escaped string) {
		for _, unit := range utf16.Encode([]rune(character)) {
			escaped += fmt.Sprintf(`\u%04x`, unit)
		}
		return escaped
	})
}

// each returns a copy with every object in it changed.
func (o object) each(change func(object) object) object {
	o = slices.Clone(o)
	for i, f := range o {
		if inner, ok := f.value.(object); ok {
			o[i].value = inner.each(change)
		}
	}
	return change(o)
}
