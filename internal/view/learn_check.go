package view

import (
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// A RequestCheck is the verdict on one saved call.
type RequestCheck struct {
	learn.Check
	File    string
	Index   int
	InForce sign.Recipe
	Learn   string // the command that would save the recipe that matches
}

type requestCheckRecord struct {
	OK      bool           `json:"ok"`
	File    string         `json:"file"`
	Index   int            `json:"index"`
	Problem learn.Problem  `json:"problem,omitempty"`
	Message string         `json:"message,omitempty"`
	Signing *signingRecord `json:"signing,omitempty"`
	Notes   []learn.Note   `json:"notes,omitempty"`
}

// RequestCheckRows are the columns of a report on saved calls.
func RequestCheckRows() Columns { return columnsOf(requestCheckRecord{}, fileFailure{}) }

// RequestCheck prints whether a saved call is signed as we would sign it.
func (p *Printer) RequestCheck(check RequestCheck) {
	if record(p, requestCheckRecord{
		OK: check.Problem == "", File: check.File, Index: check.Index, Problem: check.Problem,
		Message: check.Covered, Signing: signingOf(check.Match), Notes: check.Notes,
	}) {
		return
	}
	place := msg.Verbatim(p.place(check.File, check.Index))
	if check.Problem == "" {
		c := card{tone: good, title: p.t(msg.LearnSigned(place))}
		p.addNotes(&c, check.Notes)
		p.show(c)
		return
	}
	recipe := check.InForce
	why := msg.LearnProblem(check.Problem, recipe.SignatureHeader, recipe.TimestampHeader, recipe.TokenHeader)
	c := card{tone: bad, title: p.t(msg.LearnNotSigned(place, why))}
	c.add(p.t(msg.LearnWouldSign()), abridged(p.Mask(check.Covered)))
	c.add(p.t(msg.APISignAlgorithm()), string(recipe.Algorithm)+", "+recipe.Encoding.String())
	if check.Match == (sign.Recipe{}) {
		p.addNotes(&c, check.Notes)
		c.note(neutral, p.t(msg.LearnNoMatch()))
		c.note(neutral, p.t(msg.LearnCheckSample()))
		p.show(c)
		return
	}
	c.note(neutral, p.t(msg.LearnMatch(check.Learn)))
	p.show(c)
	var remarks card
	p.addNotes(&remarks, check.Notes)
	p.print(p.out, signingTable("    ", check.Match)+p.render(p.out, remarks))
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
