package fiscalview

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

type keyTotalsRecord struct {
	Total       int            `json:"total"`
	Valid       int            `json:"valid"`
	Invalid     int            `json:"invalid"`
	Problems    map[string]int `json:"problems"`
	Warnings    map[string]int `json:"warnings"`
	Files       int            `json:"files"`
	Skipped     int            `json:"skipped"`
	SkippedRows int            `json:"skipped_rows,omitempty"`
	Unreadable  int            `json:"unreadable"`
}

// KeyTotalRows are the columns of [Printer.KeyTotals].
func KeyTotalRows() ui.Columns { return ui.ColumnsOf(keyTotalsRecord{}, ui.FileFailure{}) }

// KeyTotals closes a scan. For scripts it is printed only when it is all that was asked for.
func (p Printer) KeyTotals(t *keyscan.Totals, alone bool) {
	if p.ForScripts() && !alone {
		p.warnOfSkips(t)
		return
	}
	r := keyTotalsRecord{
		Total: t.Keys, Valid: t.Keys - t.Invalid, Invalid: t.Invalid,
		Problems: maps.Collect(t.Problems.Each), Warnings: maps.Collect(t.Warnings.Each),
		Files: t.Files, Skipped: t.Skipped, SkippedRows: t.SkippedRows, Unreadable: t.Unreadable,
	}
	for note, n := range t.Notes {
		r.Warnings[string(note)] = n
	}
	if p.Record(r) {
		return
	}

	c := ui.Card{Tone: ui.ToneOf(t.Invalid == 0 && t.Unreadable == 0)}
	parts := []msg.Message{msg.KeysTotalValid(r.Valid), msg.KeysTotalInvalid(r.Invalid)}
	c.Title = p.T(msg.UnitSummary(msg.KeysTotalKeys(r.Total), parts))
	for code, n := range t.Problems.Each {
		c.Add(p.T(msg.KeysShort(code)), strconv.Itoa(n))
	}
	for _, code := range slices.Sorted(maps.Keys(r.Warnings)) {
		c.Add(p.T(msg.KeysAsWarning(msg.KeysShort(code))), strconv.Itoa(r.Warnings[code]))
	}
	for _, unchecked := range notChecked(t) {
		c.Note(ui.Caution, p.T(unchecked))
	}
	p.Gap()
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

// notChecked counts what a scan passed over or could not read.
func notChecked(t *keyscan.Totals) []msg.Message {
	return said([]ui.Count{
		{Say: msg.KeysTotalSkipped, N: t.Skipped},
		{Say: msg.KeysTotalSkippedRows, N: t.SkippedRows},
		{Say: msg.KeysTotalUnreadable, N: t.Unreadable},
	})
}

func said(counts []ui.Count) (messages []msg.Message) {
	for _, c := range counts {
		if c.N > 0 {
			messages = append(messages, c.Say(c.N))
		}
	}
	return messages
}

// warnOfSkips is for scripts, which get no totals. A file that could not be read has its own line.
func (p Printer) warnOfSkips(t *keyscan.Totals) {
	for _, skipped := range notChecked(&keyscan.Totals{Skipped: t.Skipped, SkippedRows: t.SkippedRows}) {
		p.Warn(skipped)
	}
}
