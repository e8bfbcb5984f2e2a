package fiscalview

import (
	"cmp"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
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

// A gapDetailRecord is what only some inputs tell.
type gapDetailRecord struct {
	Environment payload.Environment `json:"environment,omitempty"`
	Rejected    int                 `json:"rejected,omitempty"`
}

// An unnumberedRecord is an invalid key, whose number cannot be trusted.
type unnumberedRecord struct {
	Kind string `json:"kind"`
	keyRecord
}

// GapRows are the columns of [Printer.Finding] and [Printer.Unnumbered].
func GapRows() ui.Columns {
	return ui.ColumnsOf(gapRecord{}, unnumberedRecord{}, ui.FileFailure{}, gapDetailRecord{})
}

// Finding prints a gap, a repeat or pending numbers.
func (p Printer) Finding(f keyscan.Finding) {
	r := gapRecord{
		Kind: f.Kind, Issuer: cmp.Or(f.Series.CNPJ, f.Series.CPF), Model: f.Series.Model,
		Series: cmp.Or(f.Series.Series, f.Series.Device), From: f.From, To: f.To, Count: f.Count,
	}
	if p.Record(struct {
		gapRecord
		gapDetailRecord
	}{r, gapDetailRecord{f.Environment, f.Rejected}}) {
		return
	}
	issuer := cmp.Or(punctuate(f.Series.CNPJ, cnpjPattern), punctuate(f.Series.CPF, cpfPattern))
	series := msg.KeysGapsSeries(trimZeros(r.Series))
	if f.Series.Device != "" {
		series = msg.KeysGapsDevice(f.Series.Device)
	}
	if f.Environment == payload.Homologacao {
		series = msg.KeysGapsTestSeries(series)
	}
	p.Line(ui.Bad, ui.Spaced(issuer, f.Series.Document, p.T(series), p.T(flawOf(f))))
}

func flawOf(f keyscan.Finding) msg.Message {
	from, to := strconv.Itoa(f.From), strconv.Itoa(f.To)
	switch {
	case f.Kind == keyscan.Repeat:
		return msg.KeysGapsRepeated(from, f.Count)
	case f.Kind == keyscan.Pending && f.Count == 1:
		return msg.KeysGapsPendingNumber(from)
	case f.Kind == keyscan.Pending:
		return msg.KeysGapsPendingNumbers(from, to)
	case f.Count == 1 && f.Rejected == 1:
		return msg.KeysGapsRejectedNumber(from)
	case f.Count == 1:
		return msg.KeysGapsMissingNumber(from)
	case f.Rejected > 0:
		return msg.KeysGapsSomeRejected(msg.KeysGapsMissing(from, to, f.Count), f.Rejected)
	}
	return msg.KeysGapsMissing(from, to, f.Count)
}

// Unnumbered prints an invalid key among the findings.
func (p Printer) Unnumbered(e *keyscan.Entry) {
	if !p.Record(unnumberedRecord{Kind: "invalid", keyRecord: keyRecordOf(e)}) {
		p.Key(e)
	}
}

// GapTotals closes a search for gaps.
func (p Printer) GapTotals(t *keyscan.Totals, n *keyscan.Numbering, found map[keyscan.FindingKind]int) {
	parts := said([]ui.Count{
		{Say: msg.KeysGapsGaps, N: found[keyscan.Gap]},
		{Say: msg.KeysGapsRepeats, N: found[keyscan.Repeat]},
		{Say: msg.KeysGapsPending, N: found[keyscan.Pending]},
		{Say: msg.KeysTotalInvalid, N: t.Invalid},
	})
	clean := len(parts) == 0
	if clean {
		parts = append(parts, msg.KeysGapsNone())
	}
	total := msg.UnitSummary(msg.KeysGapsRead(msg.KeysTotalKeys(t.Keys), n.Series()), parts)
	if n.Services > 0 {
		p.Warn(msg.KeysGapsServices(n.Services))
	}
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
