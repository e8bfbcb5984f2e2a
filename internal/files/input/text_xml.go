package input

import (
	"context"
	"encoding/xml"
	"errors"
	"io"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const maxXMLDepth = 100

// An Element is what a walk over XML knows of one: at its start, its attributes; at its end, its text too.
type Element struct {
	Name string
	Text []byte

	attributes []xml.Attr
}

// Attribute returns an attribute's value, or "".
func (e *Element) Attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// WalkXML reads the named XML in bounded memory, without regard to namespaces. At the end of each
// element it calls end, with that element last and its ancestors before it. encoding/xml
// neither fetches nor expands the entities that a file declares.
func (s *Stream) WalkXML(ctx context.Context, name string, end func(open []Element) error) error {
	window := &io.LimitedReader{R: s}
	decoder := xml.NewDecoder(window)
	decoder.CharsetReader = s.declared
	open := make([]Element, 0, maxXMLDepth)
	for ctx.Err() == nil {
		window.N = int64(MaxLine) + 8<<10 // and what the decoder reads ahead
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		switch {
		case window.N == 0:
			return LongLine(name, line)
		case decoder.InputOffset() > int64(MaxFile):
			return MaxFile.Exceeded(name)
		case errors.Is(err, io.EOF):
			return nil
		case err != nil:
			return badXML(name, err)
		}

		n := len(open)
		switch token := token.(type) {
		case xml.StartElement:
			if n == maxXMLDepth {
				return fault.TooLarge.New(msg.InputTooDeep(Name(name)))
			}
			open = open[:n+1]
			open[n] = Element{Name: token.Name.Local, Text: open[n].Text[:0], attributes: token.Attr}
		case xml.CharData:
			if n > 0 && len(open[n-1].Text) <= int(MaxLine) {
				open[n-1].Text = append(open[n-1].Text, token...)
			}
		case xml.EndElement:
			if err := end(open); err != nil {
				return err
			}
			open = open[:n-1]
		}
	}
	return ctx.Err()
}

func badXML(name string, err error) error {
	syntax, ok := errors.AsType[*xml.SyntaxError](err)
	switch {
	case !ok:
		return Unreadable(name, err)
	case syntax.Msg == "invalid UTF-8":
		return fault.BadInput.New(msg.TableWrongEncoding(Name(name), syntax.Line))
	}
	return fault.BadInput.New(msg.TableBadXML(Name(name), syntax.Line, syntax.Msg))
}
