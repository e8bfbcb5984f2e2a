package fiscalview

import (
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type xmlResultRecord struct {
	OK          bool                `json:"ok"`
	File        string              `json:"file"`
	Document    string              `json:"document"`
	Chave       string              `json:"chave,omitempty"`
	EventType   string              `json:"event_type,omitempty"`
	Signature   fiscalxml.Signature `json:"signature"`
	Causes      []fiscalxml.Cause   `json:"causes"`
	Problems    []fiscalxml.Problem `json:"problems"`
	Warnings    []fiscalxml.Warning `json:"warnings"`
	Signer      *signerRecord       `json:"signer,omitempty"`
	Chain       fiscalxml.Chain     `json:"chain"`
	Protocol    fiscalxml.Protocol  `json:"protocol"`
	CStat       string              `json:"cstat,omitempty"`
	Environment payload.Environment `json:"environment,omitempty"`
	Alerts      []alertRecord       `json:"alerts,omitempty"`
	ListDate    string              `json:"list_date,omitempty"`
}

type signerRecord struct {
	Name      string    `json:"name"`
	CNPJ      string    `json:"cnpj,omitempty"`
	CPF       string    `json:"cpf,omitempty"`
	Authority string    `json:"authority"`
	ValidFrom time.Time `json:"valid_from"`
	ExpiresAt time.Time `json:"expires_at"`
}

func xmlResultRecordOf(r *fiscalxml.Result, v fiscalxml.Verifier) xmlResultRecord {
	out := xmlResultRecord{
		OK: r.OK(), File: r.File, Document: r.Document, Chave: r.Chave, EventType: r.EventType,
		Signature: r.Signature, Chain: r.Chain, Protocol: r.Protocol, CStat: r.CStat, Environment: r.Environment,
		Causes:   append([]fiscalxml.Cause{}, r.Causes...),
		Problems: append([]fiscalxml.Problem{}, r.Problems...),
		Warnings: append([]fiscalxml.Warning{}, r.Warnings...),
		Alerts:   alertRecords(r.Alerts),
	}
	if r.Chain == fiscalxml.Untrusted {
		out.ListDate = listDate(v)
	}
	if s := r.Signer; s != nil {
		out.Signer = &signerRecord{
			Name: s.Name, CNPJ: s.CNPJ, CPF: s.CPF, Authority: s.Authority,
			ValidFrom: s.NotBefore.UTC(), ExpiresAt: s.NotAfter.UTC(),
		}
	}
	return out
}

// XMLRows are the columns of xml verify.
func XMLRows() ui.Columns { return ui.ColumnsOf(xmlResultRecord{}, ui.FileFailure{}) }

// XMLLine prints the verdict on one document of many.
func (p Printer) XMLLine(r *fiscalxml.Result, v fiscalxml.Verifier) {
	if p.ForScripts() {
		p.Record(xmlResultRecordOf(r, v))
		return
	}
	c := ui.Card{Tone: ui.ToneOf(r.OK())}
	c.Title = ui.Spaced(p.Place(r.File, 0), locale.Printable(r.Chave), p.T(xmlHeadline(r)))
	p.addXMLFindings(&c, r, v)
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

// XMLCard prints the verdict on a lone document, with what was and was not proven.
func (p Printer) XMLCard(r *fiscalxml.Result, v fiscalxml.Verifier) {
	if p.Record(xmlResultRecordOf(r, v)) {
		return
	}
	c := ui.Card{Tone: ui.ToneOf(r.OK()), Title: p.T(xmlHeadline(r))}
	p.addXMLIdentity(&c, r.Identity)
	c.AddToned(p.T(msg.XMLLabelSignature()), ui.Failing(r.Signature != fiscalxml.Valid, ui.Bad), p.T(msg.XMLSignature(r.Signature)))
	if s := r.Signer; s != nil {
		c.Add(p.T(msg.XMLLabelSigner()), partyText(fiscalxml.Party{Name: s.Name, CNPJ: s.CNPJ, CPF: s.CPF}))
		c.Add(p.T(msg.XMLLabelCertificate()), p.T(msg.XMLCertificate(s.Authority, s.NotBefore, s.NotAfter)))
		c.AddToned(p.T(msg.XMLLabelChain()), ui.Failing(r.Chain == fiscalxml.Untrusted, ui.Bad), p.T(msg.XMLChain(r.Chain)))
	}
	if !r.National {
		c.AddToned(p.T(msg.LabelProtocol()), ui.Failing(r.Protocol == fiscalxml.Mismatch, ui.Bad), p.T(msg.XMLProtocol(r.Protocol)))
	}
	c.Add("cStat", p.cStatText(r.CStat, r.Identity))
	p.addXMLFindings(&c, r, v)

	switch {
	case len(r.Causes) > 0 && !v.Recover:
		c.Note(ui.Neutral, p.T(msg.XMLNextRecover()))
	case r.Signature == fiscalxml.Invalid && len(r.Causes) == 0:
		c.Note(ui.Neutral, p.T(msg.XMLNextUnexplained()))
	case r.OK():
		p.addXMLLimits(&c, r.Chain == fiscalxml.Trusted)
	}
	p.Show(c)
}

func xmlHeadline(r *fiscalxml.Result) msg.Message {
	name := xmlName(r.Identity)
	switch {
	case r.Signature == fiscalxml.Missing:
		return msg.XMLTitleMissing(name)
	case len(r.Causes) > 0:
		return msg.XMLTitleRewritten(name)
	case r.Signature == fiscalxml.Invalid:
		return msg.XMLTitleInvalid(name)
	case !r.OK():
		return msg.XMLTitleProblems(name)
	}
	return msg.XMLTitleIntact(name)
}

func (p Printer) addXMLFindings(c *ui.Card, r *fiscalxml.Result, v fiscalxml.Verifier) {
	for _, cause := range r.Causes {
		c.Note(ui.Bad, p.T(msg.XMLCause(cause)))
	}
	for _, problem := range r.Problems {
		c.Note(ui.Bad, p.T(problemText(r, problem, v)))
	}
	for _, warning := range r.Warnings {
		c.Note(ui.Caution, p.T(msg.XMLWarning(warning)))
	}
	p.addAlerts(c, r.Alerts)
}

// problemText names the authority that a chain lacks, and where it was looked for.
func problemText(r *fiscalxml.Result, problem fiscalxml.Problem, v fiscalxml.Verifier) msg.Message {
	switch {
	case r.Signer == nil || problem != fiscalxml.UntrustedChain && problem != fiscalxml.UncheckedChain:
	case r.National:
		return msg.XMLUntrustedNational(r.Signer.Name, r.Signer.Authority)
	case listDate(v) != "":
		return msg.XMLUntrustedListed(r.Signer.Authority, listDate(v))
	case problem == fiscalxml.UntrustedChain:
		return msg.XMLUntrustedGiven(r.Signer.Authority)
	}
	return msg.XMLProblem(problem)
}

// listDate is empty unless the authorities are the installed ones.
func listDate(v fiscalxml.Verifier) string {
	if v.Authorities == nil || v.Authorities.Date.IsZero() {
		return ""
	}
	return v.Authorities.Date.Format(time.DateOnly)
}

// addXMLLimits follows every yes, so that "intact" is not read as "genuine".
func (p Printer) addXMLLimits(c *ui.Card, chained bool) {
	if !chained {
		c.Note(ui.Neutral, p.T(msg.XMLUnprovenSigner()))
	}
	c.Note(ui.Neutral, p.T(msg.XMLUnprovenStanding()))
}
