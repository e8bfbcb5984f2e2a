package keyscan

import (
	"context"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"golang.org/x/net/html/charset"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

const maxDepth = 100

// An element is what a walk knows of one: at its start, its attributes; at its end, its text too.
type element struct {
	name       string
	attributes []xml.Attr
	line       int
	text       []byte
}

func (e *element) attribute(name string) string {
	for _, attribute := range e.attributes {
		if attribute.Name.Local == name {
			return attribute.Value
		}
	}
	return ""
}

// An xmlWalk reads XML in bounded memory, without regard to namespaces.
// encoding/xml neither fetches nor expands the entities that a file declares.
type xmlWalk struct {
	file    string
	decoded bool                       // a byte order mark has settled the encoding, whatever the file declares
	end     func(open []element) error // called with an element last, and its ancestors before it
}

func (w xmlWalk) run(ctx context.Context, r io.Reader) error {
	window := &io.LimitedReader{R: r}
	decoder := xml.NewDecoder(window)
	decoder.CharsetReader = func(label string, r io.Reader) (io.Reader, error) {
		// A declaration that could be read as ASCII is not in UTF-16, though .NET often writes that it is.
		if w.decoded || strings.EqualFold(label, "utf-16") {
			return r, nil
		}
		return charset.NewReaderLabel(label, r)
	}
	open := make([]element, 0, maxDepth)
	for ctx.Err() == nil {
		window.N = int64(input.MaxLine) + 8<<10 // and what the decoder reads ahead
		token, err := decoder.Token()
		line, _ := decoder.InputPos()
		if window.N == 0 {
			return input.LongLine(w.file, line)
		}
		switch token := token.(type) {
		case xml.StartElement:
			if len(open) == maxDepth {
				return fault.TooLarge.New(msg.InputTooDeep(input.Name(w.file)))
			}
			open = open[:len(open)+1]
			last := &open[len(open)-1]
			*last = element{token.Name.Local, token.Attr, line, last.text[:0]}
		case xml.CharData:
			if n := len(open); n > 0 && len(open[n-1].text) <= int(input.MaxLine) {
				open[n-1].text = append(open[n-1].text, token...)
			}
		case xml.EndElement:
			err, open = w.end(open), open[:len(open)-1]
		}
		if syntax, ok := errors.AsType[*xml.SyntaxError](err); ok {
			return fault.BadInput.New(msg.KeysBadXML(syntax.Msg, input.Name(w.file), syntax.Line))
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}
