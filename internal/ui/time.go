package ui

import "time"

// When words a time for people: in their own zone, with its offset.
func (p *Printer) When(at time.Time) string { return p.Words.Time(at) }

// VendorTime is [Printer.when] for a date that a payload holds as text. One that
// states no zone is left as it is written, since moving it would be a guess.
func (p *Printer) VendorTime(text string) string {
	at, err := time.Parse(time.RFC3339, text)
	if err != nil {
		return text
	}
	return p.When(at)
}
