package payloadview

import (
	"strings"
	"unicode"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// documented gives a label and a readable value to a member that the vendor's
// pages describe, and that has no field in a payload. Any other is left as it is.
func (p Printer) documented(kind payload.Kind, field payload.Field) (label string, value gjson.Result) {
	value = gjson.ParseBytes(field.Value)
	known := labelOf(strings.TrimPrefix(field.Name, "data."))
	switch {
	case known.IsZero() || kind == payload.KindUnknown:
		return field.Name, value
	case value.IsArray() && !value.Get("0").Exists():
		value = gjson.Result{Type: gjson.String, Str: p.T(msg.LabelNone())}
	case value.Type == gjson.String:
		value.Str = p.VendorTime(value.Str)
	}
	return p.T(known), value
}

func labelOf(member string) msg.Message {
	switch member {
	case "dataCriacao":
		return msg.LabelCreated()
	case "verifiedAt":
		return msg.LabelVerified()
	case "serverTime":
		return msg.LabelServerTime()
	case "invoice_id":
		return msg.LabelPlatformID()
	case "eventos":
		return msg.LabelEvents()
	case "linkDacce":
		return msg.LabelLetterPDF()
	case "protocolo.digestValue":
		return msg.LabelDigest()
	}
	for _, t := range doctype.All() {
		if member == t.Name+"DigestValue" {
			return msg.LabelDigest()
		}
	}
	return msg.Message{}
}

// addLinks shows the download links, and how to get the files if their tokens are hidden.
func (p Printer) addLinks(c *ui.Card, v payload.Payload, download string) {
	c.Add("PDF", v.PDF)
	c.Add("XML", v.XML)
	links := v.PDF + " " + v.XML
	if p.MaskLinks(links) == links {
		return
	}
	note := msg.LabelLinksHidden()
	if download != "" {
		note = msg.LabelLinksDownload(download)
	}
	c.Note(ui.Neutral, p.T(note))
}

// downloadCommand writes the run that saves the files of a payload's own document, if the platform issued it.
func downloadCommand(v payload.Payload) string {
	name := doctype.Of(v.Document).Name
	if name == "" {
		return ""
	}
	command := "tffiscal " + name + " download " + pasteable(v.ID, "ID")
	if v.Empresa != "" {
		command += " --empresa " + pasteable(v.Empresa, "EMPRESA")
	}
	return command
}

// pasteable writes a value so that every shell takes it for text, or gives its stand-in if there is no such way.
func pasteable(value, standIn string) string {
	holdsOnly := func(marks string) bool {
		return !strings.ContainsFunc(value, func(r rune) bool {
			return !unicode.IsLetter(r) && !unicode.IsDigit(r) && !strings.ContainsRune(marks, r)
		})
	}
	switch {
	case value == "" || value[0] == '-':
	case holdsOnly("_-./:+"):
		return value
	case holdsOnly("_-./:+ #@=,"):
		return `"` + value + `"`
	}
	return standIn
}
