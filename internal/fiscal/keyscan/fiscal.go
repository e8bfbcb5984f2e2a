package keyscan

import (
	"bytes"
	"cmp"
	"compress/gzip"
	"context"
	"encoding/base64"
	"io"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A fiscalXML gathers the keys of one XML file, which are judged together at its end.
type fiscalXML struct {
	file      string
	strays    *strays
	allowance int64 // what its packed documents may still expand to
	packedAt  int   // the line of the packed document being read

	own       []mention // documents and events, by their Id
	protocols []mention // the keys that SEFAZ answered for
	replies   []mention // other keys outside any document
	cited     []mention // other keys inside one

	stated   map[string]string // what the document being read says of itself: its ide fields and issuer, or an event's key
	document int               // the depth of the element whose ide that is
}

// A mention is a key where it stands in the file.
type mention struct {
	text        string
	line        int
	event       bool
	ideDiffers  bool
	wrongAnswer bool
}

// readXML checks a file's own keys: the Id of each inf* element, or for a reply that has none, its chNFe and kin.
func (s *Scanner) readXML(ctx context.Context, file string, text *input.Stream) error {
	f := fiscalXML{file: file, strays: &s.strays, stated: map[string]string{}, allowance: int64(input.MaxFile)}
	err := text.WalkXML(ctx, file, func(open []input.Element) error {
		if e := &open[len(open)-1]; e.Name == "docZip" {
			return f.unpack(ctx, e)
		}
		f.note(open)
		return nil
	})
	if err != nil {
		return err
	}
	keys, references := f.keys()
	if !s.References {
		references = nil
	}
	for i, m := range append(keys, references...) {
		e := Entry{Place: Place{File: file, Row: m.line}, Input: []byte(m.text), Reference: i >= len(keys)}
		if m.ideDiffers {
			e.Notes = append(e.Notes, IdeMismatch)
		}
		if m.wrongAnswer {
			e.Notes = append(e.Notes, ProtocolMismatch)
		}
		if err := s.check(ctx, &e); err != nil {
			return err
		}
	}
	return nil
}

// unpack reads a document that a distribution reply carries gzipped, in base64.
func (f *fiscalXML) unpack(ctx context.Context, e *input.Element) error {
	name := f.file + ":" + strconv.Itoa(e.Line) + "/docZip"
	encoded := bytes.Join(bytes.Fields(e.Text), nil)
	content, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, bytes.NewReader(encoded)))
	if err != nil {
		return input.Unreadable(name, err)
	}
	f.packedAt = e.Line
	defer func() { f.packedAt = 0 }()
	limited := &io.LimitedReader{R: content, N: f.allowance}
	err = input.NewStream(limited).WalkXML(ctx, name, func(open []input.Element) error {
		f.note(open)
		return nil
	})
	f.allowance = limited.N
	if f.allowance == 0 {
		return input.MaxFile.Exceeded(f.file)
	}
	return err
}

func (f *fiscalXML) lineOf(e *input.Element) int { return cmp.Or(f.packedAt, e.Line) }

func (f *fiscalXML) note(open []input.Element) {
	e := &open[len(open)-1]
	// An inf* with an ide is a document even if it lacks its Id, which is then an empty key.
	if id, isOwn := ownKey(e); isOwn || len(open) == f.document {
		f.own = append(f.own, mention{text: id, line: f.lineOf(e), event: hasEventID(e), ideDiffers: !agrees(id, f.stated)})
		clear(f.stated)
		f.document = 0
		return
	}
	text := bytes.TrimSpace(e.Text)
	if len(open) < 2 || len(text) == 0 {
		return
	}
	if !isKeyElement(e.Name) {
		f.noteField(open, text)
		if len(text) >= startSize && f.document == 0 && !slices.ContainsFunc(open, isDocument) {
			f.strays.look(string(text), f.lineOf(e))
		}
		return
	}
	found := mention{text: string(text), line: f.lineOf(e)}
	parent := &open[len(open)-2]
	switch {
	case parent.Name == "infEvento" && isDocument(*parent):
		f.stated["chave"] = found.text
	case f.document > 0 || slices.ContainsFunc(open, isDocument):
		f.cited = append(f.cited, found)
	case parent.Name == "infProt" || parent.Name == "infEvento":
		f.protocols = append(f.protocols, found)
	default:
		f.replies = append(f.replies, found)
	}
}

// noteField keeps what a document says of itself.
func (f *fiscalXML) noteField(open []input.Element, text []byte) {
	const mostFields = 100
	n := len(open)
	name := open[n-1].Name
	switch {
	case len(text) > chave.Size:
	case isIde(open[:n-1]) && len(f.stated) < mostFields:
		f.stated[name] = string(text)
		f.document = n - 2
	case (name == "CNPJ" || name == "CPF") && open[n-2].Name == "emit" && n > 2 && isDocument(open[n-3]):
		f.stated["emit"] = string(text)
	}
}

// keys lists each document, and then once each every other key, in the file's order within each kind.
func (f *fiscalXML) keys() (keys, references []mention) {
	listed, answered := map[string]bool{}, map[string]bool{}
	add := func(to, from []mention) []mention {
		for _, m := range from {
			if !listed[m.key()] {
				listed[m.key()] = true
				to = append(to, m)
			}
		}
		return to
	}
	var events []mention
	for _, m := range f.own {
		if m.event {
			events = append(events, m)
		} else {
			listed[m.key()] = true
			keys = append(keys, m)
		}
	}
	keys = add(keys, events)

	stray := false
	for _, m := range f.protocols {
		answered[m.key()] = true
		stray = stray || !listed[m.key()]
	}
	for i, m := range keys {
		// The stray protocol was meant for this key, and so is no document of its own.
		if stray && !answered[m.key()] {
			keys[i].wrongAnswer = true
			f.protocols = nil
		}
	}
	keys = add(add(keys, f.protocols), f.replies)
	return keys, add(nil, f.cited)
}

func (m mention) key() string { return cmp.Or(verdictOn([]byte(m.text), 0).Chave(), m.text) }
