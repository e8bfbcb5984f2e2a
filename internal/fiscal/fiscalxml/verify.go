package fiscalxml

import (
	"crypto/x509"
	"maps"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Verifier judges files. It is safe for concurrent use.
type Verifier struct {
	Authorities *Authorities // nil leaves the chain unchecked
	Production  bool         // a test document is a problem
	Recover     bool         // fill in [Result.Recovered]
}

// A File is what one file holds. It may have both results and an error, if only part of it could be read.
type File struct {
	Name      string
	Results   []Result
	Cancelled []string // the keys that it says are cancelled
	Err       error
}

// Verify judges each document in the named file, by that file alone: a [Run] applies the cancellations.
func (v Verifier) Verify(name string, data []byte) File {
	f := File{Name: name}
	f.Err = read(name, data, func(p *part) {
		for _, r := range v.judgePart(p) {
			r.File = name
			f.Results = append(f.Results, r)
		}
		f.Cancelled = append(f.Cancelled, p.cancellations()...)
	})
	return f
}

func (p *part) cancellations() []string {
	keys := p.cancelled
	for _, d := range p.documents {
		if d.cancels() {
			keys = append(keys, keep(d.chave()))
		}
	}
	return keys
}

func (v Verifier) judgePart(p *part) []Result {
	results := make([]Result, len(p.documents))
	seals := map[xmldoc.Element]*seal{}
	ids, crowded := p.countIDs(), p.isCrowded()
	for i, d := range p.documents {
		// Documents may share a holder. A seal is large, so it is kept only until its holder ends.
		maps.DeleteFunc(seals, func(holder xmldoc.Element, _ *seal) bool { return !holder.Contains(d.signed) })
		if seals[d.holder] == nil {
			seals[d.holder] = sealIn(d.holder)
		}
		r, s := &results[i], seals[d.holder]
		r.judgeSignature(p, d, s)
		if ids[d.id] > 1 {
			r.object(DuplicateID)
		}
		if crowded || p.loose || d.nests || d.hasStray(s.element) {
			r.object(UnsignedTwin)
		}
		// A repair copies the envelope, and in a crowded file each may be the whole file.
		if r.Signature == Invalid && s.flaw == "" && s.refersTo(d) && !crowded {
			v.explain(r, p, d)
		}
		v.judgeContent(r, d, s)
	}
	p.recoverOnce(results)

	// In a batch, a forged document has its own line. Anywhere else, it may be meant to pass for a signed one.
	if slices.ContainsFunc(results, Result.unproven) && !p.isBatch() {
		for i := range results {
			if !results[i].unproven() {
				results[i].object(UnsignedTwin)
			}
		}
	}
	return results
}

// recoverOnce leaves out the events that are recovered with the document that they are appended to.
func (p *part) recoverOnce(results []Result) {
	var written xmldoc.Element
	for i, d := range p.documents {
		if written.Contains(d.signed) {
			results[i].Recovered = ""
		} else if results[i].Recovered != "" {
			written = d.envelope
		}
	}
}

func (r Result) unproven() bool { return r.Signature != Valid && len(r.Causes) == 0 }

func (r *Result) judgeSignature(p *part, d *document, s *seal) {
	r.Signature = Invalid
	switch {
	case !s.element.Exists():
		r.Signature = Missing
	case s.flaw != "":
		r.object(s.flaw)
	case !s.refersTo(d):
		r.object(WrongReference)
	case s.covers(d) && len(p.flaws) == 0:
		r.Signature = Valid
	}
}

func (v Verifier) explain(r *Result, p *part, d *document) {
	// The search may copy the document a hundred times, and SEFAZ takes none of this size.
	if len(d.envelope.Source()) > int(input.MaxBody) {
		r.warn(SearchCutShort)
		return
	}
	causes, recovered := repair(p, d)
	r.Causes = causes
	if v.Recover {
		r.Recovered = recovered
	}
	if len(causes) == 0 && p.guessed {
		r.warn(NotUTF8)
	}
}

func (v Verifier) judgeContent(r *Result, d *document, s *seal) {
	r.Identity = d.identity()
	key := validKey(r.Chave)
	r.judgeKey(d, key)
	if s.certificate != nil {
		r.judgeSigner(d, key.Fields(), s.certificate)
		r.judgeDates(d, s.certificate)
	}
	v.judgeChain(r, d, s.certificate)
	r.judgeProtocol(d, s)
	if r.Environment == payload.Homologacao {
		r.warn(TestDocument)
	}
	if v.Production && r.Environment != payload.Producao {
		r.object(NotProduction)
	}
	if strings.Contains(d.signed.Source(), "<!--") {
		r.warn(UnsignedComment)
	}
}

func (r *Result) judgeDates(d *document, c *x509.Certificate) {
	when := d.made()
	switch {
	case !when.within(c):
		r.object(CertificateDates)
	case when.known():
	case d.family == voidings:
		r.warn(DatesUnchecked)
	default:
		r.object(Undated)
	}
}

func (v Verifier) judgeChain(r *Result, d *document, c *x509.Certificate) {
	switch {
	case v.Authorities == nil || r.Signature == Missing:
		r.Chain = Unchecked
	case c != nil && v.Authorities.vouchFor(c, d.made()):
		r.Chain = Trusted
	default:
		r.Chain = Untrusted
		r.object(UntrustedChain)
	}
}
