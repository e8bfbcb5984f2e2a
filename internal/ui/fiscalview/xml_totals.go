package fiscalview

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

type xmlTotalsRecord struct {
	OK         bool                      `json:"ok"`
	Total      int                       `json:"total"`
	Intact     int                       `json:"intact"`
	Failed     int                       `json:"failed"`
	Signatures signatureCounts           `json:"signatures"`
	Causes     map[fiscalxml.Cause]int   `json:"causes"`
	Problems   map[fiscalxml.Problem]int `json:"problems"`
	Warnings   map[fiscalxml.Warning]int `json:"warnings"`
	Files      int                       `json:"files"`
	Skipped    int                       `json:"skipped"`
	Unreadable int                       `json:"unreadable"`
}

type signatureCounts struct {
	Valid   int `json:"valid"`
	Invalid int `json:"invalid"`
	Missing int `json:"missing"`
}

// XMLTotalRows are the columns of xml verify --summary.
func XMLTotalRows() ui.Columns { return ui.ColumnsOf(xmlTotalsRecord{}, ui.FileFailure{}) }

// XMLTotals closes a run. For scripts it is a record only when it is all that was asked for.
func (p Printer) XMLTotals(t fiscalxml.Totals, alone, chained bool) {
	if alone && p.Record(xmlTotalsRecord{
		OK: t.AllOK(), Total: t.Documents, Intact: t.OK, Failed: t.Documents - t.OK,
		Signatures: signatureCounts{t.Valid, t.Invalid, t.Missing},
		Causes:     t.Causes, Problems: t.Problems, Warnings: t.Warnings,
		Files: t.Files, Skipped: t.Skipped, Unreadable: t.Unreadable,
	}) {
		return
	}
	if p.ForScripts() {
		if t.Skipped > 0 {
			p.Warn(msg.XMLTotalSkipped(t.Skipped))
		}
		return
	}

	parts := []msg.Message{msg.XMLTotalIntact(t.OK), msg.XMLTotalFailed(t.Documents - t.OK)}
	c := ui.Card{Tone: ui.ToneOf(t.AllOK()), Title: p.T(msg.UnitSummary(msg.XMLTotalDocuments(t.Documents), parts))}
	if t.Invalid > 0 {
		c.Add(strconv.Itoa(t.Invalid), p.T(msg.XMLTotalInvalid()))
	}
	if t.Missing > 0 {
		c.Add(strconv.Itoa(t.Missing), p.T(msg.XMLTotalMissing()))
	}
	addCounts(p, &c, t.Causes, msg.XMLCause)
	addCounts(p, &c, t.Problems, msg.XMLProblem)
	addCounts(p, &c, t.Warnings, msg.XMLWarning)
	for _, n := range []ui.Count{{Say: msg.XMLTotalSkipped, N: t.Skipped}, {Say: msg.XMLTotalUnreadable, N: t.Unreadable}} {
		if n.N > 0 {
			c.Note(ui.Caution, p.T(n.Say(n.N)))
		}
	}
	if t.OK > 0 {
		p.addXMLLimits(&c, chained)
	}
	p.Gap()
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

func addCounts[Code ~string](p Printer, c *ui.Card, counts map[Code]int, word func(Code) msg.Message) {
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		c.Add(strconv.Itoa(counts[code]), p.T(word(code)))
	}
}
