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
	OK          bool                          `json:"ok"`
	Total       int                           `json:"total"`
	Intact      int                           `json:"intact"`
	Failed      int                           `json:"failed"`
	Signatures  signatureCounts               `json:"signatures"`
	Causes      map[fiscalxml.Cause]int       `json:"causes"`
	Problems    map[fiscalxml.Problem]int     `json:"problems"`
	Warnings    map[fiscalxml.Warning]int     `json:"warnings"`
	Files       int                           `json:"files"`
	Skipped     int                           `json:"skipped"`
	Unreadable  int                           `json:"unreadable"`
	Replies     int                           `json:"replies,omitempty"`
	Unsupported map[fiscalxml.Unsupported]int `json:"unsupported,omitempty"`
}

type signatureCounts struct {
	Valid   int `json:"valid"`
	Invalid int `json:"invalid"`
	Missing int `json:"missing"`
}

// XMLTotalRows are the columns of xml verify --summary.
func XMLTotalRows() ui.Columns { return ui.ColumnsOf(xmlTotalsRecord{}, ui.FileFailure{}) }

// XMLTotals closes a run. For scripts it is a record only when it is all that was asked for.
func (p Printer) XMLTotals(t fiscalxml.Totals, alone bool, v fiscalxml.Verifier) {
	if alone && p.Record(xmlTotalsRecord{
		OK: t.AllOK(), Total: t.Documents, Intact: t.OK, Failed: t.Documents - t.OK,
		Signatures: signatureCounts{t.Valid, t.Invalid, t.Missing},
		Causes:     t.Causes, Problems: t.Problems, Warnings: t.Warnings,
		Files: t.Files, Skipped: t.Skipped, Unreadable: t.Unreadable, Replies: t.Replies, Unsupported: t.Unsupported,
	}) || p.ForScripts() {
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
	for _, note := range leftOut(t) {
		c.Note(ui.Caution, p.T(note))
	}
	if t.Unreadable > 0 {
		c.Note(ui.Caution, p.T(msg.XMLTotalUnreadable(t.Unreadable)))
	}
	for _, note := range chainAdvice(t, v) {
		c.Note(ui.Neutral, p.T(note))
	}
	if t.OK > 0 {
		p.addXMLLimits(&c, v.Authorities != nil)
	}
	p.Gap()
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

// XMLAsides tells on standard error what the totals would have, where none are shown.
func (p Printer) XMLAsides(t fiscalxml.Totals, v fiscalxml.Verifier) {
	if !p.ForScripts() && t.Documents > 0 {
		return
	}
	p.XMLLeftOut(t)
	if t.Problems[fiscalxml.UncheckedChain] > t.Unvouched {
		p.Warn(msg.XMLProblem(fiscalxml.UncheckedChain))
	}
	for _, note := range chainAdvice(t, v) {
		p.Warn(note)
	}
}

// XMLLeftOut counts on standard error the files that were passed over.
func (p Printer) XMLLeftOut(t fiscalxml.Totals) {
	for _, note := range leftOut(t) {
		p.Warn(note)
	}
}

func leftOut(t fiscalxml.Totals) (notes []msg.Message) {
	if len(t.Unsupported) > 0 {
		notes = append(notes, msg.XMLTotalUnsupported(t.UnsupportedCounts()))
	}
	if t.Replies > 0 {
		notes = append(notes, msg.XMLTotalReplies(t.Replies))
	}
	if t.Skipped > 0 {
		notes = append(notes, msg.XMLTotalSkipped(t.Skipped))
	}
	return notes
}

func chainAdvice(t fiscalxml.Totals, v fiscalxml.Verifier) (notes []msg.Message) {
	if listDate(v) != "" && t.Problems[fiscalxml.UntrustedChain] > t.Unvouched {
		notes = append(notes, msg.XMLNextUpdate(listDate(v)))
	}
	if t.Unvouched > 0 {
		notes = append(notes, msg.XMLNextNational())
	}
	return notes
}

func addCounts[Code ~string](p Printer, c *ui.Card, counts map[Code]int, word func(Code) msg.Message) {
	for _, code := range slices.Sorted(maps.Keys(counts)) {
		c.Add(strconv.Itoa(counts[code]), p.T(word(code)))
	}
}
