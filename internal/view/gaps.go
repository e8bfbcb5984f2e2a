package view

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

type gapRecord struct {
	Kind   keyscan.FindingKind `json:"kind"`
	Issuer string              `json:"issuer"`
	Model  string              `json:"model"`
	Series string              `json:"series"`
	From   int                 `json:"from"`
	To     int                 `json:"to"`
	Count  int                 `json:"count"`
}

// An unnumberedRecord is an invalid key, whose number cannot be trusted.
type unnumberedRecord struct {
	Kind string `json:"kind"`
	keyRecord
}

// GapRows are the columns of [Printer.Finding] and [Printer.Unnumbered].
func GapRows() Columns { return columnsOf(gapRecord{}, unnumberedRecord{}, fileFailure{}) }

// Finding prints a gap or a repeat.
func (p *Printer) Finding(f keyscan.Finding) {
	r := gapRecord{
		Kind: f.Kind, Issuer: cmp.Or(f.Series.CNPJ, f.Series.CPF), Model: f.Series.Model,
		Series: cmp.Or(f.Series.Series, f.Series.Device), From: f.From, To: f.To, Count: f.Count,
	}
	if record(p, r) {
		return
	}
	issuer := cmp.Or(punctuate(f.Series.CNPJ, cnpjPattern), punctuate(f.Series.CPF, cpfPattern))
	series := msg.KeysGapsSeries(trimZeros(r.Series))
	if f.Series.Device != "" {
		series = msg.KeysGapsDevice(f.Series.Device)
	}
	from, to := strconv.Itoa(f.From), strconv.Itoa(f.To)
	what := msg.KeysGapsMissing(from, to, f.Count)
	if f.Kind == keyscan.Repeat {
		what = msg.KeysGapsRepeated(from, f.Count)
	} else if f.Count == 1 {
		what = msg.KeysGapsMissingNumber(from)
	}
	p.line(bad, spaced(issuer, f.Series.Document, p.t(series), p.t(what)))
}

// Unnumbered prints an invalid key among the findings.
func (p *Printer) Unnumbered(e *keyscan.Entry) {
	if !record(p, unnumberedRecord{Kind: "invalid", keyRecord: keyRecordOf(e)}) {
		p.Key(e)
	}
}

// GapTotals closes a search for gaps.
func (p *Printer) GapTotals(t *keyscan.Totals, series int, found map[keyscan.FindingKind]int) {
	parts := said([]count{
		{msg.KeysGapsGaps, found[keyscan.Gap]},
		{msg.KeysGapsRepeats, found[keyscan.Repeat]},
		{msg.KeysTotalInvalid, t.Invalid},
	})
	clean := len(parts) == 0
	if clean {
		parts = append(parts, msg.KeysGapsNone())
	}
	total := msg.UnitSummary(msg.KeysGapsRead(msg.KeysTotalKeys(t.Keys), series), parts)
	if p.ForScripts() {
		p.warnOfSkips(t)
		p.Note(total)
		return
	}
	c := card{tone: toneOf(clean && t.Unreadable == 0), title: p.t(total)}
	for _, unchecked := range notChecked(t) {
		c.note(caution, p.t(unchecked))
	}
	p.gap()
	p.print(p.out, p.render(p.out, c))
}
