package fiscalxml

import (
	"bytes"
	"errors"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// ErrCutShort is wrapped by the error of XML that is still open at its end.
var ErrCutShort = errors.New("fiscalxml: the XML is cut short")

// refusal words why a text could not be parsed.
func refusal(file msg.Message, err error) error {
	flaw, ok := errors.AsType[*xmldoc.Error](err)
	if !ok {
		return err
	}
	switch flaw.Flaw {
	case xmldoc.Truncated:
		return fault.BadInput.New(msg.XMLTruncated(file)).Wrapping(ErrCutShort)
	case xmldoc.Doctype:
		return fault.BadInput.New(msg.XMLDoctype(file))
	case xmldoc.TooDeep:
		return fault.TooLarge.New(msg.InputTooDeep(file))
	case xmldoc.TooManyElements:
		return fault.TooLarge.New(msg.XMLTooManyElements(file, xmldoc.MaxElements))
	case xmldoc.TooManyAttributes:
		return fault.TooLarge.New(msg.XMLTooManyAttributes(file, xmldoc.MaxAttributes, xmldoc.MaxAbove>>10))
	}
	return fault.BadInput.New(msg.XMLMalformed(file, flaw.Line))
}

func isPastLimit(err error) bool { return err != nil && fault.From(err).Code == fault.TooLarge }

// notXML says what a file is instead.
func notXML(name string, data []byte) error {
	if len(bytes.TrimSpace(input.Decode(data))) == 0 {
		return fault.NoInput.New(msg.InputEmpty(input.Name(name)))
	}
	return fault.BadInput.New(msg.XMLNotXML(input.Name(name)))
}

// isHTML is asked only of a file that gave no document, since a wrapper may start as a page does.
func isHTML(data []byte) bool {
	const sniffed = 512
	text, _ := narrow(data[:min(len(data), sniffed)])
	head := strings.TrimSpace(text)
	return !strings.HasPrefix(head, "<!--") && strings.HasPrefix(http.DetectContentType([]byte(head)), "text/html")
}

func noDocument(name string) error { return fault.NoInput.New(msg.XMLNoDocument(input.Name(name))) }
