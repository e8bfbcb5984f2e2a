package document

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A link can answer 200 with anything. These checks keep that from taking the place of a good file.

// checkPDF looks for the two marks as far from the ends as PDF readers do.
func checkPDF(data []byte) error {
	const margin = 1024
	if !bytes.Contains(data[:min(len(data), margin)], []byte("%PDF-")) {
		return fault.BadReply.New(msg.DocumentNotAFile("PDF"))
	}
	tail := data[max(len(data)-margin, 0):]
	end := bytes.LastIndex(tail, []byte("%%EOF"))
	// A PDF may have several such marks, and an object after the last means that it went on.
	if end < 0 || bytes.Contains(tail[end:], []byte(" obj")) {
		return fault.BadReply.New(msg.DocumentCutFile("PDF"))
	}
	return nil
}

// checkXML wants a whole fiscal document of this type, with this key if both give one.
func checkXML(data []byte, t doctype.Type, key string) error {
	inside, err := survey(data)
	switch {
	case !inside.fiscal || inside.root == "error" || inside.root == "html":
		return fault.BadReply.New(msg.DocumentNotAFile("XML"))
	case err != nil:
		return fault.BadReply.New(msg.DocumentCutFile("XML"))
	}
	for _, own := range inside.keys {
		if key != "" && own != key || !t.CouldHaveKey(own) {
			return fault.BadReply.New(msg.DocumentOtherFile(own))
		}
	}
	return nil
}

// contents is what some XML says of itself.
type contents struct {
	root        string // in lower case
	fiscal      bool
	keys        []string // of its documents, or else those that its protocols and events name
	environment payload.Environment
}

// survey reads XML to its end, and returns what it found even if that fails.
func survey(data []byte) (contents, error) {
	text, charsets := input.XML(bytes.NewReader(data))
	decoder := xml.NewDecoder(text)
	decoder.CharsetReader = charsets

	var found contents
	var named []string
	var open string
	for {
		token, err := decoder.Token()
		if err != nil {
			if len(found.keys) == 0 {
				found.keys = named
			}
			if errors.Is(err, io.EOF) {
				return found, nil
			}
			return found, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			open = token.Name.Local
			found.readElement(token)
		case xml.EndElement:
			open = ""
		case xml.CharData:
			value := bytes.TrimSpace(token)
			if open == "tpAmb" {
				found.readEnvironment(string(value))
			}
			if strings.HasPrefix(open, "ch") && len(value) == chave.Size {
				named = append(named, string(value))
			}
		}
	}
}

func (c *contents) readElement(element xml.StartElement) {
	name := strings.ToLower(element.Name.Local)
	c.root = cmp.Or(c.root, name)
	for _, t := range doctype.All() {
		c.fiscal = c.fiscal || slices.Contains([]string{t.Name, t.Name + "proc", "inf" + t.Name, "procevento" + t.Name}, name)
		if element.Name.Local != t.XMLInfo {
			continue
		}
		for _, attribute := range element.Attr {
			id := attribute.Value
			if attribute.Name.Local == "Id" && len(id) >= chave.Size {
				c.keys = append(c.keys, id[len(id)-chave.Size:])
			}
		}
	}
}

func (c *contents) readEnvironment(tpAmb string) {
	switch {
	case tpAmb == "2":
		c.environment = payload.Homologacao
	case tpAmb == "1" && c.environment == "":
		c.environment = payload.Producao
	}
}
