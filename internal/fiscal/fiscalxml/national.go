package fiscalxml

import (
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/xmldoc"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// The national NFS-e and its events. A taxpayer sends a request, and may sign it.
// The tax authority wraps that in the document, and its own signature is the authorization.

const nationalNamespace = "http://www.sped.fazenda.gov.br/nfse"

// isNational also knows a document that has lost its namespace, so that it fails as what it is.
func isNational(e xmldoc.Element) bool {
	return e.Namespace() == nationalNamespace || requestIn(e).Exists()
}

// request returns the taxpayer's part of a national document.
func (d *Document) request() xmldoc.Element { return requestIn(d.signed) }

func requestIn(signed xmldoc.Element) xmldoc.Element {
	return signed.Child("DPS", "pedRegEvento").Child("infDPS", "infPedReg")
}

// nationalEventType reads it from the name of the event's group, such as e101101.
func nationalEventType(request xmldoc.Element) string {
	for e := range request.Children() {
		if code, ok := strings.CutPrefix(e.Name(), "e"); ok && isNumber(code) {
			return code
		}
	}
	return ""
}

// nationalCancelled returns the key of the NFS-e that this one replaces, or that this
// event cancels: on request, by replacement, after a review, or by the city's own act.
func (d *Document) nationalCancelled() string {
	if d.family == invoices {
		return field(d.request().Child("subst"), "chSubstda")
	}
	if slices.Contains([]string{"101101", "105102", "105104", "305101"}, d.eventType()) {
		return d.chave()
	}
	return ""
}

// nationalAgrees compares the Id with the fields that it is made of.
func (d *Document) nationalAgrees() bool {
	if d.family == events {
		return d.chave() != "" && d.eventType() != "" && strings.HasPrefix(d.id, d.layout.IDPrefix+d.chave()+d.eventType())
	}
	key := chave.CheckNFSe([]byte(d.chave()), 0)
	inKey := func(party xmldoc.Element) bool { return sameNumber(field(party, "CNPJ", "CPF"), key.CNPJ+key.CPF) }
	system := field(d.signed, "ambGer")
	return d.id == d.layout.IDPrefix+key.Key && sameNumber(field(d.signed, d.layout.Number), key.Number) &&
		(system == "" || system == key.System) && (inKey(d.signed.Child("emit")) || inKey(d.request().Child("prest")))
}

// judgeNational takes the place of the rules on the key, the signer and the protocol.
// The key that an event names is the authority's word, and only its Id is held to it.
func (r *Result) judgeNational(d *Document) {
	r.Protocol = Absent
	key := chave.CheckNFSe([]byte(r.Chave), 0)
	switch {
	case d.family == invoices && !key.Valid():
		r.object(InvalidKey)
	case !d.nationalAgrees():
		r.object(KeyMismatch)
	}
	// The authority's certificate has no number to go by, but it cannot be the taxpayer's.
	if r.Signer != nil && (taxID{r.Signer.CNPJ, r.Signer.CPF}).sameAs(taxID{key.CNPJ, key.CPF}) {
		r.object(SignerMismatch)
	}
	cStat, standing := d.standing()
	if r.CStat, r.accepted = cStat, standing == Accepted; !r.accepted {
		r.object(NotAuthorized)
	}
}

// nationalStanding takes each cStat that the schema allows to mean that it was issued. An event has none.
func (d *Document) nationalStanding() (string, Standing) {
	cStat := kept(d.signed, "cStat")
	if d.family == events || slices.Contains([]string{"100", "102", "103", "107"}, cStat) {
		return cStat, Accepted
	}
	return cStat, Rejected
}
