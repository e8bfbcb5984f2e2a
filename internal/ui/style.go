package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
	"github.com/muesli/termenv"
)

// A Tone is what a piece of text means, which decides its mark and its colour.
type Tone int

// The tones.
const (
	Neutral Tone = iota
	Good
	Bad
	Caution
	Faint
	Strong
)

func (t Tone) mark() string { return [...]string{"•", "✓", "✗", "!", "-", "•"}[t] }

// ToneOf is the tone of a yes or a no.
func ToneOf(ok bool) Tone {
	if ok {
		return Good
	}
	return Bad
}

// A Pane is a stream that text is laid out for.
type Pane struct {
	Stream
	renderer *lipgloss.Renderer // nil if the stream has no colour
}

func newPane(stream Stream) *Pane {
	s := &Pane{Stream: stream}
	if stream.Color {
		// The terminal's own 16 colours suit any background, so it is never asked for that.
		s.renderer = lipgloss.NewRenderer(stream)
		s.renderer.SetColorProfile(termenv.ANSI)
	}
	return s
}

// Paint styles one line.
func (s *Pane) Paint(t Tone, text string) string {
	const red, green, yellow lipgloss.ANSIColor = 1, 2, 3
	if s.renderer == nil || text == "" {
		return text
	}
	style := s.renderer.NewStyle().TabWidth(lipgloss.NoTabConversion)
	switch t {
	case Good:
		style = style.Bold(true).Foreground(green)
	case Bad:
		style = style.Bold(true).Foreground(red)
	case Caution:
		style = style.Bold(true).Foreground(yellow)
	case Faint:
		style = style.Faint(true)
	case Strong:
		style = style.Bold(true)
	}
	return style.Render(text)
}

// hang writes text after a prefix, wrapped so that later lines start under the first.
func (s *Pane) hang(prefix string, t Tone, text string) string {
	return s.hangAt(lipgloss.Width(prefix), prefix, t, text)
}

// hangAt is hang for a prefix whose width is known.
func (s *Pane) hangAt(indent int, prefix string, t Tone, text string) string {
	var out strings.Builder
	for i, line := range wrap(text, s.Width-indent) {
		if i > 0 {
			prefix = strings.Repeat(" ", indent)
		}
		out.WriteString(strings.TrimRight(prefix+s.Paint(t, line), " ") + "\n")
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

// Failing is t for a check that failed, and no tone otherwise.
func Failing(failed bool, t Tone) Tone {
	if failed {
		return t
	}
	return Neutral
}
