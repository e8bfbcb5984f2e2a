package keyscan

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A fiscalXML gathers the keys of one XML file, which are judged together at its end.
type fiscalXML struct {
	own       []Entry // documents and events, by their Id
	replies   []Entry // the keys that protocols and replies are about
	cited     []Entry
	protocols []string
	ide       map[string]string // the ide fields of the document being read
}

// readXML checks a file's own keys: the Id of each inf* element, or for a reply that has none, its chNFe and kin.
func (s *Scanner) readXML(ctx context.Context, src source, r io.Reader, decoded bool) error {
	f := fiscalXML{ide: map[string]string{}}
	whole := &io.LimitedReader{R: r, N: int64(input.MaxFile) + 1}
	err := xmlWalk{src.name, decoded, func(open []element) error {
		f.note(open)
		return ctx.Err()
	}}.run(whole)
	if whole.N == 0 {
		return input.MaxFile.Exceeded(src.name)
	}
	if err != nil {
		return err
	}
	for _, e := range f.entries(s.References) {
		e.File = src.name
		if err := s.check(ctx, &e); err != nil {
			return err
		}
	}
	return nil
}

func (f *fiscalXML) note(open []element) {
	e := &open[len(open)-1]
	text := bytes.TrimSpace(e.text)
	if id, isOwn := ownKey(e); isOwn {
		entry := Entry{Place: Place{Row: e.line}, Input: []byte(id)}
		if !f.agreesWithIde(id) {
			entry.Notes = append(entry.Notes, IdeMismatch)
		}
		f.own = append(f.own, entry)
		clear(f.ide)
		return
	}
	if len(open) < 2 || len(text) == 0 {
		return
	}
	switch parent := &open[len(open)-2]; {
	case parent.name == "ide" && len(f.ide) < 100:
		f.ide[e.name] = string(text)
	case !holdsKey(e.name):
	case slices.ContainsFunc(open, isDocument) && parent.name != "infEvento":
		f.cited = append(f.cited, Entry{Place: Place{Row: e.line}, Input: bytes.Clone(text), Reference: true})
	default:
		f.replies = append(f.replies, Entry{Place: Place{Row: e.line}, Input: bytes.Clone(text)})
		if parent.name == "infProt" {
			f.protocols = append(f.protocols, string(text))
		}
	}
}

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
		return rest, len(rest) == chave.Size
	}
	return id, true
}

// holdsKey matches chNFe, refCTe, chave and their kin.
func holdsKey(name string) bool {
	rest := strings.TrimPrefix(strings.TrimPrefix(name, "ch"), "ref")
	return name == "chave" || name == "chaveAcesso" || rest != name && rest != "" && rest[0] >= 'A' && rest[0] <= 'Z'
}

func (f *fiscalXML) agreesWithIde(id string) bool {
	report := chave.Check([]byte(id), 0)
	if !report.Valid() {
		return true // the key's own problem is the news
	}
	key := report.Key.Fields()
	for _, field := range []struct{ names, want string }{
		{"cUF", key.State}, {"mod", key.Model}, {"serie", key.Series}, {"cDV", key.Digit},
		{"nNF nCT nMDF nBP nDC nCFe", key.Number},
	} {
		for name := range strings.FieldsSeq(field.names) {
			if got, ok := f.ide[name]; ok && strings.TrimLeft(got, "0") != strings.TrimLeft(field.want, "0") {
				return false
			}
		}
	}
	// An old key has a 9-digit code, and so no tpEmis.
	code := cmp.Or(f.ide["cNF"], f.ide["cCT"], f.ide["cMDF"], f.ide["cBP"], f.ide["cDC"])
	tpEmis := f.ide["tpEmis"]
	return strings.HasSuffix(report.Key.String()[:chave.Size-1], code) && (tpEmis == "" || len(code) == 9 || tpEmis == key.Emission)
}

// entries lists the keys to check, in the file's order within each kind.
func (f *fiscalXML) entries(withReferences bool) []Entry {
	listed := map[string]bool{}
	add := func(to []Entry, from []Entry) []Entry {
		for _, e := range from {
			if key := plainKey(e.Input); !listed[key] {
				listed[key], to = true, append(to, e)
			}
		}
		return to
	}
	entries := add(nil, f.own)
	if len(entries) == 0 {
		entries = add(nil, f.replies)
	} else if slices.ContainsFunc(f.protocols, func(key string) bool { return !listed[key] }) {
		protocols := map[string]bool{}
		for _, key := range f.protocols {
			protocols[key] = true
		}
		for i, e := range entries {
			if !protocols[plainKey(e.Input)] {
				entries[i].Notes = append(e.Notes, ProtocolMismatch)
			}
		}
	}
	if withReferences {
		entries = add(entries, f.cited)
	}
	return entries
}

func plainKey(text []byte) string { return cmp.Or(chave.Check(text, 0).Key.String(), string(text)) }
