package payloadview

import (
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func (p Printer) addFacts(c *ui.Card, v payload.Payload, m meaning.Meaning, download string) {
	c.Add(p.T(msg.LabelID()), v.ID)
	c.Add(p.T(msg.LabelVerdict()), string(v.Verdict))
	c.Add(p.T(msg.LabelStatus()), string(v.Status))
	switch {
	case v.Environment == payload.Homologacao:
		c.AddToned(p.T(msg.LabelEnvironment()), ui.Caution, p.T(msg.CardEnvironmentTest()))
	case v.Environment == payload.Producao && meaning.Simulated(v):
		c.AddToned(p.T(msg.LabelEnvironment()), ui.Caution, p.T(msg.CardEnvironmentSimulated()))
	case v.Environment == payload.Producao:
		c.Add(p.T(msg.LabelEnvironment()), p.T(msg.CardEnvironmentReal()))
	default:
		c.Add(p.T(msg.LabelEnvironment()), string(v.Environment))
	}
	if v.Number != "" && v.Series != "" {
		c.Add(p.T(msg.LabelNumber()), p.T(msg.CardNumberInSeries(v.Number, v.Series)))
	} else {
		c.Add(p.T(msg.LabelNumber()), v.Number)
		c.Add(p.T(msg.LabelSeries()), v.Series)
	}
	c.Add(p.T(msg.LabelChave()), v.Chave)
	c.Add(p.T(msg.LabelEventCode()), p.WithMeaning(v.EventCode, v.Document, codes.Event))
	c.Add(p.T(msg.LabelSequence()), v.Sequence)
	c.Add(p.T(msg.LabelIssued()), p.VendorTime(v.IssuedAt))
	if m.OfCancellation {
		c.Add(p.T(msg.LabelCancelled()), p.VendorTime(v.AuthorizedAt))
		c.Add(p.T(msg.LabelCancelProtocol()), v.Protocol)
	} else {
		c.Add(p.T(msg.LabelAuthorized()), p.VendorTime(v.AuthorizedAt))
		c.Add(p.T(msg.LabelProtocol()), v.Protocol)
	}
	p.addLinks(c, v, download)
	c.Add(p.T(msg.LabelEmpresa()), v.Empresa)
	if v.Kind != payload.KindResult {
		c.Add(p.T(msg.LabelEvent()), v.Event)
		c.Add(p.T(msg.LabelEventID()), v.EventID)
		c.Add(p.T(msg.LabelOccurred()), p.VendorTime(v.OccurredAt))
	}
	if v.Version != "1.0" {
		c.Add(p.T(msg.LabelVersion()), v.Version)
	}
}
