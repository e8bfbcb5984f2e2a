package fiscalview

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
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
func GapRows() ui.Columns { return ui.ColumnsOf(gapRecord{}, unnumberedRecord{}, ui.FileFailure{}) }

// Finding prints a gap or a repeat.
func (p Printer) Finding(f keyscan.Finding) {
	r := gapRecord{
		Kind: f.Kind, Issuer: cmp.Or(f.Series.CNPJ, f.Series.CPF), Model: f.Series.Model,
		Series: cmp.Or(f.Series.Series, f.Series.Device), From: f.From, To: f.To, Count: f.Count,
	}
	if p.Record(r) {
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
	p.Line(ui.Bad, ui.Spaced(issuer, f.Series.Document, p.T(series), p.T(what)))
}

// Unnumbered prints an invalid key among the findings.
func (p Printer) Unnumbered(e *keyscan.Entry) {
	if !p.Record(unnumberedRecord{Kind: "invalid", keyRecord: keyRecordOf(e)}) {
		p.Key(e)
	}
}

// GapTotals closes a search for gaps.
func (p Printer) GapTotals(t *keyscan.Totals, series int, found map[keyscan.FindingKind]int) {
	parts := said([]ui.Count{
		{Say: msg.KeysGapsGaps, N: found[keyscan.Gap]},
		{Say: msg.KeysGapsRepeats, N: found[keyscan.Repeat]},
		{Say: msg.KeysTotalInvalid, N: t.Invalid},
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
	c := ui.Card{Tone: ui.ToneOf(clean && t.Unreadable == 0), Title: p.T(total)}
	for _, unchecked := range notChecked(t) {
		c.Note(ui.Caution, p.T(unchecked))
	}
	p.Gap()
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}
