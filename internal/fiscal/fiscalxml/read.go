package fiscalxml

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"io"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

const (
	maxDocuments = 100_000 // in one file
	maxPacking   = 3       // XML inside XML, inside XML
)

// A reader goes through a file, and the XML that is packed inside it.
type reader struct {
	name      string
	visit     func(*part)
	room      int // bytes that may still be unpacked
	documents int
	covered   bool // the outer text has a document, or a piece of one
}

// read visits each part of the named file. After an error, those that could be read have been visited.
func read(name string, data []byte, visit func(*part)) error {
	if !isXML(data) {
		return notXML(name, data)
	}
	s, err := decode(name, data)
	if err != nil {
		return err
	}
	r := reader{name: name, visit: visit, room: int(input.MaxFile)}
	err = r.read(s, 0)
	if r.documents == 0 && isHTML(s.text) {
		return fault.BadInput.New(msg.XMLHTML(input.Name(name)))
	}
	return err
}

func (r *reader) read(s source, packing int) error {
	root, err := xmldoc.Parse(s.text)
	if err != nil && packing > 0 {
		return refusal(msg.XMLPackedIn(input.Name(r.name)), err)
	}
	if err != nil {
		return refusal(input.Name(r.name), err)
	}
	p := survey(s, root, maxDocuments-r.documents)
	r.documents += len(p.documents)
	if r.documents > maxDocuments {
		return fault.TooLarge.New(msg.XMLTooManyDocuments(input.Name(r.name), maxDocuments))
	}
	// What a reader sees without unpacking could pass for what is packed.
	p.loose = p.loose || r.covered || p.hidesTags()
	r.visit(p)
	r.covered = r.covered || packing == 0 && (p.loose || len(p.documents) > 0)

	var first error
	for _, e := range p.packed {
		err := r.unpack(e, packing+1)
		if isPastLimit(err) {
			return err
		}
		if first == nil {
			first = err
		}
	}
	return first
}

// gzipStart is how gzip's header begins in base64.
const gzipStart = "H4sI"

// isPacked knows XML that travels as an element's text: compressed, as in docZip, or escaped, as in some SOAP.
func isPacked(e xmldoc.Element) bool {
	const shortest = 40
	if !e.IsLeaf() || len(e.Source()) < shortest && e.Name() != "docZip" {
		return false
	}
	text := packedText(e)
	has := func(tag string) bool { return strings.Contains(text, tag) }
	isFiscal := strings.HasPrefix(text, "<") && (has("<inf") || has(":inf") || has("<chNFe>"))
	return isFiscal || e.Name() == "docZip" || strings.HasPrefix(text, gzipStart)
}

func packedText(e xmldoc.Element) string { return strings.TrimLeft(e.Text(), "\ufeff"+xmldoc.Spaces) }

func (r *reader) unpack(e xmldoc.Element, packing int) error {
	if packing > maxPacking {
		return fault.TooLarge.New(msg.XMLPackedTooDeep(input.Name(r.name), maxPacking))
	}
	text := packedText(e)
	if strings.HasPrefix(text, "<") {
		return r.read(source{text: text}, packing)
	}
	data, err := gunzip(text, r.room+1)
	r.room -= len(data)
	if r.room < 0 {
		return input.MaxFile.Exceeded(r.name)
	}
	if err != nil {
		return fault.BadInput.New(msg.XMLBadPacking(input.Name(r.name), keep(e.Name())))
	}
	if !isXML(data) && e.Name() != "docZip" {
		return nil // an attachment, such as a PDF
	}
	s, err := decode(r.name, data)
	if err != nil {
		return err
	}
	return r.read(s, packing)
}

// gunzip returns what it unpacked even with an error, so that broken parts use up the room too.
func gunzip(text string, most int) ([]byte, error) {
	unzipped, err := gzip.NewReader(bytes.NewReader(fromBase64(text)))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(io.LimitReader(unzipped, int64(most)))
}

// fromBase64 returns nil for what is not base64. White space in it means nothing.
func fromBase64(text string) []byte {
	text = strings.ReplaceAll(strings.ReplaceAll(text, " ", ""), "\t", "")
	data, err := base64.StdEncoding.DecodeString(text) // which passes over line breaks
	if err != nil {
		return nil
	}
	return data
}
