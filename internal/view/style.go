package view

import (
	"strings"
	"unicode/utf8"

	"github.com/muesli/termenv"
	"github.com/rivo/uniseg"
)

// A tone is what a piece of text means, which decides its mark and its colour.
type tone int

const (
	neutral tone = iota
	good
	bad
	caution
	faint
	strong
)

func (t tone) mark() string { return [...]string{"•", "✓", "✗", "!", "-", "•"}[t] }

func toneOf(ok bool) tone {
	if ok {
		return good
	}
	return bad
}

// A pane is a stream that text is laid out for.
type pane struct{ Stream }

func newPane(stream Stream) *pane { return &pane{stream} }

// paint uses the terminal's own 16 colours, which suit any background, so it is never asked for that.
func (s *pane) paint(t tone, text string) string {
	if !s.Color || text == "" {
		return text
	}
	style := termenv.ANSI.String(text)
	switch t {
	case good:
		style = style.Bold().Foreground(termenv.ANSIGreen)
	case bad:
		style = style.Bold().Foreground(termenv.ANSIRed)
	case caution:
		style = style.Bold().Foreground(termenv.ANSIYellow)
	case faint:
		style = style.Faint()
	case strong:
		style = style.Bold()
	}
	return style.String()
}

// hang writes text after a prefix, wrapped so that later lines start under the first.
func (s *pane) hang(prefix string, t tone, text string) string {
	indent := width(prefix)
	var out strings.Builder
	for i, line := range wrap(text, s.Width-indent) {
		if i > 0 {
			prefix = strings.Repeat(" ", indent)
		}
		out.WriteString(strings.TrimRight(prefix+s.paint(t, line), " ") + "\n")
	}
	return out.String()
}

// width is the number of terminal cells that text takes.
func width(text string) int {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf || text[i] == '\x1b' {
			return uniseg.StringWidth(unpainted(text))
		}
	}
	return len(text)
}

// unpainted removes what paint adds. Text from outside has no escapes left by then.
func unpainted(text string) string {
	plain, rest, painted := strings.Cut(text, termenv.CSI)
	if !painted {
		return text
	}
	_, rest, _ = strings.Cut(rest, "m")
	return plain + unpainted(rest)
}

func pad(text string, to int) string { return text + strings.Repeat(" ", max(0, to-width(text))) }

// wrap breaks text at spaces and between Chinese characters. It never breaks a
// word, or an indented line: keys, links and commands must survive copying.
func wrap(text string, limit int) []string {
	var lines []string
	for paragraph := range strings.SplitSeq(text, "\n") {
		if limit <= 0 || strings.HasPrefix(paragraph, " ") {
			lines = append(lines, paragraph)
			continue
		}
		start, used := 0, 0
		for at := 0; at < len(paragraph); {
			word := nextWord(paragraph[at:])
			if used > 0 && used+width(strings.TrimRight(word, " ")) > limit {
				lines, start, used = append(lines, strings.TrimRight(paragraph[start:at], " ")), at, 0
			}
			at, used = at+len(word), used+width(word)
		}
		lines = append(lines, paragraph[start:])
	}
	return lines
}

// nextWord returns text up to the first place where a line may break.
func nextWord(text string) string {
	const opening, closing, firstWide = "（“《「", "，。：；！？、）”》」", '\u2e80'
	var previous rune
	for i, r := range text {
		breaks := previous == ' ' || previous >= firstWide || r >= firstWide
		if i > 0 && breaks && r != ' ' && !strings.ContainsRune(closing, r) && !strings.ContainsRune(opening, previous) {
			return text[:i]
		}
		previous = r
	}
	return text
}
