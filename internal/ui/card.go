package ui

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

// A Card is one result for people: a headline, labelled facts, and what they mean.
type Card struct {
	Tone  Tone
	Title string
	rows  []row
	Notes []Note
}

type row struct {
	label, value string
	tone         Tone
}

// A Note is a line under the facts: what they mean, or what to do next.
type Note struct {
	Tone Tone
	Text string
}

// Add appends a fact, unless it is empty. The value may come from outside.
func (c *Card) Add(label, value string) { c.AddToned(label, Neutral, value) }

// AddToned is [Card.Add] with a tone for the value.
func (c *Card) AddToned(label string, t Tone, value string) {
	if value != "" {
		c.rows = append(c.rows, row{label, locale.Printable(value), t})
	}
}

// Note appends a note, unless it is empty.
func (c *Card) Note(t Tone, text string) {
	if text != "" {
		c.Notes = append(c.Notes, Note{t, text})
	}
}

// Show prints cards, with a blank line between each and the one before.
func (p *Printer) Show(cards ...Card) {
	var out strings.Builder
	for _, c := range cards {
		if p.nextCard() > 1 {
			out.WriteString("\n")
		}
		out.WriteString(p.Render(p.Stdout, c))
	}
	p.Print(p.Stdout, out.String())
}

func (p *Printer) nextCard() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cards++
	return p.cards
}

// Render lays a card out for a pane.
func (p *Printer) Render(s *Pane, c Card) string {
	var out strings.Builder
	if c.Title != "" {
		out.WriteString(s.hang(s.Paint(c.Tone, c.Tone.mark())+" ", Strong, c.Title))
	}
	out.WriteString(p.renderRows(s, c.rows))
	for _, n := range c.Notes {
		mark := "→"
		if n.Tone != Neutral {
			mark = n.Tone.mark()
		}
		out.WriteString(s.hang("  "+s.Paint(n.Tone, mark)+" ", Neutral, n.Text))
	}
	return out.String()
}

// renderRows lines values up in a column, or puts each under its label where there is no room for one.
func (p *Printer) renderRows(s *Pane, rows []row) string {
	const widestLabel = 32
	column := 0
	for _, r := range rows {
		if w := lipgloss.Width(r.label); w <= widestLabel {
			column = max(column, w)
		}
	}
	var out strings.Builder
	for _, r := range rows {
		label := "  " + s.Paint(Faint, r.label)
		value := p.clip(p.Mask(p.MaskLinks(r.value))) // masked before it is cut or wrapped
		if s.Width > 0 && r.label != "" && isCramped(value, s.Width-column-4, s.Width-4) {
			out.WriteString(label + "\n" + s.hang("    ", r.tone, value))
		} else {
			out.WriteString(s.hang(pad(label, column+2)+"  ", r.tone, value))
		}
	}
	return out.String()
}

// isCramped reports whether a value is better off with the room under its label than with that beside it.
func isCramped(value string, beside, under int) bool {
	const narrowest = 24
	return beside < min(narrowest, lipgloss.Width(value)) || !fits(value, beside) && fits(value, under)
}

func fits(text string, room int) bool {
	for _, line := range wrap(text, room) {
		if lipgloss.Width(line) > room {
			return false
		}
	}
	return true
}

// Line prints a one-line result.
func (p *Printer) Line(t Tone, text string) {
	p.Print(p.Stdout, p.Stdout.hang(p.Stdout.Paint(t, t.mark())+" ", Neutral, text))
}

// LogLine prints a server's line about one thing that happened. It is never wrapped.
func (p *Printer) LogLine(to *Pane, t Tone, at time.Time, parts ...string) {
	p.Print(to, to.Paint(Faint, p.When(at))+" "+to.Paint(t, t.mark())+" "+locale.Printable(Spaced(parts...))+"\n")
}

// Spaced joins the parts of a line that are not empty.
func Spaced(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ")
}
