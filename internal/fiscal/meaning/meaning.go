// Package meaning decides what a payload means for its document: whether it is
// good news, and what to do next. The view only words and colours that.
package meaning

import (
	"cmp"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Standing is how a document stands, for whoever relies on it.
type Standing int

// The standings.
const (
	Unstated Standing = iota
	Good
	Bad
	Doubtful
)

// A Meaning is what a payload amounts to.
type Meaning struct {
	Standing Standing
	Title    msg.Message
	Advice   []msg.Message
	Caveats  []msg.Message // why it is worth less than it says, whatever was asked

	// OfCancellation says that the date and the protocol are a cancellation's, not the authorization's.
	OfCancellation bool
}

// Of reads a payload.
func Of(p payload.Payload) Meaning {
	m := ofKind(p)
	isGood := p.Kind == payload.KindVerdict && p.Verdict == payload.Validated || p.Kind != payload.KindVerdict && p.Status.Authorized()
	if isGood && p.Environment == payload.Homologacao {
		m.Advice = nil
		m.Caveats = append(m.Caveats, msg.CardTestDocument())
	}
	if Simulated(p) {
		m.Title = msg.CardSimulatedTitle(m.Title)
		m.Caveats = append(m.Caveats, msg.CardSimulated())
		if isGood {
			m.Advice = nil
		}
	}
	return m
}

// Simulated reports a reply that the sandbox has marked as its own. SEFAZ has not seen that document.
func Simulated(p payload.Payload) bool { return gjson.GetBytes(p.Raw, "sandbox").Type == gjson.True }

func ofKind(p payload.Payload) Meaning {
	switch p.Kind {
	case payload.KindResult, payload.KindStatus:
		return ofStatus(p)
	case payload.KindVerdict:
		return ofVerdict(p)
	case payload.KindEvent:
		return ofEvent(p)
	case payload.KindEnvelope:
		return Meaning{Standing: Good, Title: msg.CardEnvelopeTitle()}
	case payload.KindError:
		return Meaning{Standing: Bad, Title: msg.CardErrorTitle()}
	}
	return Meaning{Title: msg.CardUnknownTitle()}
}

// AsAnswer is the meaning for someone who asked a question: "cancelled" is good
// news for whoever asked to cancel, and "authorized" is not.
func (m Meaning) AsAnswer(yes bool) Meaning {
	switch {
	case yes && m.Standing == Bad:
		m.Standing = Good
	case !yes && m.Standing == Good:
		m.Standing = Doubtful
		m.Advice = nil
	}
	return m
}

// Unproven keeps a forged "authorized" from looking like good news.
func (m Meaning) Unproven() Meaning {
	m.Standing = Doubtful
	m.Title = msg.CardUnproven(m.Title)
	m.Advice = nil
	return m
}

func ofStatus(p payload.Payload) Meaning {
	document := msg.CardDocument()
	if p.Document != "" {
		document = msg.Verbatim(string(p.Document))
	}
	if !p.Status.Final() {
		return Meaning{Standing: Doubtful, Title: msg.CardStatusPendingTitle(document), Advice: say(msg.CardStatusPendingNext())}
	}

	t := doctype.Of(p.Document)
	m := Meaning{Standing: Bad, Title: msg.CardStatusTitle(p.Status, document), Advice: say(msg.CardStatusNext(p.Status))}
	switch p.Status {
	case payload.Autorizada:
		m.Standing = Good
		if p.CStat != "" && !doctype.Authorizes(p.CStat) {
			return Meaning{Standing: Doubtful, Title: msg.CardUnproven(m.Title), Caveats: say(msg.CardBelied(p.CStat))}
		}
	case payload.CancelamentoNegado, payload.Desconhecida:
		m.Standing = Doubtful
	case payload.Cancelada:
		m.OfCancellation = p.Kind == payload.KindResult && t.CancelReplacesProtocol
	case payload.Negada, payload.Falha:
		m.Advice = afterRefusal(p, t)
	}
	return m
}

// afterRefusal says whose the cause is, and under which id the document may be sent again.
func afterRefusal(p payload.Payload, t doctype.Type) []msg.Message {
	advice := say(msg.CardStatusNext(p.Status))
	cStat := codes.Of(p)
	switch {
	case p.CStat == "108" || p.CStat == "109":
		advice = say(msg.CardOutage())
	case cStat.Kind == codes.Rejection && cStat.Cause.IsOthers():
		advice = nil // the code's own advice says whose it is
	}
	// Where a failure is reported as Negada, it has a reason but no code from SEFAZ.
	failedAsDenied := t.FailureIsDenial && p.CStat == "" && (p.Reason != "" || p.Chave == "")
	failed := p.Status == payload.Falha || failedAsDenied

	switch {
	case t.Name == "":
	case failed && t.RetriesFailed, !failed && t.RetriesDenied:
		advice = append(advice, msg.CardSameID())
	case failed:
		advice = append(advice, msg.CardUnknownID())
	default:
		advice = append(advice, msg.CardNewID())
	}
	if failedAsDenied && p.Chave == "" {
		advice = append(advice, msg.CardUnnumbered())
	}
	if t.Name != "" && t.Event(p.Status) == "" {
		advice = append(advice, msg.CardNoWebhook())
	}
	return advice
}

func ofVerdict(p payload.Payload) Meaning {
	m := Meaning{Title: msg.CardVerdictTitle(p.Verdict), Advice: say(msg.CardVerdictNext(p.Verdict))}
	switch p.Verdict {
	case payload.Validated:
		m.Standing = Good
	case payload.Rejected:
		m.Standing = Bad
	case payload.ValidationError:
		m.Standing = Doubtful
	default:
		return Meaning{Standing: Doubtful, Title: msg.CardVerdictPendingTitle(), Advice: say(msg.CardVerdictPendingNext())}
	}
	return m
}

func ofEvent(p payload.Payload) Meaning {
	if p.Event == "" {
		return Meaning{Standing: Bad, Title: msg.CardErrorsTitle()}
	}
	event, known := payload.LookupEvent(p.Event)
	if !known && p.Event != delivery.Ping || event.Kind == payload.KindResult {
		return Meaning{Title: msg.CardOtherEventTitle(p.Event)}
	}
	standings := map[string]Standing{
		"invoice.canceled": Bad, "nfse.rejeitada": Bad, "nfse.falhou": Bad, "nfse.cancelada": Bad, "nfse.substituida": Bad,
		"nfse.cancelamento_negado": Doubtful, "certificado.vencendo": Doubtful,
	}
	return Meaning{
		Standing: cmp.Or(standings[p.Event], Good),
		Title:    msg.CardEventTitle(p.Event),
		Advice:   say(msg.CardEventNext(p.Event)),
	}
}

func say(m msg.Message) []msg.Message { return []msg.Message{m} }
