package ui

import (
	"strings"

	"github.com/charmbracelet/lipgloss"
)

// A Help is one command's page, already in the reader's language.
type Help struct {
	Summary  string // one line, for lists of commands
	About    string
	Sections []Section
}

// A Section is a heading over verbatim lines, or over terms and what they mean.
type Section struct {
	Heading string
	Lines   string
	Terms   []Term
}

// A Term is a command, a flag, a variable or an exit code.
type Term struct{ Name, Meaning string }

// Help prints a page, wrapped to the terminal or to 80 columns.
func (p *Printer) Help(h Help) {
	const usual, widest = 80, 100
	s := *p.Stdout
	if s.Width = min(s.Width, widest); s.Width == 0 {
		s.Width = usual
	}
	var out strings.Builder
	out.WriteString(s.hang("", Neutral, h.About))
	for _, section := range h.Sections {
		if section.Lines == "" && len(section.Terms) == 0 {
			continue
		}
		out.WriteString("\n" + s.Paint(Strong, section.Heading) + "\n")
		for line := range strings.Lines(section.Lines) {
			out.WriteString("  " + strings.TrimSpace(line) + "\n")
		}
		out.WriteString(renderTerms(&s, section.Terms))
	}
	p.Send(p.Stdout, out.String())
}

func renderTerms(s *Pane, terms []Term) string {
	const narrowestMeaning = 28
	column := 0
	for _, term := range terms {
		column = max(column, lipgloss.Width(term.Name))
	}
	var out strings.Builder
	for _, term := range terms {
		if s.Width-column-4 < narrowestMeaning {
			out.WriteString("  " + strings.TrimSpace(term.Name) + "\n" + s.hang("      ", Neutral, term.Meaning))
		} else {
			out.WriteString(s.hang("  "+pad(term.Name, column+2), Neutral, term.Meaning))
		}
	}
	return out.String()
}
