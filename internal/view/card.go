package view

import (
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A card is one result for people: a headline, labelled facts, and what they mean.
type card struct {
	tone  tone
	title string
	rows  []row
	notes []note
}

type row struct {
	label, value string
	tone         tone
}

type note struct {
	tone tone
	text string
}

// add appends a fact, unless it is empty. The value may come from outside.
func (c *card) add(label, value string) { c.addToned(label, neutral, value) }

func (c *card) addToned(label string, t tone, value string) {
	if value != "" {
		c.rows = append(c.rows, row{label, locale.Printable(value), t})
	}
}

func (c *card) note(t tone, text string) {
	if text != "" {
		c.notes = append(c.notes, note{t, text})
	}
}

// show prints cards, with a blank line between each and the one before.
func (p *Printer) show(cards ...card) {
	var out strings.Builder
	for _, c := range cards {
		if p.nextCard() > 1 {
			out.WriteString("\n")
		}
		out.WriteString(p.render(p.out, c))
	}
	p.print(p.out, out.String())
}

func (p *Printer) nextCard() int {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.cards++
	return p.cards
}

func (p *Printer) render(s *pane, c card) string {
	var out strings.Builder
	if c.title != "" {
		out.WriteString(s.hang(s.paint(c.tone, c.tone.mark())+" ", strong, c.title))
	}
	out.WriteString(p.renderRows(s, c.rows))
	for _, n := range c.notes {
		mark := "→"
		if n.tone != neutral {
			mark = n.tone.mark()
		}
		out.WriteString(s.hang("  "+s.paint(n.tone, mark)+" ", neutral, n.text))
	}
	return out.String()
}

// renderRows lines values up in a column, or puts each under its label where there is no room for one.
func (p *Printer) renderRows(s *pane, rows []row) string {
	const widestLabel = 32
	column := 0
	for _, r := range rows {
		if w := lipgloss.Width(r.label); w <= widestLabel {
			column = max(column, w)
		}
	}
	var out strings.Builder
	for _, r := range rows {
		label := "  " + s.paint(faint, r.label)
		value := p.clip(p.Mask(p.maskLinks(r.value))) // masked before it is cut or wrapped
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

// line prints a one-line result.
func (p *Printer) line(t tone, text string) {
	p.print(p.out, p.out.hang(p.out.paint(t, t.mark())+" ", neutral, text))
}

// log prints a server's line about one thing that happened. It is never wrapped.
func (p *Printer) log(to *pane, t tone, at time.Time, parts ...string) {
	p.print(to, to.paint(faint, p.when(at))+" "+to.paint(t, t.mark())+" "+locale.Printable(spaced(parts...))+"\n")
}

// spaced joins the parts of a line that are not empty.
func spaced(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "  ")
}

// table prints columns under a header. The last column wraps, and on a terminal
// too narrow for it each row becomes a list.
func (p *Printer) table(header []string, rows [][]string) {
	const narrowestLast = 20
	widths, start := make([]int, len(header)-1), 0
	for i := range widths {
		widths[i] = lipgloss.Width(header[i])
		for _, cells := range rows {
			cells[i] = locale.Printable(cells[i])
			widths[i] = max(widths[i], lipgloss.Width(cells[i]))
		}
		start += widths[i] + 2
	}
	var out strings.Builder
	if p.out.Width > 0 && p.out.Width-start < min(narrowestLast, longest(rows, len(widths))) {
		for _, cells := range rows {
			var c card
			for i, cell := range cells[1:] {
				c.add(header[i+1], cell)
			}
			out.WriteString(p.out.paint(strong, cells[0]) + "\n" + p.renderRows(p.out, c.rows))
		}
		p.print(p.out, out.String())
		return
	}
	write := func(t tone, cells []string) {
		var prefix strings.Builder
		for i, w := range widths {
			prefix.WriteString(pad(p.out.paint(t, cells[i]), w+2))
		}
		out.WriteString(p.out.hang(prefix.String(), t, locale.Printable(cells[len(widths)])))
	}
	write(faint, header)
	for _, cells := range rows {
		write(neutral, cells)
	}
	p.print(p.out, out.String())
}

func longest(rows [][]string, column int) (most int) {
	for _, cells := range rows {
		most = max(most, lipgloss.Width(cells[column]))
	}
	return most
}

// labels words a table's header.
func (p *Printer) labels(columns ...msg.Message) []string {
	words := make([]string, len(columns))
	for i, column := range columns {
		words[i] = p.t(column)
	}
	return words
}
