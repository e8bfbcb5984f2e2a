package ui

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
		p.Send(p.Stdout, p.Mask(p.fieldOf(p.Mask(string(body)), nil))+"\n")
	case p.JSON && isJSON:
		p.Send(p.Stdout, p.Mask(compact(json.RawMessage(body)))+"\n")
	case p.Stdout.Terminal && isJSON && json.Indent(&indented, body, "", "  ") == nil:
		p.Raw(indented.Bytes())
	default:
		p.Raw(body)
	}
}
