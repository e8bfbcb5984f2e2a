package fiscalxml

import (
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// validKey returns the zero Key for anything but a valid key's 44 characters, as they are.
func validKey(text string) chave.Key {
	key, err := chave.Parse(text)
	if err != nil || key.String() != text {
		return chave.Key{}
	}
	return key
}

func (r *Result) judgeKey(d *Document, key chave.Key) {
	var agrees bool
	switch {
	case d.family == voidings:
		agrees = d.voidingAgrees()
	case key.IsZero():
		r.object(InvalidKey)
		return
	case d.family == events:
		agrees = d.eventAgrees(key)
	default:
		agrees = d.invoiceAgrees(key)
	}
	if !agrees {
		r.object(KeyMismatch)
	}
}

func (d *Document) invoiceAgrees(key chave.Key) bool {
	fields := key.Fields()
	hasIssuer := d.author() != taxID{} || keyNamesAgent(fields)
	return d.id == d.layout.IDPrefix+key.String() && d.layout.HasModel(fields.Model) && hasIssuer && !d.contradicts(fields)
}

// contradicts compares a key with what its invoice states. A field that is missing contradicts nothing.
func (d *Document) contradicts(want chave.Fields) bool {
	ide := d.heading()
	// Until about 2011 the code had 9 digits, and the key no tpEmis.
	if code := field(ide, d.layout.Code); len(code) == 9 {
		want.Code, want.Emission = want.Emission+want.Code, field(ide, "tpEmis")
	}
	stated := []struct{ name, want string }{
		{"cUF", want.State}, {"mod", want.Model}, {"serie", want.Series}, {d.layout.Number, want.Number},
		{"tpEmis", want.Emission}, {d.layout.Code, want.Code}, {"cDV", want.Digit},
	}
	for e := range ide.Children() {
		for _, s := range stated {
			if e.Name() == s.name && !sameNumber(strings.TrimSpace(e.Text()), s.want) {
				return true
			}
		}
	}
	issued := strings.Replace(field(ide, "dhEmi", "dEmi"), "-", "", 1) // as a CF-e writes it
	if issued != "" && !strings.HasPrefix(issued, fmt.Sprintf("%d%02d", want.Year, want.Month)) {
		return true
	}
	issuer := d.author()
	return issuer != taxID{} && !keyNamesAgent(want) && !sameNumber(issuer.cnpj+issuer.cpf, want.CNPJ+want.CPF)
}

// eventAgrees compares the Id with the type, the key and the sequence that it is made of.
func (d *Document) eventAgrees(key chave.Key) bool {
	eventType, fields := field(d.signed, "tpEvento"), key.Fields()
	sequence, ok := strings.CutPrefix(d.id, d.layout.IDPrefix+eventType+key.String())
	if !ok || !sameNumber(sequence, field(d.signed, "nSeqEvento")) {
		return false
	}
	// Anyone may be the author of an event, but not of one that amends the document.
	amends := eventType == doctype.Correction || eventType == doctype.Cancellation || eventType == doctype.Replacement
	return !amends || d.isByIssuer(fields) || eventType == doctype.Replacement && fields.Model == "58" && d.isByThirdParty()
}

func (d *Document) isByIssuer(key chave.Fields) bool {
	return d.author().sameAs(taxID{key.CNPJ, key.CPF})
}

// isByThirdParty knows the closing of an MDF-e that the vehicle's owner sends.
func (d *Document) isByThirdParty() bool {
	return field(d.signed.Child("detEvento").Child("evEncMDFe"), "indEncPorTerceiro") == "1"
}

// voidingFields say which numbers are voided. A reply repeats them.
var voidingFields = []string{"cUF", "ano", "CNPJ", "CPF", "mod", "serie", "nNFIni", "nNFFin", "nCTIni", "nCTFin"}

// voidingAgrees compares the Id with the fields that it is made of. That of a CT-e leaves out the year.
func (d *Document) voidingAgrees() bool {
	padded := func(width int, names ...string) string { return fmt.Sprintf("%0*s", width, field(d.signed, names...)) }
	head := d.layout.IDPrefix + padded(2, "cUF")
	tail := padded(14, "CNPJ", "CPF") + padded(2, "mod") + padded(3, "serie") +
		padded(9, "nNFIni", "nCTIni") + padded(9, "nNFFin", "nCTFin")
	return d.id == head+padded(2, "ano")+tail || d.id == head+tail
}

func sameNumber(a, b string) bool { return plainNumber(a) == plainNumber(b) }

func isNumber(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

func plainNumber(text string) string { return strings.TrimLeft(text, "0") }
