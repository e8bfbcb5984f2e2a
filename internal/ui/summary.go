package ui

import "github.com/tffiscal-cli/tffiscal/internal/i18n/msg"

// A Count is a message that takes a number, and is left out when that is zero.
type Count struct {
	Say func(count int) msg.Message
	N   int
}

// Summary is a run's last line. Under --json it is left out, and under --field it goes to standard error.
func (p *Printer) Summary(t Tone, total msg.Message, counts []Count) {
	var parts []msg.Message
	for _, c := range counts {
		if c.N > 0 {
			parts = append(parts, c.Say(c.N))
		}
	}
	if len(parts) > 0 {
		total = msg.UnitSummary(total, parts)
	}
	if p.ForScripts() {
		p.Note(total)
		return
	}
	p.Gap()
	p.Print(p.Stdout, p.Render(p.Stdout, Card{Tone: t, Title: p.T(total)}))
}
