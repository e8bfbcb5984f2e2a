package webhookview

import (
	"net/http"
	"slices"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
)

type sentRecord struct {
	ID         string `json:"id,omitempty"`
	OK         bool   `json:"ok"`
	HTTPStatus int    `json:"http_status"`
	ElapsedMS  int64  `json:"elapsed_ms"`
	Event      string `json:"event,omitempty"`
	EventID    string `json:"event_id,omitempty"`
	Reply      string `json:"reply,omitempty"`
}

// ReplayRows are the columns of a replay.
func ReplayRows() ui.Columns { return ui.ColumnsOf(sentRecord{}, ui.IDFailure{}) }

// Sent prints how a receiver answered one delivery. The id is the inbox's, for a replay.
func (p Printer) Sent(id string, event delivery.Event, a delivery.Answer, excerpt string) {
	if p.Record(sentRecord{
		ID: id, OK: a.Accepted(), HTTPStatus: a.Status, ElapsedMS: a.Elapsed.Milliseconds(),
		Event: event.Name, EventID: event.ID, Reply: excerpt,
	}) {
		return
	}
	p.Line(ui.ToneOf(a.Accepted()), ui.Spaced(id, locale.Printable(event.Name), p.payloads().ReceiverAnswer(a)))
	p.Print(p.Stdout, ui.PrintableLines("  ", excerpt))
	if a.Status/100 == 3 {
		p.Note(msg.ProbeFindingRedirected())
	}
}

// mistake says what a receiver has probably got wrong, or why a case was skipped.
func (p Printer) mistake(r probe.Result) string {
	switch toAccept := r.Expect == probe.MustAccept || r.Expect == probe.ShouldAccept; {
	case r.Finding == "":
		return ""
	case r.Name == "valid" && (r.Status == http.StatusNotFound || r.Status == http.StatusMethodNotAllowed):
		return p.T(msg.ProbeFindingWrongPath())
	case r.Finding == probe.Accepted, r.Finding == probe.Refused, r.Finding == probe.Crashed && toAccept:
		return p.T(msg.ProbeCaseMistake(r.Name))
	}
	return p.T(msg.ProbeFinding(r.Finding))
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
func CaseRows() ui.Columns { return ui.ColumnsOf(caseRecord{}) }

// Case prints how a receiver met one case.
func (p Printer) Case(r probe.Result) {
	title, mistake := p.T(msg.ProbeCaseTitle(r.Name, r.Event)), p.mistake(r)
	recorded := p.Record(caseRecord{
		Case: r.ID(), OK: r.Outcome != probe.Fail, Result: r.Outcome, Expect: r.Expect, Finding: r.Finding,
		HTTPStatus: r.Status, ElapsedMS: r.Elapsed.Milliseconds(), Title: title, Hint: mistake,
	})
	if recorded || r.Finding == probe.NoBaseline {
		return
	}
	t := map[probe.Outcome]ui.Tone{probe.Pass: ui.Good, probe.Warn: ui.Caution, probe.Fail: ui.Bad, probe.Skip: ui.Faint}[r.Outcome]
	if r.Outcome != probe.Skip {
		title = p.T(msg.ProbeWithAnswer(title, p.payloads().ReceiverAnswer(r.Answer)))
	}
	var c ui.Card
	c.Note(ui.Neutral, mistake)
	p.Line(t, title)
	p.Print(p.Stdout, p.Render(p.Stdout, c))
}

func countOutcomes(results []probe.Result) map[probe.Outcome]int {
	counts := map[probe.Outcome]int{}
	for _, r := range results {
		counts[r.Outcome]++
	}
	return counts
}

// CaseSummary closes a receiver's test.
func (p Printer) CaseSummary(results []probe.Result) {
	n := countOutcomes(results)
	p.Summary(ui.ToneOf(n[probe.Fail] == 0), msg.ProbeSummaryTotal(len(results)), []ui.Count{
		{Say: msg.ProbeSummaryPass, N: n[probe.Pass]}, {Say: msg.ProbeSummaryWarn, N: n[probe.Warn]},
		{Say: msg.ProbeSummaryFail, N: n[probe.Fail]}, {Say: msg.ProbeSummarySkip, N: n[probe.Skip]},
	})
	caveat := caveatOf(results)
	switch {
	case caveat.IsZero():
	case p.ForScripts():
		p.Warn(caveat)
	default:
		p.Print(p.Stdout, p.Render(p.Stdout, ui.Card{Notes: []ui.Note{{Tone: ui.Neutral, Text: p.T(caveat)}}}))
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
