package view

import (
	"strings"
	"sync"
	"unicode/utf8"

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

// A pane is a stream with its styles.
type pane struct {
	Stream
	renderer func() *lipgloss.Renderer
}

func newPane(stream Stream) *pane {
	return &pane{stream, sync.OnceValue(func() *lipgloss.Renderer {
		// The terminal's own 16 colours suit any background, so it is never asked for that.
		renderer := lipgloss.NewRenderer(stream)
		renderer.SetColorProfile(termenv.ANSI)
		return renderer
	})}
}

func (s *pane) paint(t tone, text string) string {
	if !s.Color || t == neutral || text == "" {
		return text
	}
	style := s.renderer().NewStyle()
	switch t {
	case faint:
		style = style.Faint(true)
	case strong:
		style = style.Bold(true)
	default:
		style = style.Bold(true).Foreground(map[tone]lipgloss.Color{good: "2", bad: "1", caution: "3"}[t])
	}
	return style.Render(text)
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
			return lipgloss.Width(text)
		}
	}
	return len(text)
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
