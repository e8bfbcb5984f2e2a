package webhookview

import (
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// explanationCard says what a search proved, or what it ruled out.
func (p Printer) explanationCard(v Verification) (ui.Card, bool) {
	switch {
	case v.Receiver == explain.SameDigest:
		c := ui.Card{Tone: ui.Good, Title: p.T(msg.ExplainReceiverSame())}
		c.Note(ui.Neutral, p.T(msg.ExplainReceiverSameNext()))
		return c, true
	case v.Receiver == explain.Unexplained:
		c := ui.Card{Tone: ui.Caution, Title: p.T(msg.ExplainReceiverUnexplained())}
		c.Note(ui.Neutral, p.T(msg.ExplainReceiverUnexplainedNext()))
		return c, true
	case v.Search.Found:
		return p.causesCard(v), true
	case v.Search.Tried == 0:
		return ui.Card{}, false
	}
	c := ui.Card{Tone: ui.Caution, Title: p.T(msg.ExplainNoneTitle())}
	if !v.Search.CutShort {
		c.Add(p.T(msg.ExplainNoneRuledOutLabel()), p.T(msg.ExplainNoneRuledOut(v.Search.Tried)))
	}
	c.Add(p.T(msg.ExplainNoneLeftLabel()), p.T(msg.ExplainNoneLeft()))
	c.Note(ui.Neutral, p.T(msg.ExplainNoneNext()))
	return c, true
}

func (p Printer) causesCard(v Verification) ui.Card {
	title, first, second := msg.ExplainSavedFound(), msg.ExplainLabelSaved(), msg.ExplainLabelSigned()
	if v.Receiver == explain.Mistaken {
		title, first, second = msg.ExplainReceiverFound(), msg.ExplainLabelSigned(), msg.ExplainLabelHashed()
	}
	c := ui.Card{Tone: ui.Caution, Title: p.T(title)}
	label, advised := p.T(msg.ExplainLabelCause()), map[string]bool{}
	for _, cause := range v.Search.Causes {
		c.Add(label, p.T(msg.ExplainCause(cause)))
		label = ""
		if fix := p.T(msg.ExplainFix(cause.Remedy())); !advised[fix] {
			advised[fix] = true
			c.Note(ui.Neutral, fix)
		}
	}
	if at, differs := v.Difference(); differs {
		c.Add(p.T(msg.ExplainLabelDifference()), p.T(msg.ExplainDifference(at.Offset, at.Line, at.Column)))
		c.Add(p.T(first), p.excerpt(v.Body, at.Offset))
		c.Add(p.T(second), p.excerpt(v.Search.Body, at.Offset))
		if v.Receiver == "" && !v.Recovering {
			c.Note(ui.Neutral, p.T(msg.ExplainSavedRecover()))
		}
	}
	if len(v.Secrets) > 1 {
		c.Add(p.T(msg.ExplainLabelSecret()), v.Secrets[v.Search.Secret])
	}
	return c
}

// excerpt shows the bytes around an offset. Tokens are masked first, and to
// their own length, since the cut may take away the name that marks them.
func (p Printer) excerpt(body []byte, offset int) string {
	const before, after = 14, 18
	text := p.ReplaceTokens(string(body), func(token string) string { return strings.Repeat("*", len(token)) })
	start, end := max(0, offset-before), min(len(text), offset+after)
	for start > 0 && start > offset-before-utf8.UTFMax && !utf8.RuneStart(text[start]) {
		start--
	}
	for end < len(text) && end < offset+after+utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end++
	}
	// A space that is the whole difference would not show, and would let the line wrap.
	shown := strings.ReplaceAll(locale.Printable(text[start:end]), " ", "·")
	if start > 0 {
		shown = "…" + shown
	}
	if end < len(text) {
		shown += "…"
	}
	return shown
}
