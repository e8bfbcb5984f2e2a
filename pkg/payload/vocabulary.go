package payload

import (
	"slices"
	"strings"
)

// A Document is a type of fiscal document.
type Document string

// The document types. NFS-e comes only from the Emissao service.
const (
	NFe  Document = "NF-e"
	CTe  Document = "CT-e"
	DCe  Document = "DC-e"
	NFSe Document = "NFS-e"
)

// prefix is how the document's result fields and event names begin: nfe, cte or dce.
func (d Document) prefix() string { return strings.ToLower(strings.ReplaceAll(string(d), "-", "")) }

// A documentType is a document that TF Fiscal issues, with the models that its access keys have.
type documentType struct {
	document Document
	models   []string
}

func documentTypes() []documentType {
	return []documentType{{NFe, []string{"55", "65"}}, {CTe, []string{"57", "67"}}, {DCe, []string{"99"}}}
}

func (d Document) isIssued() bool {
	return slices.ContainsFunc(documentTypes(), func(t documentType) bool { return t.document == d })
}

// documentOfChave reads the model in an access key.
func documentOfChave(chave string) Document {
	for _, t := range documentTypes() {
		if len(chave) == 44 && slices.Contains(t.models, chave[20:22]) {
			return t.document
		}
	}
	return ""
}

// A Status is a document's state, in the vendor's word.
type Status string

// The documented statuses. The names of the states in between are not documented.
const (
	Autorizada         Status = "Autorizada"
	Negada             Status = "Negada"
	Cancelada          Status = "Cancelada"
	CancelamentoNegado Status = "CancelamentoNegado" // the document is still authorized
	Falha              Status = "Falha"
	Denegada           Status = "Denegada"
	Inutilizada        Status = "Inutilizada"
	NaoEncontrada      Status = "NaoEncontrada"
	Desconhecida       Status = "Desconhecida"
)

// Authorized reports whether the document has fiscal value.
func (s Status) Authorized() bool { return s == Autorizada || s == CancelamentoNegado }

// Final reports whether s is a documented status. Treat any other as pending.
func (s Status) Final() bool {
	return s.Authorized() ||
		slices.Contains([]Status{Negada, Cancelada, Falha, Denegada, Inutilizada, NaoEncontrada, Desconhecida}, s)
}

// A Verdict is the result of verifying a third party's NF-e. It outranks the
// status: a rejected invoice can be Autorizada.
type Verdict string

// The documented verdicts. Any other value means that there is none yet.
const (
	Validated       Verdict = "VALIDATED"
	Rejected        Verdict = "REJECTED"
	ValidationError Verdict = "VALIDATION_ERROR" // the check failed; it says nothing about the invoice
)

// An Environment tells a test document from a real one. The field that carries
// it, ambienteEmissao, and its values are inferred, not documented.
type Environment string

// The environments.
const (
	Homologacao Environment = "Homologacao" // a test, with no fiscal value
	Producao    Environment = "Producao"
)

// ParseEnvironment reads either name in any spelling, or SEFAZ's number for it. Any other value is kept.
func ParseEnvironment(text string) Environment {
	switch name := strings.ToLower(text); {
	case name == "2" || strings.HasPrefix(name, "homolog"):
		return Homologacao
	case name == "1" || strings.HasPrefix(name, "produ"):
		return Producao
	}
	return Environment(text)
}
