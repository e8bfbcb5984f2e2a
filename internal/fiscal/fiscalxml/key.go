package fiscalxml

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// chave returns the key as the signed element states it, valid or not.
func (d *document) chave() string {
	switch d.family {
	case invoices:
		return strings.TrimPrefix(d.id, d.idPrefix)
	case events:
		return field(d.signed, keyNames...)
	}
	return ""
}

// validKey returns the zero Key for anything but a valid key's 44 characters, as they are.
func validKey(text string) chave.Key {
	key, err := chave.Parse(text)
	if err != nil || key.String() != text {
		return chave.Key{}
	}
	return key
}

func (d *document) tpAmb() string {
	if d.family == invoices {
		return field(d.signed.Child("ide"), "tpAmb")
	}
	return field(d.signed, "tpAmb")
}

func (d *document) identity() Identity {
	id := Identity{Document: d.name, Chave: keep(d.chave()), EventType: kept(d.signed, "tpEvento")}
	if key := validKey(id.Chave).Fields(); key.Model != "" && strings.Contains(d.models, key.Model) {
		id.Document = key.Document
	}
	switch d.tpAmb() {
	case "1":
		id.Environment = payload.Producao
	case "2":
		id.Environment = payload.Homologacao
	}
	return id
}

func (r *Result) judgeKey(d *document, key chave.Key) {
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

func (d *document) invoiceAgrees(key chave.Key) bool {
	want, ide := key.Fields(), d.signed.Child("ide")
	// Until about 2011 the code had 9 digits, and the key no tpEmis.
	if code := field(ide, d.code); len(code) == 9 {
		want.Code, want.Emission = want.Emission+want.Code, field(ide, "tpEmis")
	}
	stated := []struct{ name, want string }{
		{"cUF", want.State}, {"mod", want.Model}, {"serie", want.Series}, {d.number, want.Number},
		{"tpEmis", want.Emission}, {d.code, want.Code}, {"cDV", want.Digit},
	}
	for e := range ide.Children() {
		for _, s := range stated {
			if e.Name() == s.name && !sameNumber(strings.TrimSpace(e.Text()), s.want) {
				return false
			}
		}
	}
	issued := field(ide, "dhEmi", "dEmi")
	if issued != "" && !strings.HasPrefix(issued, fmt.Sprintf("%d-%02d", want.Year, want.Month)) {
		return false
	}
	isIssuer := sameNumber(cmp.Or(d.author().cnpj, d.author().cpf), cmp.Or(want.CNPJ, want.CPF))
	return d.id == d.idPrefix+key.String() && strings.Contains(d.models, want.Model) && (isIssuer || keyNamesAgent(want))
}

// eventAgrees compares the Id with the type, the key and the sequence that it is made of.
func (d *document) eventAgrees(key chave.Key) bool {
	eventType, fields := field(d.signed, "tpEvento"), key.Fields()
	sequence, ok := strings.CutPrefix(d.id, d.idPrefix+eventType+key.String())
	if !ok || !sameNumber(sequence, field(d.signed, "nSeqEvento")) {
		return false
	}
	// Anyone may be the author of an event, but not of one that amends the document.
	amends := eventType == correction || eventType == cancellation || eventType == replacement
	return !amends || d.author().sameAs(taxID{fields.CNPJ, fields.CPF})
}

// voidingFields say which numbers are voided. A reply repeats them.
var voidingFields = []string{"cUF", "ano", "CNPJ", "CPF", "mod", "serie", "nNFIni", "nNFFin", "nCTIni", "nCTFin"}

// voidingAgrees compares the Id with the fields that it is made of. That of a CT-e leaves out the year.
func (d *document) voidingAgrees() bool {
	padded := func(width int, names ...string) string { return fmt.Sprintf("%0*s", width, field(d.signed, names...)) }
	head := d.idPrefix + padded(2, "cUF")
	tail := padded(14, "CNPJ", "CPF") + padded(2, "mod") + padded(3, "serie") +
		padded(9, "nNFIni", "nCTIni") + padded(9, "nNFFin", "nCTFin")
	return d.id == head+padded(2, "ano")+tail || d.id == head+tail
}

func sameNumber(a, b string) bool { return plainNumber(a) == plainNumber(b) }

func plainNumber(text string) string { return strings.TrimLeft(text, "0") }
