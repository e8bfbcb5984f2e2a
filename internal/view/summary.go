package view

import "github.com/tffiscal-cli/tffiscal/internal/i18n/msg"

// A count is a message that takes a number, and is left out when that is zero.
type count struct {
	say func(count int) msg.Message
	n   int
}

// summary is a run's last line. Under --json it is left out, and under --field it goes to standard error.
func (p *Printer) summary(t tone, total msg.Message, counts []count) {
	var parts []msg.Message
	for _, c := range counts {
		if c.n > 0 {
			parts = append(parts, c.say(c.n))
		}
	}
	if len(parts) > 0 {
		total = msg.UnitSummary(total, parts)
	}
	if p.ForScripts() {
		p.Note(total)
		return
	}
	p.gap()
	p.print(p.out, p.render(p.out, card{tone: t, title: p.t(total)}))
}
