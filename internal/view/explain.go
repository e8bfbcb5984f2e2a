package view

import (
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// explanationCard says what a search proved, or what it ruled out.
func (p *Printer) explanationCard(v Verification) (card, bool) {
	switch {
	case v.Receiver == explain.SameDigest:
		c := card{tone: good, title: p.t(msg.ExplainReceiverSame())}
		c.note(neutral, p.t(msg.ExplainReceiverSameNext()))
		return c, true
	case v.Receiver == explain.Unexplained:
		c := card{tone: caution, title: p.t(msg.ExplainReceiverUnexplained())}
		c.note(neutral, p.t(msg.ExplainReceiverUnexplainedNext()))
		return c, true
	case v.Search.Found:
		return p.causesCard(v), true
	case v.Search.Tried == 0:
		return card{}, false
	}
	c := card{tone: caution, title: p.t(msg.ExplainNoneTitle())}
	if !v.Search.CutShort {
		c.add(p.t(msg.ExplainNoneRuledOutLabel()), p.t(msg.ExplainNoneRuledOut(v.Search.Tried)))
	}
	c.add(p.t(msg.ExplainNoneLeftLabel()), p.t(msg.ExplainNoneLeft()))
	c.note(neutral, p.t(msg.ExplainNoneNext()))
	return c, true
}

func (p *Printer) causesCard(v Verification) card {
	title, first, second := msg.ExplainSavedFound(), msg.ExplainLabelSaved(), msg.ExplainLabelSigned()
	if v.Receiver == explain.Mistaken {
		title, first, second = msg.ExplainReceiverFound(), msg.ExplainLabelSigned(), msg.ExplainLabelHashed()
	}
	c := card{tone: caution, title: p.t(title)}
	label, advised := p.t(msg.ExplainLabelCause()), map[string]bool{}
	for _, cause := range v.Search.Causes {
		c.add(label, p.t(msg.ExplainCause(cause)))
		label = ""
		if fix := p.t(msg.ExplainFix(cause.Remedy())); !advised[fix] {
			advised[fix] = true
			c.note(neutral, fix)
		}
	}
	if at, differs := v.Difference(); differs {
		c.add(p.t(msg.ExplainLabelDifference()), p.t(msg.ExplainDifference(at.Offset, at.Line, at.Column)))
		c.add(p.t(first), p.excerpt(v.Body, at.Offset))
		c.add(p.t(second), p.excerpt(v.Search.Body, at.Offset))
		if v.Receiver == "" && !v.Recovering {
			c.note(neutral, p.t(msg.ExplainSavedRecover()))
		}
	}
	if len(v.Secrets) > 1 {
		c.add(p.t(msg.ExplainLabelSecret()), v.Secrets[v.Search.Secret])
	}
	return c
}

// excerpt shows the bytes around an offset. Tokens are masked first, and to
// their own length, since the cut may take away the name that marks them.
func (p *Printer) excerpt(body []byte, offset int) string {
	const before, after = 14, 18
	text := p.replaceTokens(string(body), func(token string) string { return strings.Repeat("*", len(token)) })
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
