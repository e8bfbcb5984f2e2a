package fiscalview

import (
	"maps"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// closeWith ends the tables with a card. Beside records, its lines go to standard error.
func (p Printer) closeWith(c ui.Card) {
	if !p.ForScripts() {
		p.Gap()
		p.Print(p.Stdout, p.Render(p.Stdout, c))
		return
	}
	for _, note := range c.Notes {
		if note.Tone == ui.Neutral {
			p.Note(msg.Verbatim(note.Text))
		} else {
			p.Warn(msg.Verbatim(note.Text))
		}
	}
	p.Note(msg.Verbatim(c.Title))
}

func linesOf(c ui.Card) []string {
	lines := []string{c.Title}
	for _, note := range c.Notes {
		lines = append(lines, note.Text)
	}
	return lines
}

// booksCard says all that the figures do not.
func (p Printer) booksCard(b *books.Books) ui.Card {
	const mostNamed = 20
	s := &b.Summary
	c := ui.Card{Tone: ui.ToneOf(b.Sound()), Title: p.T(msg.BooksCounted(msg.XMLTotalDocuments(s.Documents), s.Counted))}
	if b.Sound() && s.Counted == 0 {
		c.Tone = ui.Caution
	}
	noteIf := func(applies bool, t ui.Tone, m msg.Message) {
		if applies {
			c.Note(t, p.T(m))
		}
	}
	for _, f := range s.Failures[:min(len(s.Failures), mostNamed)] {
		c.Note(ui.Bad, p.T(msg.BooksFailure(input.Name(f.File), xmlName(f.Identity), failureCause(f))))
	}
	noteIf(len(s.Failures) > mostNamed, ui.Bad, msg.BooksMoreFailures(len(s.Failures)-mostNamed))
	noteIf(b.Run.Totals.Unreadable > 0, ui.Bad, msg.BooksUnreadable(b.Run.Totals.Unreadable))
	noteIf(s.Documents == 0 && s.FilteredOut > 0, ui.Caution, msg.BooksNoneFound())
	noteIf(len(s.LeftOut) > 0, ui.Caution, msg.BooksLeftOut(counted(s.LeftOut, msg.BooksState)))
	noteIf(len(s.Others) > 0, ui.Caution, msg.BooksOthers(counted(s.Others, func(document string) msg.Message {
		return xmlName(fiscalxml.Identity{Document: document})
	})))
	for _, skipped := range leftOut(b.Run.Totals) {
		c.Note(ui.Caution, p.T(skipped))
	}
	noteIf(s.HasRemainder(), ui.Caution, msg.BooksHasRemainder())
	noteIf(s.Rewritten > 0, ui.Caution, msg.BooksRewritten(s.Rewritten))
	noteIf(s.Tests > 0, ui.Caution, msg.BooksTestsCounted(s.Tests))
	noteIf(s.LeftOut[books.Test] > 0, ui.Neutral, msg.BooksTestsLeftOut())
	noteIf(s.FilteredOut > 0, ui.Neutral, msg.BooksFilteredOut(s.FilteredOut))
	noteIf(s.Events > 0, ui.Neutral, msg.BooksEvents(s.Events))
	noteIf(b.Company == "" && s.Counted > 0, ui.Neutral, msg.BooksByIssuer())
	noteIf(b.Company != "" && s.HasEntries(), ui.Neutral, msg.BooksSuppliersCfop())
	c.Note(ui.Neutral, p.T(msg.BooksNoChain()))
	return c
}

func failureCause(f books.Failure) msg.Message {
	switch {
	case f.Signature == fiscalxml.Missing:
		return msg.XMLTotalMissing()
	case f.State == books.Altered:
		return msg.BooksChanged()
	case f.Problem != "":
		return msg.XMLProblem(f.Problem)
	}
	return msg.BooksBadAmount()
}

func counted[Code ~string](counts map[Code]int, word func(Code) msg.Message) (parts []msg.Message) {
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, msg.XMLCounted(word(code), counts[code]))
	}
	return parts
}
