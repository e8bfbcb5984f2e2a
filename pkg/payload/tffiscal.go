package payload

import (
	"cmp"
	"strings"
)

// resultDocument tells a result by its status field: nfeStatus, cteStatus or dceStatus.
// If it has several, the one with a value counts.
func resultDocument(m members) (found Document) {
	for _, t := range documentTypes() {
		status := m.peek(t.document.prefix() + "Status")
		if plain(status) != "" {
			return t.document
		}
		if status.Exists() {
			found = cmp.Or(found, t.document)
		}
	}
	return found
}

func (p *Payload) readResult(m *members) {
	p.Kind, p.Document = KindResult, resultDocument(*m)
	if Document(m.peek("tipo").Str) == p.Document {
		m.drop("tipo")
	}
	f := p.Document.prefix()
	p.Empresa = m.text("empresaId")
	p.ID = m.text(f + "Id")
	p.Status = Status(m.text(f + "Status"))
	p.Event = resultEvent(p.Document, p.Status)
	p.CStat, p.Reason = splitReason(m.text(f + "MotivoStatus"))
	p.Environment = ParseEnvironment(m.text("ambienteEmissao", f+"AmbienteEmissao"))
	p.PDF = m.text(f+"LinkDanfe", f+"LinkDacte", f+"LinkDace")
	p.XML = m.text(f + "LinkXml")
	p.Number = m.text(f + "Numero")
	p.Series = m.text(f + "Serie")
	p.Chave = m.text(f + "ChaveAcesso")
	p.IssuedAt = m.text(f + "DataEmissao")
	p.AuthorizedAt = m.text(f + "DataAutorizacao")
	p.Protocol = m.text(f + "NumeroProtocolo")
}

func (p *Payload) readEventEnvelope(m *members) {
	p.Kind = KindEvent
	p.Event = m.text("event_type")
	p.EventID = m.text("event_id")
	p.Version = m.text("version")
	p.OccurredAt = m.text("occurred_at")
	m.open("data")

	event, _ := LookupEvent(p.Event)
	if event.Kind == KindVerdict || m.has("data.validationStatus") {
		p.readVerdict(m, "data.")
		return
	}
	// data.invoice_id stays in Extra: it is the platform's id, not the one that was issued.
	p.Chave = m.text("data.chave", "data.chaveAcesso")
	p.Document = cmp.Or(event.Document, documentOfChave(p.Chave))
	p.Protocol = takeProtocol(m, "data.")
	p.EventCode = m.text("data.event_code")
	p.Sequence = m.text("data.n_seq")
}

// readVerdict reads a verification, whose members are named with a prefix inside an envelope.
func (p *Payload) readVerdict(m *members, at string) {
	p.Kind, p.Document = KindVerdict, NFe
	p.Verdict = Verdict(m.text(at + "validationStatus"))
	p.CStat = m.text(at + "cStat")
	p.Reason = m.text(at + "xMotivo")
	p.Finding = m.text(at + "reason")
	p.Errors = takeErrors(m, at+"errors")
	p.readDocumentFacts(m, at)
}

// isStatusReply asks for more than a "status" member, which any JSON may have,
// unless the caller knows that this is the reply to a status query.
func isStatusReply(m members, asked Document) bool {
	status := m.peek("status").Str
	return status != "" && (asked != "" || Status(status).Final() ||
		strings.HasPrefix(status, "Aguardando") || strings.HasPrefix(status, "EmProcesso") ||
		m.has("chaveAcesso", "dataCriacao", "motivoStatus", "ambienteEmissao", "linkDownloadXml"))
}

func (p *Payload) readStatusReply(m *members, asked Document) {
	p.Kind = KindStatus
	var named Document
	switch {
	case Document(m.peek("tipo").Str).isIssued():
		named = Document(m.text("tipo"))
	case m.has("linkDanfe"):
		named = NFe
	}
	p.ID = m.text("id")
	p.Empresa = m.text("empresaId")
	p.CStat, p.Reason = splitReason(m.text("motivoStatus"))
	if p.CStat == "" {
		p.CStat = m.text("cStat")
	}
	if p.Reason == "" {
		p.Reason = m.text("xMotivo")
	}
	p.PDF = m.text("linkDanfe", "linkDacte", "linkDace")
	p.XML = m.text("linkDownloadXml")
	p.readDocumentFacts(m, "")
	p.Document = cmp.Or(asked, documentOfChave(p.Chave), named)
}

// readDocumentFacts reads the members that status replies and verifications share.
func (p *Payload) readDocumentFacts(m *members, at string) {
	p.Status = Status(m.text(at + "status"))
	p.Environment = ParseEnvironment(cmp.Or(m.text(at+"ambienteEmissao"), plain(m.peek(at+"tpAmb"))))
	p.Chave = m.text(at+"chaveAcesso", at+"chave")
	p.Number = m.text(at + "numero")
	p.Series = m.text(at + "serie")
	p.IssuedAt = m.text(at + "dataEmissao")
	p.AuthorizedAt = m.text(at + "dataAutorizacao")
	p.Protocol = takeProtocol(m, at)
}

// takeProtocol reads protocolo, which is a string in some payloads and an object in others.
func takeProtocol(m *members, at string) string {
	m.open(at + "protocolo")
	return m.text(at+"protocolo", at+"protocolo.numero")
}

// splitReason parts "778 - text" into SEFAZ's code and the text. Some reasons are text alone.
func splitReason(reason string) (cStat, text string) {
	code, rest, found := strings.Cut(reason, "-")
	code = strings.TrimSpace(code)
	if !found || len(code) < 3 || len(code) > 4 || strings.Trim(code, "0123456789") != "" ||
		rest != "" && rest[0] >= '0' && rest[0] <= '9' { // a date or a range, not a code
		return "", reason
	}
	return code, strings.TrimSpace(rest)
}
