package setupview

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A RequestCheck is the verdict on one saved call.
type RequestCheck struct {
	learn.Check
	File    string
	Index   int
	InForce sign.Recipe
	Learn   string // the command that learns from it, in case the API accepted it
}

type requestCheckRecord struct {
	OK      bool            `json:"ok"`
	File    string          `json:"file"`
	Index   int             `json:"index"`
	Problem learn.Problem   `json:"problem,omitempty"`
	Causes  []explain.Cause `json:"causes,omitempty"`
	Message string          `json:"message,omitempty"`
	Signing *signingRecord  `json:"signing,omitempty"`
	Notes   []learn.Note    `json:"notes,omitempty"`
}

// RequestCheckRows are the columns of a report on saved calls.
func RequestCheckRows() ui.Columns { return ui.ColumnsOf(requestCheckRecord{}, ui.FileFailure{}) }

// RequestCheck prints whether a saved call is signed as we would sign it.
func (p Printer) RequestCheck(check RequestCheck) {
	if p.Record(requestCheckRecord{
		OK: check.Problem == "", File: check.File, Index: check.Index, Problem: check.Problem, Causes: check.Causes,
		Message: check.Covered, Signing: signingOf(check.Match), Notes: check.Notes,
	}) {
		return
	}
	place := msg.Verbatim(p.Place(check.File, check.Index))
	if check.Problem == "" {
		c := ui.Card{Tone: ui.Good, Title: p.T(msg.LearnSigned(place))}
		p.addNotes(&c, check.Notes)
		p.Show(c)
		return
	}
	recipe := check.InForce
	why := msg.LearnProblem(check.Problem, recipe.SignatureHeader, recipe.TimestampHeader, recipe.TokenHeader, recipe.NonceHeader)
	c := ui.Card{Tone: ui.Bad, Title: p.T(msg.LearnNotSigned(place, why))}
	label := p.T(msg.ExplainLabelCause())
	for _, cause := range check.Causes {
		c.Add(label, p.T(msg.ExplainCause(cause)))
		label = ""
	}
	c.Add(p.T(msg.LearnWouldSign()), abridged(p.Mask(check.Covered)))
	c.Add(p.T(msg.APISignAlgorithm()), string(recipe.Algorithm)+", "+recipe.Encoding.String())
	p.advise(c, check)
}

// advise ends the card of a request that fails. Whose mistake it is comes first.
func (p Printer) advise(c ui.Card, check RequestCheck) {
	differs := check.Match != (sign.Recipe{})
	switch {
	case differs && check.Refused:
		c.Note(ui.Caution, p.T(msg.LearnMistakeRefused()))
	case differs:
		c.Note(ui.Caution, p.T(msg.LearnMistake()))
	case len(check.Causes) == 0:
		p.addNotes(&c, check.Notes)
		c.Note(ui.Neutral, p.T(msg.LearnNoMatch()))
		c.Note(ui.Neutral, p.T(msg.LearnCheckSample()))
	}
	advised := map[string]bool{}
	for _, cause := range check.Causes {
		if remedy := cause.CallRemedy(); !advised[remedy] {
			advised[remedy] = true
			c.Note(ui.Neutral, p.T(msg.ExplainFix(remedy)))
		}
	}
	var remarks ui.Card
	table := ""
	if differs && len(check.Causes) == 0 {
		c.Note(ui.Neutral, p.T(msg.LearnMatch()))
		table = signingTable("    ", check.Match)
		p.addNotes(&remarks, check.Notes)
	}
	if differs && !check.Refused {
		remarks.Note(ui.Neutral, p.T(msg.LearnIfAccepted(check.Learn)))
	}
	p.Show(c)
	p.Print(p.Stdout, table+p.Render(p.Stdout, remarks))
}

// abridged keeps both ends of a long text, where the parts other than the body are.
func abridged(text string) string {
	const kept = 1000
	runes := []rune(text)
	if len(runes) <= 2*kept {
		return text
	}
	return string(runes[:kept]) + " … " + string(runes[len(runes)-kept:])
}
