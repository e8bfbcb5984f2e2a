package fiscalxml

import (
	"cmp"
	"crypto/x509"
	"slices"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// A taxID is a CNPJ or a CPF.
type taxID struct{ cnpj, cpf string }

// sameAs compares as SEFAZ does: by the first 8 characters of a CNPJ, so that a head office signs for its branches.
func (a taxID) sameAs(b taxID) bool {
	const whole, root = 14, 8
	if len(a.cnpj) == whole && len(b.cnpj) == whole {
		return a.cnpj[:root] == b.cnpj[:root]
	}
	return a.cnpj == "" && b.cnpj == "" && a.cpf != "" && a.cpf == b.cpf
}

// author returns who must sign: a document's issuer, or an event's author.
func (d *Document) author() taxID {
	party := d.signed
	if d.family == invoices {
		party = d.signed.Child("emit")
	}
	if !party.Child("CNPJ", "CPF").Exists() {
		return taxID{}
	}
	return taxID{field(party, "CNPJ"), field(party, "CPF")}
}

func (r *Result) judgeSigner(d *Document, key chave.Fields) {
	if r.Signer == nil {
		return
	}
	signer := taxID{r.Signer.CNPJ, r.Signer.CPF}
	switch {
	case signer.sameAs(d.author()):
	case signer.sameAs(d.provider()),
		d.family == invoices && signsForOthers(r.Signer.Holder, key),
		d.family == events && key.Emission == emissionNFF && d.isByIssuer(key) && isTaxOffice(r.Signer.Holder):
		r.warn(SignedForIssuer)
	default:
		r.object(SignerMismatch)
	}
}

// provider returns the signing provider (PAA) that a document or an event names.
func (d *Document) provider() taxID {
	group := cmp.Or(d.signed.Child("infPAA"), d.signed.Child("detEvento").Child("infPAA"))
	return taxID{cnpj: field(group, "CNPJPAA")}
}

// emissionNFF is the emission type of the tax offices' own app.
const emissionNFF = "3"

// signsForOthers knows who may sign a document that is not their own.
func signsForOthers(signer cert.Holder, key chave.Fields) bool {
	inKey := taxID{cnpj: signer.CNPJ}.sameAs(taxID{cnpj: key.CNPJ})
	switch {
	case key.Model == "99":
		return keyNamesAgent(key) && inKey
	case keyNamesAgent(key):
		return inKey && isTaxOffice(signer)
	}
	return issuedByTaxOffice(key) && isTaxOffice(signer)
}

// keyNamesAgent reports whether the key's CNPJ is not the issuer's, but that of who signs
// in its place: a tax office, or for a DC-e also a marketplace or a carrier.
func keyNamesAgent(key chave.Fields) bool {
	const ownDCe = "2"
	return key.Model == "55" && key.Series >= "890" && key.Series <= "899" || key.Model == "99" && key.Emitter != ownDCe
}

// issuedByTaxOffice knows the series kept for that, and the NFF.
func issuedByTaxOffice(key chave.Fields) bool {
	return key.Model == "55" && key.Series >= "890" && key.Series <= "919" || key.Emission == emissionNFF
}

// isTaxOffice goes by the name, for want of a list of their CNPJs. With no test at
// all, any company could sign as any other by choosing the series.
func isTaxOffice(h cert.Holder) bool {
	words := strings.FieldsFunc(strings.ToUpper(h.Name), func(r rune) bool { return r == ' ' || r == '-' || r == '/' })
	says := func(wanted ...string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return slices.Contains(wanted, word) })
	}
	isTreasury := says("SECRETARIA") && !says("MUNICIPAL") && says("FAZENDA", "FINANCAS", "ECONOMIA", "RECEITA", "TRIBUTACAO")
	return h.CNPJ != "" && (isTreasury || says("SEFAZ", "SEFA", "SEFIN")) && !says("LTDA", "EIRELI", "ME", "EPP", "SA", "S.A.")
}

// A period is when a document was made, as closely as it says. The zero period is unknown.
type period struct{ from, to time.Time }

func (p period) known() bool { return !p.from.IsZero() }

func (p period) within(c *x509.Certificate) bool {
	return !p.known() || !p.to.Before(c.NotBefore) && !p.from.After(c.NotAfter)
}

// made returns the document's own time. A voiding states none, so its reply's is taken.
func (d *Document) made() period {
	switch {
	case d.national:
		return parsePeriod(field(d.signed, "dhProc"))
	case d.family == invoices:
		return parsePeriod(field(d.heading(), "dhEmi", "dEmi"))
	case d.family == events:
		return parsePeriod(field(d.signed, "dhEvento"))
	case len(d.replies) > 0:
		return parsePeriod(field(d.replies[0], "dhRecbto"))
	}
	return period{}
}

// parsePeriod also reads the old layouts, which have no zone or no hour, in Brasília's time.
func parsePeriod(text string) period {
	if at, err := time.Parse(time.RFC3339, text); err == nil {
		return period{at, at}
	}
	if at, err := time.Parse(time.RFC3339, text+"-03:00"); err == nil {
		return period{at, at}
	}
	if day, err := time.Parse(time.RFC3339, text+"T00:00:00-03:00"); err == nil {
		return period{day, day.Add(24*time.Hour - time.Second)}
	}
	return period{}
}
