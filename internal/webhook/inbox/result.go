package inbox

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A Result is what one of TF Fiscal's events tells of a document. What is not known is empty.
type Result struct {
	Event               string
	Empresa, DocumentID string
	Chave, CStat        string
}

// Has reports whether an accepted event tells a result, whichever secret signed it.
func (s *Store) Has(ctx context.Context, want Result) (bool, error) {
	for _, f := range []Filter{{Chave: want.Chave}, {DocumentID: want.DocumentID}} {
		if !f.isLookup() {
			continue
		}
		f.Scheme, f.Event, f.WithBodies = sign.TFFiscal, want.Event, true
		for r, err := range s.List(ctx, f) {
			if err != nil || want.toldBy(r) {
				return err == nil, err
			}
		}
	}
	return false, nil
}

// toldBy goes by the key, or else by the company and the id. An id alone proves nothing: each
// company has its own, and one may be denied twice, or be used in a test and again for real.
func (want Result) toldBy(r Record) bool {
	p, _ := payload.Parse(r.Body) // a body that is not JSON names no document
	named := same(p.Chave, want.Chave) || same(p.Empresa, want.Empresa) && same(p.ID, want.DocumentID)
	return named && agree(p.Chave, want.Chave) && agree(p.Empresa, want.Empresa) &&
		agree(p.ID, want.DocumentID) && agree(p.CStat, want.CStat)
}

func same(a, b string) bool { return a != "" && a == b }

// agree is true unless both have a value, and the values differ.
func agree(a, b string) bool { return a == "" || b == "" || a == b }
