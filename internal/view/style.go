package view

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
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
type pane struct {
	Stream
	renderer *lipgloss.Renderer // nil if the stream has no colour
}

func newPane(stream Stream) *pane {
	s := &pane{Stream: stream}
	if stream.Color {
		// The terminal's own 16 colours suit any background, so it is never asked for that.
		s.renderer = lipgloss.NewRenderer(stream)
		s.renderer.SetColorProfile(termenv.ANSI)
	}
	return s
}

// paint styles one line.
func (s *pane) paint(t tone, text string) string {
	const red, green, yellow lipgloss.ANSIColor = 1, 2, 3
	if s.renderer == nil || text == "" {
		return text
	}
	style := s.renderer.NewStyle().TabWidth(lipgloss.NoTabConversion)
	switch t {
	case good:
		style = style.Bold(true).Foreground(green)
	case bad:
		style = style.Bold(true).Foreground(red)
	case caution:
		style = style.Bold(true).Foreground(yellow)
	case faint:
		style = style.Faint(true)
	case strong:
		style = style.Bold(true)
	}
	return style.Render(text)
}

// hang writes text after a prefix, wrapped so that later lines start under the first.
func (s *pane) hang(prefix string, t tone, text string) string {
	indent := lipgloss.Width(prefix)
	var out strings.Builder
	for i, line := range wrap(text, s.Width-indent) {
		if i > 0 {
			prefix = strings.Repeat(" ", indent)
		}
		out.WriteString(strings.TrimRight(prefix+s.paint(t, line), " ") + "\n")
	}
	return out.String()
}

func pad(text string, to int) string {
	return text + strings.Repeat(" ", max(0, to-lipgloss.Width(text)))
}

// wrap breaks text at spaces and between Chinese characters. Unlike lipgloss, it never breaks a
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
			if used > 0 && used+lipgloss.Width(strings.TrimRight(word, " ")) > limit {
				lines, start, used = append(lines, strings.TrimRight(paragraph[start:at], " ")), at, 0
			}
			at, used = at+len(word), used+lipgloss.Width(word)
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

func failing(failed bool, t tone) tone {
	if failed {
		return t
	}
	return neutral
}
