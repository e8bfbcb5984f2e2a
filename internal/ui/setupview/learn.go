package setupview

import (
	"strconv"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type signingRecord struct {
	Algorithm       sign.Algorithm `json:"algorithm"`
	Message         string         `json:"message"`
	TokenHeader     string         `json:"token_header"`
	TimestampHeader string         `json:"timestamp_header"`
	SignatureHeader string         `json:"signature_header"`
	NonceHeader     string         `json:"nonce_header,omitempty"`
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
		NonceHeader:     r.NonceHeader,
		Encoding:        r.Encoding.String(),
		TimestampUnit:   config.TimestampUnit(r),
	}
}

func signingTable(indent string, r sign.Recipe) string {
	return ui.PrintableLines(indent, "[signing]\n"+strings.Join(config.RecipeLines(r), "\n"))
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
	Refused  int              `json:"refused,omitempty"`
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
func (p Printer) Learnt(l Learnt) {
	r := lessonRecord{
		OK: l.OK, Requests: l.Requests, Skipped: l.Skipped, Refused: l.Refused, Written: l.Written,
		Tried: l.Tried, Problem: l.Problem, Signing: signingOf(l.Recipe), Notes: l.Notes,
	}
	for _, proposal := range l.Routes {
		r.Routes = append(r.Routes, proposalRecord(proposal))
	}
	if p.Record(r) {
		return
	}
	if l.Problem != "" {
		p.Show(p.nothingLearnt(l.Finding))
		return
	}
	p.tell(ui.Card{Tone: ui.Good, Title: p.T(msg.LearnFound(l.Requests))})
	p.Print(p.Stdout, signingTable("", l.Recipe)+routesTable(l.Certain()))

	var remarks ui.Card
	p.addNotes(&remarks, l.Notes)
	for _, proposal := range l.Routes {
		p.addProposal(&remarks, proposal, l.OK, l.Written != "")
	}
	if l.OK {
		p.addSaving(&remarks, l.Written)
	} else {
		remarks.Note(ui.Neutral, p.T(msg.LearnNothingWritten()))
	}
	p.tell(remarks)
}

// Compacted says that a body was not used as it was given. A script that compares signatures needs that too.
func (p Printer) Compacted() {
	if p.JSON {
		p.Warn(msg.LearnCompacted())
	}
	p.Note(msg.LearnCompacted())
}

// tell prints a card on standard error.
func (p Printer) tell(c ui.Card) { p.Print(p.Stderr, p.Render(p.Stderr, c)) }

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
	return ui.PrintableLines("", lines.String())
}

func (p Printer) nothingLearnt(f learn.Finding) ui.Card {
	c := ui.Card{Tone: ui.Bad, Title: p.T(msg.LearnNone(f.Problem))}
	if f.Tried > 0 {
		var separators []string
		for _, separator := range learn.Separators() {
			separators = append(separators, strconv.Quote(separator))
		}
		c.Note(ui.Neutral, p.T(msg.LearnTried(f.Tried, strings.Join(separators, " "))))
	}
	p.addNotes(&c, f.Notes)
	if f.Problem == learn.AllRefused {
		c.Note(ui.Neutral, p.T(msg.LearnNeedsAccepted()))
	} else {
		c.Note(ui.Neutral, p.T(msg.LearnCheckSample()))
	}
	c.Note(ui.Neutral, p.T(msg.LearnNothingWritten()))
	return c
}

func (p Printer) addNotes(c *ui.Card, notes []learn.Note) {
	for _, note := range notes {
		c.Note(ui.Caution, p.T(msg.LearnNote(note)))
	}
}

func (p Printer) addProposal(c *ui.Card, proposal learn.Proposal, ok, saved bool) {
	if proposal.Doubt != "" {
		t := ui.Caution
		if !ok {
			t = ui.Bad
		}
		route := strings.TrimSuffix(proposal.Name+" = "+proposal.Spec, " = ")
		c.Note(t, p.T(msg.LearnDoubted(route, msg.LearnDoubt(proposal.Doubt))))
	}
	if proposal.Doubt == "" && proposal.IsRisky() && !saved {
		c.Note(ui.Caution, p.T(msg.LearnRisky(proposal.Name, proposal.Spec)))
	}
	if len(proposal.Dropped) > 0 {
		c.Note(ui.Caution, p.T(msg.LearnDropped(proposal.Name, proposal.Dropped)))
	}
}

func (p Printer) addSaving(c *ui.Card, written string) {
	if written == "" {
		c.Note(ui.Neutral, p.T(msg.LearnAddWrite()))
		return
	}
	c.Note(ui.Good, p.T(msg.LearnWritten(written)))
}
