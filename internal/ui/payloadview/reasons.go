package payloadview

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/meaning"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// addReasons shows SEFAZ's and the platform's own words, and what their codes mean.
func (p Printer) addReasons(c *ui.Card, v payload.Payload) {
	cStat := codes.Of(v)
	c.Add("cStat", p.explained(v.CStat, cStat))
	switch {
	case v.CStat != "" && !meaning.Simulated(v):
		c.Add("SEFAZ", v.Reason)
	case v.Kind == payload.KindEnvelope:
		c.Add(p.T(msg.LabelMessage()), v.Reason)
	default:
		c.Add(p.T(msg.LabelReason()), v.Reason)
	}
	p.addWhereToLook(c, cStat)
	if cStat.Kind == codes.Rejection {
		c.Note(ui.Neutral, p.T(cStat.Advice))
	}
	c.Add(p.T(msg.LabelFinding()), v.Finding)

	advised := map[string]bool{}
	for _, e := range v.Errors {
		c.AddToned(locale.Printable(cmp.Or(e.Code, p.T(msg.LabelError()))), ui.Neutral, cmp.Or(e.Message, "-"))
		c.Add("  "+p.T(msg.LabelOriginal()), e.Original)
		c.Add("  "+p.T(msg.LabelSuggestion()), e.Suggestion)
		if known, ok := codes.Find(e.Code, "", codes.Platform); ok && v.Kind != payload.KindEvent && !advised[e.Code] {
			advised[e.Code] = true
			c.Note(ui.Neutral, p.T(msg.CardAdvice(e.Code, known.Meaning, known.Advice)))
		}
	}
}
