package fiscalxml

import (
	"cmp"
	"crypto/x509"
	"maps"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Verifier is the question that is asked of documents. The zero Verifier asks
// only whether each is intact, and whether an input speaks against it.
type Verifier struct {
	Authorities  *cert.Authorities // nil leaves the chain unchecked
	NeedChain    bool              // a chain that is unchecked is a problem
	NeedProtocol bool              // so is a protocol that no input has
	Production   bool              // so is a test document
	Recipients   []string          // if any, the CNPJs and CPFs that a document may be addressed to
	Recover      bool              // fill in [Result.Recovered]
}

// A judge is a Verifier at work. It is safe for concurrent use.
type judge struct {
	Verifier
	*credentials
}

func newJudge(v Verifier) judge { return judge{v, &credentials{authorities: v.Authorities}} }

// file judges each document by its own file alone, and shows it to visit.
// It also returns what those and their replies say of documents that may be elsewhere.
func (j judge) file(name string, data []byte, visit func(*Document)) (f File, said []Answer) {
	f.Name = name
	if !IsXML(data) {
		if f.Answers, f.Err = statusesIn(name, data); len(f.Answers) > 0 {
			return f, nil
		}
	}
	f.Err = read(name, data, xmldoc.Leeway{}, func(p *part) {
		results := j.part(p)
		for i, d := range p.documents {
			results[i].File = name
			said = append(said, d.says(&results[i])...)
			visit(d)
		}
		f.Results, f.Answers = append(f.Results, results...), p.appendUnpaired(f.Answers)
		f.Unsupported = cmp.Or(f.Unsupported, p.unsupported)
	})
	return f, said
}

func (j judge) part(p *part) []Result {
	type place struct {
		holder   xmldoc.Element
		national bool
	}
	results, seals := make([]Result, len(p.documents)), map[place]*seal{}
	ids, crowded := p.countIDs(), p.isCrowded()
	for i, d := range p.documents {
		// Documents may share a holder. A seal is large, so it is kept only until its holder ends.
		maps.DeleteFunc(seals, func(at place, _ *seal) bool { return !at.holder.Contains(d.signed) })
		at := place{d.holder, d.national}
		if seals[at] == nil {
			seals[at] = j.sealIn(d.holder, d.national)
		}
		r, s := &results[i], seals[at]
		// A repair copies the envelope, and in a crowded file each may be the whole file.
		j.judgeSignature(r, d, s, !crowded)
		if ids[d.id] > 1 {
			r.object(DuplicateID)
		}
		if crowded || p.loose || d.nests || d.hasStray(s.element) {
			r.object(UnsignedTwin)
		}
		if p.amidText {
			r.warn(StrayText)
		}
		j.judgeContent(r, d, s)
	}
	p.recoverOnce(results)

	// In a batch, a forged document has its own line. Anywhere else, it may be meant to pass for a signed one.
	if slices.ContainsFunc(results, func(r Result) bool { return !r.Proven() }) && !p.isBatch() {
		for i := range results {
			if results[i].Proven() {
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

func (j judge) judgeSignature(r *Result, d *Document, s *seal, mayRepair bool) {
	r.Signature = Invalid
	switch verifies, problem := j.check(d, s); {
	case !s.element.Exists():
		r.Signature = Missing
	case problem != "":
		r.object(problem)
	case verifies && len(d.decoding.flaws) == 0:
		r.Signature = Valid
	case mayRepair:
		j.explain(r, d)
	}
	if r.Proven() {
		copy(r.Digest[:], s.digest)
	} else {
		copy(r.Digest[:], s.method.digest(d.signed))
	}
}

func (j judge) explain(r *Result, d *Document) {
	// The search may copy the document a hundred times, and SEFAZ takes none of this size.
	if len(d.envelope.Source()) > int(input.MaxBody) {
		r.warn(SearchCutShort)
		return
	}
	causes, recovered := j.repair(d)
	r.Causes = causes
	if j.Recover {
		r.Recovered = recovered
	}
	if len(causes) == 0 && d.decoding.guessed {
		r.warn(NotUTF8)
	}
}

func (j judge) judgeContent(r *Result, d *Document, s *seal) {
	r.Identity, r.family, r.National = d.identity(), d.family, d.national
	if s.certificate != nil {
		r.Signer = s.certificate.signer
	}
	if d.national {
		r.judgeNational(d)
	} else {
		key := validKey(r.Chave)
		r.judgeKey(d, key)
		r.judgeSigner(d, key.Fields())
	}
	if s.certificate != nil {
		r.judgeDates(d, s.certificate.Certificate)
	}
	j.judgeChain(r, d, s.certificate)
	if !d.national {
		r.judgeProtocol(d, s)
	}
	if r.Environment == payload.Homologacao {
		r.warn(TestDocument)
	}
	if j.Production && r.Environment != payload.Producao {
		r.object(NotProduction)
	}
	if len(j.Recipients) > 0 && d.family == invoices && !d.isAddressedTo(j.Recipients) {
		r.object(OtherRecipient)
	}
	if strings.Contains(d.signed.Source(), "<!--") {
		r.warn(UnsignedComment)
	}
}

func (r *Result) judgeDates(d *Document, c *x509.Certificate) {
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

func (j judge) judgeChain(r *Result, d *Document, c *credential) {
	r.Chain = Unchecked
	switch {
	case r.Signature == Missing:
	case j.Authorities == nil:
		if j.NeedChain {
			r.object(UncheckedChain)
		}
	case c.isTrusted(d):
		r.Chain = Trusted
	default:
		r.Chain = Untrusted
		r.object(UntrustedChain)
	}
}
