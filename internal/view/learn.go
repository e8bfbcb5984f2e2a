package view

import (
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type signingRecord struct {
	Algorithm       sign.Algorithm `json:"algorithm"`
	Message         string         `json:"message"`
	TokenHeader     string         `json:"token_header"`
	TimestampHeader string         `json:"timestamp_header"`
	SignatureHeader string         `json:"signature_header"`
	Encoding        string         `json:"encoding"`
	TimestampUnit   string         `json:"timestamp_unit"`
}

func signingOf(r sign.Recipe) *signingRecord {
	if r == (sign.Recipe{}) {
		return nil
	}
	return &signingRecord{
		Algorithm:       r.Algorithm,
		Message:         r.Message,
		TokenHeader:     r.TokenHeader,
		TimestampHeader: r.TimestampHeader,
		SignatureHeader: r.SignatureHeader,
		Encoding:        r.Encoding.String(),
		TimestampUnit:   config.TimestampUnit(r),
	}
}

func signingTable(indent string, r sign.Recipe) string {
	return printableLines(indent, "[signing]\n"+strings.Join(config.RecipeLines(r), "\n"))
}

// A Learnt is a lesson, where it came from, and what became of it.
type Learnt struct {
	learn.Lesson
	Requests, Skipped int
	Written           string // the config file, if it was saved there
}

type lessonRecord struct {
	OK       bool             `json:"ok"`
	Requests int              `json:"requests"`
	Skipped  int              `json:"skipped,omitempty"`
	Tried    int              `json:"tried"`
	Problem  learn.Problem    `json:"problem,omitempty"`
	Signing  *signingRecord   `json:"signing,omitempty"`
	Notes    []learn.Note     `json:"notes,omitempty"`
	Routes   []proposalRecord `json:"routes,omitempty"`
	Written  string           `json:"written,omitempty"`
}

type proposalRecord struct {
	Name    string      `json:"name"`
	Spec    string      `json:"route,omitempty"`
	Doubt   learn.Doubt `json:"doubt,omitempty"`
	Dropped []string    `json:"dropped,omitempty"`
}

// Learnt prints config lines alone on standard output, so that they can be pasted or redirected.
func (p *Printer) Learnt(l Learnt) {
	r := lessonRecord{
		OK: l.OK, Requests: l.Requests, Skipped: l.Skipped, Written: l.Written,
		Tried: l.Tried, Problem: l.Problem, Signing: signingOf(l.Recipe), Notes: l.Notes,
	}
	for _, proposal := range l.Routes {
		r.Routes = append(r.Routes, proposalRecord(proposal))
	}
	if record(p, r) {
		return
	}
	if l.Problem != "" {
		p.show(p.nothingLearnt(l.Finding))
		return
	}
	p.tell(card{tone: good, title: p.t(msg.LearnFound(l.Requests))})
	p.print(p.out, signingTable("", l.Recipe)+routesTable(l.Certain()))

	var remarks card
	p.addNotes(&remarks, l.Notes)
	for _, proposal := range l.Routes {
		p.addProposal(&remarks, proposal, l.OK)
	}
	if l.OK {
		p.addSaving(&remarks, l.Written)
	} else {
		remarks.note(neutral, p.t(msg.LearnNothingWritten()))
	}
	p.tell(remarks)
}

// Compacted says that a body was not used as it was given. A script that compares signatures needs that too.
func (p *Printer) Compacted() {
	if p.JSON {
		p.Warn(msg.LearnCompacted())
	}
	p.Note(msg.LearnCompacted())
}

// tell prints a card on standard error.
func (p *Printer) tell(c card) { p.print(p.err, p.render(p.err, c)) }

func routesTable(proposals []learn.Proposal) string {
	if len(proposals) == 0 {
		return ""
	}
	var lines strings.Builder
	lines.WriteString("\n[routes]\n")
	for _, proposal := range proposals {
		method, path, _ := strings.Cut(proposal.Spec, " ")
		lines.WriteString(config.RouteLine(api.Route{Name: proposal.Name, Method: method, Path: path}) + "\n")
	}
	return printableLines("", lines.String())
}

func (p *Printer) nothingLearnt(f learn.Finding) card {
	c := card{tone: bad, title: p.t(msg.LearnNone(f.Problem))}
	if f.Tried > 0 {
		var separators []string
		for _, separator := range learn.Separators() {
			separators = append(separators, strconv.Quote(separator))
		}
		c.note(neutral, p.t(msg.LearnTried(f.Tried, strings.Join(separators, " "))))
	}
	p.addNotes(&c, f.Notes)
	c.note(neutral, p.t(msg.LearnCheckSample()))
	c.note(neutral, p.t(msg.LearnNothingWritten()))
	return c
}

func (p *Printer) addNotes(c *card, notes []learn.Note) {
	for _, note := range notes {
		c.note(caution, p.t(msg.LearnNote(note)))
	}
}

func (p *Printer) addProposal(c *card, proposal learn.Proposal, ok bool) {
	if proposal.Doubt != "" {
		t := caution
		if !ok {
			t = bad
		}
		route := strings.TrimSuffix(proposal.Name+" = "+proposal.Spec, " = ")
		c.note(t, p.t(msg.LearnDoubted(route, msg.LearnDoubt(proposal.Doubt))))
	}
	if len(proposal.Dropped) > 0 {
		c.note(caution, p.t(msg.LearnDropped(proposal.Name, proposal.Dropped)))
	}
}

func (p *Printer) addSaving(c *card, written string) {
	if written == "" {
		c.note(neutral, p.t(msg.LearnAddWrite()))
		return
	}
	c.note(good, p.t(msg.LearnWritten(written)))
}
