package view

import (
	"cmp"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// addReasons shows SEFAZ's and the platform's own words, and what their codes mean.
func (p *Printer) addReasons(c *card, v payload.Payload) {
	cStat := codes.Of(v)
	c.add("cStat", p.explained(v.CStat, cStat))
	switch {
	case v.CStat != "":
		c.add("SEFAZ", v.Reason)
	case v.Kind == payload.KindEnvelope:
		c.add(p.t(msg.LabelMessage()), v.Reason)
	default:
		c.add(p.t(msg.LabelReason()), v.Reason)
	}
	p.addWhereToLook(c, cStat)
	if cStat.Kind == codes.Rejection {
		c.note(neutral, p.t(cStat.Advice))
	}
	c.add(p.t(msg.LabelFinding()), v.Finding)

	advised := map[string]bool{}
	for _, e := range v.Errors {
		c.addToned(locale.Printable(cmp.Or(e.Code, p.t(msg.LabelError()))), neutral, cmp.Or(e.Message, "-"))
		c.add("  "+p.t(msg.LabelOriginal()), e.Original)
		c.add("  "+p.t(msg.LabelSuggestion()), e.Suggestion)
		if known, ok := codes.Find(e.Code, "", codes.Platform); ok && v.Kind != payload.KindEvent && !advised[e.Code] {
			advised[e.Code] = true
			c.note(neutral, p.t(msg.CardAdvice(e.Code, known.Meaning, known.Advice)))
		}
	}
}
