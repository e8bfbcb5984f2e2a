package view

import (
	"bytes"
	"encoding/json"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Body prints a result that is none of our records: its bytes in a pipe, and indented JSON on a terminal.
func (p *Printer) Body(body []byte) {
	isJSON := payload.Check(body) == nil
	var indented bytes.Buffer
	switch {
	case p.Field != "":
		p.send(p.out, p.Mask(p.fieldOf(p.Mask(string(body)), nil))+"\n")
	case p.JSON && isJSON:
		p.send(p.out, p.Mask(compact(json.RawMessage(body)))+"\n")
	case p.out.Terminal && isJSON && json.Indent(&indented, body, "", "  ") == nil:
		p.Raw(indented.Bytes())
	default:
		p.Raw(body)
	}
}
