package cmd

import (
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// glossaryTerms are in the order in which a newcomer meets them: documents, their life, the parties, the taxes.
const glossaryTerms = `SEFAZ UF NF-e NFC-e NFS-e CT-e DC-e DANFE
	chave série protocolo cStat rejeição denegação inutilização evento CC-e homologação contingência
	CNPJ CPF IE A1
	NCM CFOP ICMS CST PIS/COFINS IBS/CBS`

func (m manual) glossary() (terms []ui.Term) {
	for name := range strings.FieldsSeq(glossaryTerms) {
		terms = append(terms, ui.Term{Name: name, Meaning: m.words.Text(msg.GlossaryTerm(name))})
	}
	return terms
}
