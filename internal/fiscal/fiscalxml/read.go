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
	leeway    xmldoc.Leeway
	visit     func(*part)
	room      int // bytes that may still be unpacked
	documents int
	pasted    bool // the file has stray text
	covered   bool // the outer text has a document, or a piece of one
}

// read visits each part of the named file. After an error, those that could be read have been visited.
func read(name string, data []byte, leeway xmldoc.Leeway, visit func(*part)) error {
	if !IsXML(data) {
		return notXML(name, data)
	}
	r := reader{name: name, leeway: leeway, visit: visit, room: int(input.MaxFile)}
	s, root, err := r.parse(input.Name(name), data)
	if err == nil {
		err = r.read(s, root, packing{})
	}
	switch {
	case r.documents > 0 || isPastLimit(err):
	case isHTML(data):
		return fault.BadInput.New(msg.XMLHTML(input.Name(name)))
	case !startsAsXML(data) && err == nil:
		return notXML(name, data)
	}
	return err
}

// A packing is where a text is packed: how deep, and at which line of the file.
type packing struct{ depth, line int }

func (r *reader) read(s source, root xmldoc.Element, in packing) error {
	p := survey(s, root, maxDocuments-r.documents)
	if r.documents += p.size(); r.documents > maxDocuments {
		return tooManyDocuments(r.name)
	}
	// What a reader sees without unpacking could pass for what is packed.
	p.packedAt, p.loose = in.line, p.loose || r.covered || p.hidesTags()
	r.pasted = r.pasted || s.pasted && in.depth == 0
	p.amidText = r.pasted || s.pasted
	r.visit(p)
	r.covered = r.covered || in.depth == 0 && (p.loose || len(p.documents) > 0 || p.strayHasPieces())

	var first error
	for _, e := range p.packed {
		err := r.unpack(e, packing{in.depth + 1, p.lineOf(e)})
		if isPastLimit(err) {
			return err
		}
		if first == nil {
			first = err
		}
	}
	return first
}

func tooManyDocuments(name string) error {
	return fault.TooLarge.New(msg.XMLTooManyDocuments(input.Name(name), maxDocuments))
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

func (r *reader) unpack(e xmldoc.Element, in packing) error {
	if in.depth > maxPacking {
		return fault.TooLarge.New(msg.XMLPackedTooDeep(input.Name(r.name), maxPacking))
	}
	text, label := packedText(e), msg.XMLPackedIn(input.Name(r.name))
	if strings.HasPrefix(text, "<") {
		root, err := r.leeway.Parse(text)
		if err != nil {
			return refusal(label, err)
		}
		return r.read(source{text: text}, root, in)
	}
	data, err := gunzip(text, r.room+1)
	r.room -= len(data)
	if r.room < 0 {
		return input.MaxFile.Exceeded(r.name)
	}
	if !startsAsXML(data) && e.Name() != "docZip" && (err == nil || isGzipByChance(text)) {
		return nil // an attachment, such as a PDF, or nothing packed at all
	}
	if err != nil {
		return fault.BadInput.New(msg.XMLBadPacking(input.Name(r.name), keep(e.Name())))
	}
	s, root, err := r.parse(label, data)
	if err != nil {
		return err
	}
	return r.read(s, root, in)
}

// isGzipByChance knows the one digest or signature in 17 million that begins with [gzipStart]:
// the rest of its header, the flags, the level and the system, is what no program writes.
func isGzipByChance(text string) bool {
	const flags, level, system, lastSystem, unknownSystem = 3, 8, 9, 19, 255
	header := fromBase64(text)
	return len(header) > system &&
		(header[flags] >= 1<<5 || header[level] > 4 || header[system] > lastSystem && header[system] != unknownSystem)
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
