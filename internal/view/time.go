package view

import "time"

// when words a time for people: in their own zone, with its offset.
func (p *Printer) when(at time.Time) string { return p.words.Time(at) }

// vendorTime is [Printer.when] for a date that a payload holds as text. One that
// states no zone is left as it is written, since moving it would be a guess.
func (p *Printer) vendorTime(text string) string {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return text
	}
	return p.when(at)
}
