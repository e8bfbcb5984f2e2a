package view

import (
	"strings"
	"unicode/utf8"

	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/verify"
)

// explanationCard says what a search proved, or what it ruled out.
func (p *Printer) explanationCard(v Verification) (card, bool) {
	switch {
	case v.Receiver == verify.SameDigest:
		c := card{tone: good, title: p.t("explain.receiver.same")}
		c.note(neutral, p.t("explain.receiver.same_next"))
		return c, true
	case v.Receiver == verify.Unexplained:
		c := card{tone: caution, title: p.t("explain.receiver.unexplained")}
		c.note(neutral, p.t("explain.receiver.unexplained_next"))
		return c, true
	case v.Search.Found:
		return p.causesCard(v), true
	case v.Search.Tried == 0:
		return card{}, false
	}
	c := card{tone: caution, title: p.t("explain.none.title")}
	if !v.Search.CutShort {
		c.add(p.t("explain.none.ruled_out_label"), p.t("explain.none.ruled_out", "count", v.Search.Tried))
	}
	c.add(p.t("explain.none.left_label"), p.t("explain.none.left"))
	c.note(neutral, p.t("explain.none.next"))
	return c, true
}

func (p *Printer) causesCard(v Verification) card {
	side, first, second := "saved", "explain.label.saved", "explain.label.signed"
	if v.Receiver == verify.Mistaken {
		side, first, second = "receiver", "explain.label.signed", "explain.label.hashed"
	}
	c := card{tone: caution, title: p.t("explain." + side + ".found")}
	label, advised := p.t("explain.label.cause"), map[string]bool{}
	for _, cause := range v.Search.Causes {
		c.add(label, p.t("explain.cause."+string(cause)))
		label = ""
		if fix := p.t("explain.fix." + cause.Remedy()); !advised[fix] {
			advised[fix] = true
			c.note(neutral, fix)
		}
	}
	if at, differs := v.Difference(); differs {
		c.add(p.t("explain.label.difference"), p.t("explain.difference", "offset", at.Offset, "line", at.Line, "column", at.Column))
		c.add(p.t(first), p.excerpt(v.Body, at.Offset))
		c.add(p.t(second), p.excerpt(v.Search.Body, at.Offset))
		if v.Receiver == "" && !v.Recovering {
			c.note(neutral, p.t("explain.saved.recover"))
		}
	}
	if len(v.Secrets) > 1 {
		c.add(p.t("explain.label.secret"), v.Secrets[v.Search.Secret])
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
