package view

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func (p *Printer) addFacts(c *card, v payload.Payload, m meaning.Meaning) {
	c.add(p.t(msg.LabelID()), v.ID)
	c.add(p.t(msg.LabelVerdict()), string(v.Verdict))
	c.add(p.t(msg.LabelStatus()), string(v.Status))
	switch v.Environment {
	case payload.Homologacao:
		c.addToned(p.t(msg.LabelEnvironment()), caution, p.t(msg.CardEnvironmentTest()))
	case payload.Producao:
		c.add(p.t(msg.LabelEnvironment()), p.t(msg.CardEnvironmentReal()))
	default:
		c.add(p.t(msg.LabelEnvironment()), string(v.Environment))
	}
	if v.Number != "" && v.Series != "" {
		c.add(p.t(msg.LabelNumber()), p.t(msg.CardNumberInSeries(v.Number, v.Series)))
	} else {
		c.add(p.t(msg.LabelNumber()), v.Number)
		c.add(p.t(msg.LabelSeries()), v.Series)
	}
	c.add(p.t(msg.LabelChave()), v.Chave)
	c.add(p.t(msg.LabelEventCode()), p.withMeaning(v.EventCode, v.Document, codes.Event))
	c.add(p.t(msg.LabelSequence()), v.Sequence)
	c.add(p.t(msg.LabelIssued()), p.vendorTime(v.IssuedAt))
	if m.OfCancellation {
		c.add(p.t(msg.LabelCancelled()), p.vendorTime(v.AuthorizedAt))
		c.add(p.t(msg.LabelCancelProtocol()), v.Protocol)
	} else {
		c.add(p.t(msg.LabelAuthorized()), p.vendorTime(v.AuthorizedAt))
		c.add(p.t(msg.LabelProtocol()), v.Protocol)
	}
	p.addLinks(c, v)
	c.add(p.t(msg.LabelEmpresa()), v.Empresa)
	if v.Kind != payload.KindResult {
		c.add(p.t(msg.LabelEvent()), v.Event)
		c.add(p.t(msg.LabelEventID()), v.EventID)
		c.add(p.t(msg.LabelOccurred()), p.vendorTime(v.OccurredAt))
	}
	if v.Version != "1.0" {
		c.add(p.t(msg.LabelVersion()), v.Version)
	}
}
