package view

import (
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
)

// answer words a receiver's status and time, or why there was none.
func (p *Printer) answer(a delivery.Answer) string {
	if a.Err != nil {
		return p.t(fault.Cause(a.Err))
	}
	return p.t(msg.SendAnswer(strings.TrimSpace(fmt.Sprint(a.Status, " ", http.StatusText(a.Status))), a.Elapsed))
}

type sentRecord struct {
	ID         string `json:"id,omitempty"`
	OK         bool   `json:"ok"`
	HTTPStatus int    `json:"http_status"`
	ElapsedMS  int64  `json:"elapsed_ms"`
	Event      string `json:"event,omitempty"`
	EventID    string `json:"event_id,omitempty"`
}

// ReplayRows are the columns of a replay.
func ReplayRows() Columns { return columnsOf(sentRecord{}, idFailure{}) }

// Sent prints how a receiver answered one delivery. The id is the inbox's, for a replay.
func (p *Printer) Sent(id string, event delivery.Event, a delivery.Answer) {
	if record(p, sentRecord{
		ID: id, OK: a.Accepted(), HTTPStatus: a.Status, ElapsedMS: a.Elapsed.Milliseconds(),
		Event: event.Name, EventID: event.ID,
	}) {
		return
	}
	p.line(toneOf(a.Accepted()), spaced(id, locale.Printable(event.Name), p.answer(a)))
	if a.Status/100 == 3 {
		p.Note(msg.ProbeFindingRedirected())
	}
}

// mistake says what a receiver has probably got wrong, or why a case was skipped.
func (p *Printer) mistake(r probe.Result) string {
	switch toAccept := r.Expect == probe.MustAccept || r.Expect == probe.ShouldAccept; {
	case r.Finding == "":
		return ""
	case r.Name == "valid" && (r.Status == http.StatusNotFound || r.Status == http.StatusMethodNotAllowed):
		return p.t(msg.ProbeFindingWrongPath())
	case r.Finding == probe.Accepted, r.Finding == probe.Refused, r.Finding == probe.Crashed && toAccept:
		return p.t(msg.ProbeCaseMistake(r.Name))
	}
	return p.t(msg.ProbeFinding(r.Finding))
}

type caseRecord struct {
	Case       string            `json:"case"`
	OK         bool              `json:"ok"`
	Result     probe.Outcome     `json:"result"`
	Expect     probe.Expectation `json:"expect"`
	Finding    probe.Finding     `json:"finding,omitempty"`
	HTTPStatus int               `json:"http_status,omitempty"`
	ElapsedMS  int64             `json:"elapsed_ms"`
	Title      string            `json:"title"`
	Hint       string            `json:"hint,omitempty"`
}

// CaseRows are the columns of a receiver's test.
func CaseRows() Columns { return columnsOf(caseRecord{}) }

// Case prints how a receiver met one case.
func (p *Printer) Case(r probe.Result) {
	title, mistake := p.t(msg.ProbeCaseTitle(r.Name, r.Event)), p.mistake(r)
	recorded := record(p, caseRecord{
		Case: r.ID(), OK: r.Outcome != probe.Fail, Result: r.Outcome, Expect: r.Expect, Finding: r.Finding,
		HTTPStatus: r.Status, ElapsedMS: r.Elapsed.Milliseconds(), Title: title, Hint: mistake,
	})
	if recorded || r.Finding == probe.NoBaseline {
		return
	}
	t := map[probe.Outcome]tone{probe.Pass: good, probe.Warn: caution, probe.Fail: bad, probe.Skip: faint}[r.Outcome]
	if r.Outcome != probe.Skip {
		title = p.t(msg.ProbeWithAnswer(title, p.answer(r.Answer)))
	}
	var c card
	c.note(neutral, mistake)
	p.line(t, title)
	p.print(p.out, p.render(p.out, c))
}

func countOutcomes(results []probe.Result) map[probe.Outcome]int {
	counts := map[probe.Outcome]int{}
	for _, r := range results {
		counts[r.Outcome]++
	}
	return counts
}

// CaseSummary closes a receiver's test.
func (p *Printer) CaseSummary(results []probe.Result) {
	n := countOutcomes(results)
	p.summary(toneOf(n[probe.Fail] == 0), msg.ProbeSummaryTotal(len(results)), []count{
		{msg.ProbeSummaryPass, n[probe.Pass]}, {msg.ProbeSummaryWarn, n[probe.Warn]},
		{msg.ProbeSummaryFail, n[probe.Fail]}, {msg.ProbeSummarySkip, n[probe.Skip]},
	})
	caveat := caveatOf(results)
	switch {
	case caveat.IsZero():
	case p.ForScripts():
		p.Warn(caveat)
	default:
		p.print(p.out, p.render(p.out, card{notes: []note{{neutral, p.t(caveat)}}}))
	}
}

func caveatOf(results []probe.Result) msg.Message {
	switch {
	case results[0].Outcome != probe.Pass:
		return msg.ProbeFindingNoBaseline()
	case slices.ContainsFunc(results, func(r probe.Result) bool { return r.Name == "retry" }):
		return msg.ProbeDeduplication()
	}
	return msg.Message{}
}
