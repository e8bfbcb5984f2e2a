package keyscan

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A fiscalXML gathers the keys of one XML file, which are judged together at its end.
type fiscalXML struct {
	own       []mention // documents and events, by their Id
	protocols []mention // the keys that SEFAZ answered for
	replies   []mention // other keys outside any document
	cited     []mention // other keys inside one

	stated   map[string]string // what the document being read says of itself: its ide fields, or an event's key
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
func (s *Scanner) readXML(ctx context.Context, src source, r io.Reader, decoded bool) error {
	f := fiscalXML{stated: map[string]string{}}
	whole := &io.LimitedReader{R: r, N: int64(input.MaxFile) + 1}
	err := xmlWalk{src.name, decoded, f.note}.run(ctx, whole)
	if whole.N == 0 {
		return input.MaxFile.Exceeded(src.name)
	}
	if err != nil {
		return err
	}
	keys, references := f.keys()
	if !s.References {
		references = nil
	}
	for i, m := range append(keys, references...) {
		e := Entry{Place: Place{File: src.name, Row: m.line}, Input: []byte(m.text), Reference: i >= len(keys)}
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

func (f *fiscalXML) note(open []element) error {
	e := &open[len(open)-1]
	// An inf* with an ide is a document even if it lacks its Id, which is then an empty key.
	if id, isOwn := ownKey(e); isOwn || len(open) == f.document {
		f.own = append(f.own, mention{text: id, line: e.line, event: hasEventID(e), ideDiffers: !agrees(id, f.stated)})
		clear(f.stated)
		f.document = 0
		return nil
	}
	text := bytes.TrimSpace(e.text)
	if len(open) < 2 || len(text) == 0 {
		return nil
	}
	const mostFields = 100
	switch parent := &open[len(open)-2]; {
	case !holdsKey(e.name):
		if isIde(open[:len(open)-1]) && len(f.stated) < mostFields && len(text) <= chave.Size {
			f.stated[e.name], f.document = string(text), len(open)-2
		}
	case parent.name == "infEvento" && isDocument(*parent):
		f.stated["chave"] = string(text)
	case f.document > 0 || slices.ContainsFunc(open, isDocument):
		f.cited = append(f.cited, mention{text: string(text), line: e.line})
	case parent.name == "infProt" || parent.name == "infEvento":
		f.protocols = append(f.protocols, mention{text: string(text), line: e.line})
	default:
		f.replies = append(f.replies, mention{text: string(text), line: e.line})
	}
	return nil
}

// isIde reports whether the last of the open elements is a document's ide.
func isIde(open []element) bool {
	n := len(open)
	return n > 1 && open[n-1].name == "ide" && strings.HasPrefix(open[n-2].name, "inf")
}

func hasEventID(e *element) bool { return strings.HasPrefix(e.attribute("Id"), "ID") }

func isDocument(e element) bool {
	_, isOwn := ownKey(&e)
	return isOwn
}

// ownKey returns the key in an element's Id, if it is the inf* of a document or an event.
func ownKey(e *element) (string, bool) {
	if !strings.HasPrefix(e.name, "inf") {
		return "", false
	}
	id := e.attribute("Id")
	const eventPrefix = len("ID110111")
	switch rest, isID := strings.CutPrefix(id, "ID"); {
	case id == "" || slices.Contains([]string{"infProt", "infInut", "infNFSe", "infDPS", "infPedReg"}, e.name):
		return "", false
	case e.name == "infEvento" && isID && (len(id) == eventPrefix+chave.Size+2 || len(id) == eventPrefix+chave.Size+3):
		return id[eventPrefix : eventPrefix+chave.Size], true
	case e.name == "infEvento" || isID: // a reply's Id is its protocol number, if anything
		if len(rest) != chave.Size {
			return "", false
		}
		return rest, true
	}
	return id, true
}

// holdsKey matches chNFe, refCTe, chave and their kin.
func holdsKey(name string) bool {
	rest := strings.TrimPrefix(strings.TrimPrefix(name, "ch"), "ref")
	return name == "chave" || name == "chaveAcesso" || rest != name && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}

// agrees compares a key with what its document states.
func agrees(id string, stated map[string]string) bool {
	report := chave.Check([]byte(id), 0)
	if !report.Valid() {
		return true // the key's own problem is the news
	}
	key := report.Key.Fields()
	for _, field := range []struct{ names, want string }{
		{"cUF", key.State}, {"mod", key.Model}, {"serie", key.Series}, {"cDV", key.Digit},
		{"nNF nCT nMDF nBP nDC nCFe", key.Number}, {"chave", report.Key.String()},
	} {
		for name := range strings.FieldsSeq(field.names) {
			if got, ok := stated[name]; ok && strings.TrimLeft(got, "0") != strings.TrimLeft(field.want, "0") {
				return false
			}
		}
	}
	if issued := stated["dhEmi"]; issued != "" && !strings.HasPrefix(issued, fmt.Sprintf("%d-%02d", key.Year, key.Month)) {
		return false
	}
	// An old key has a 9-digit code, and so no tpEmis.
	code := cmp.Or(stated["cNF"], stated["cCT"], stated["cMDF"], stated["cBP"], stated["cDC"])
	tpEmis := stated["tpEmis"]
	return strings.HasSuffix(report.Key.String()[:chave.Size-1], code) && (tpEmis == "" || len(code) == 9 || tpEmis == key.Emission)
}

// keys lists each document, and then once each every other key, in the file's order within each kind.
func (f *fiscalXML) keys() (keys, references []mention) {
	listed, answered := map[string]bool{}, map[string]bool{}
	add := func(to, from []mention) []mention {
		for _, m := range from {
			if !listed[m.key()] {
				listed[m.key()], to = true, append(to, m)
			}
		}
		return to
	}
	var events []mention
	for _, m := range f.own {
		if m.event {
			events = append(events, m)
		} else {
			listed[m.key()], keys = true, append(keys, m)
		}
	}
	keys = add(keys, events)

	stray := false
	for _, m := range f.protocols {
		answered[m.key()], stray = true, stray || !listed[m.key()]
	}
	for i, m := range keys {
		// The stray protocol was meant for this key, and so is no document of its own.
		if stray && !answered[m.key()] {
			keys[i].wrongAnswer, f.protocols = true, nil
		}
	}
	keys = add(add(keys, f.protocols), f.replies)
	return keys, add(nil, f.cited)
}

func (m mention) key() string { return cmp.Or(chave.Check([]byte(m.text), 0).Key.String(), m.text) }
