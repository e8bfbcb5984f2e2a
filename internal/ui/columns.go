package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A column is measured once, since a listing may have half a million rows.
type column struct {
	cells  []string // the header's first
	widths []int
	widest int
}

func measure(lines [][]string, at int) column {
	c := column{cells: make([]string, len(lines)), widths: make([]int, len(lines))}
	for i, cells := range lines {
		c.cells[i] = locale.Printable(cells[at])
		c.widths[i] = lipgloss.Width(c.cells[i])
		c.widest = max(c.widest, c.widths[i])
	}
	return c
}

// Table prints columns under a header. The last column wraps, and on a terminal
// too narrow for it each row becomes a list.
func (p *Printer) Table(header []string, rows [][]string) {
	const narrowestLast, gap = 20, 2
	lines, last := append([][]string{header}, rows...), len(header)-1
	columns, start := make([]column, last), 0
	for at := range columns {
		columns[at] = measure(lines, at)
		start += columns[at].widest + gap
	}
	if p.Stdout.Width > 0 && p.Stdout.Width-start < min(narrowestLast, measure(rows, last).widest) {
		p.list(header, rows)
		return
	}
	var out strings.Builder
	for i, cells := range lines {
		tone := Neutral
		if i == 0 {
			tone = Faint
		}
		var prefix strings.Builder
		prefix.Grow(start)
		for _, c := range columns {
			prefix.WriteString(p.Stdout.Paint(tone, c.cells[i]))
			prefix.WriteString(strings.Repeat(" ", c.widest+gap-c.widths[i]))
		}
		out.WriteString(p.Stdout.hangAt(start, prefix.String(), tone, locale.Printable(cells[last])))
	}
	p.Print(p.Stdout, out.String())
}

// list prints each row as its first cell, with the others under it.
func (p *Printer) list(header []string, rows [][]string) {
	var out strings.Builder
	for _, cells := range rows {
		var c Card
		for i, cell := range cells[1:] {
			c.Add(header[i+1], cell)
		}
		out.WriteString(p.Stdout.Paint(Strong, locale.Printable(cells[0])) + "\n" + p.renderRows(p.Stdout, c.rows))
	}
	p.Print(p.Stdout, out.String())
}

// Labels words a table's header.
func (p *Printer) Labels(columns ...msg.Message) []string {
	words := make([]string, len(columns))
	for i, column := range columns {
		words[i] = p.T(column)
	}
	return words
}
