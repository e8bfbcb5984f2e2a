package view

import (
	"encoding/xml"
	"fmt"
	"net/http"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/probe"
)

// answer words a receiver's status and time, or why there was none.
func (p *Printer) answer(a delivery.Answer) string {
	if a.Err != nil {
		return p.t(fault.Cause(a.Err))
	}
	return p.t(msg.SendAnswer(a.Elapsed, strings.TrimSpace(fmt.Sprint(a.Status, " ", http.StatusText(a.Status)))))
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

func caseID(r probe.Result) string {
	if r.Name == "event" {
		return r.Name + ":" + r.Event
	}
	return r.Name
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

// Case prints how a receiver met one case.
func (p *Printer) Case(r probe.Result) {
	title, mistake := p.t(msg.ProbeCaseTitle(r.Name, r.Event)), p.mistake(r)
	if record(p, struct {
		Case       string            `json:"case"`
		OK         bool              `json:"ok"`
		Result     probe.Outcome     `json:"result"`
		Expect     probe.Expectation `json:"expect"`
		Finding    probe.Finding     `json:"finding,omitempty"`
		HTTPStatus int               `json:"http_status,omitempty"`
		ElapsedMS  int64             `json:"elapsed_ms"`
		Title      string            `json:"title"`
		Hint       string            `json:"hint,omitempty"`
	}{caseID(r), r.Outcome != probe.Fail, r.Outcome, r.Expect, r.Finding, r.Status, r.Elapsed.Milliseconds(), title, mistake}) ||
		r.Finding == probe.NoBaseline {
		return
	}
	t := map[probe.Outcome]tone{probe.Pass: good, probe.Warn: caution, probe.Fail: bad, probe.Skip: faint}[r.Outcome]
	if r.Outcome != probe.Skip {
		title = p.t(msg.ProbeWithAnswer(p.answer(r.Answer), title))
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
	caveat := msg.ProbeDeduplication()
	if results[0].Outcome != probe.Pass {
		caveat = msg.ProbeFindingNoBaseline()
	}
	if p.ForScripts() {
		p.Warn(caveat)
		return
	}
	p.print(p.out, p.render(p.out, card{notes: []note{{neutral, p.t(caveat)}}}))
}

// JUnit returns a receiver's test as a report that CI systems read.
func (p *Printer) JUnit(results []probe.Result) []byte {
	type detail struct {
		Message string `xml:"message,attr"`
		Text    string `xml:",chardata"`
	}
	type testCase struct {
		Name    string  `xml:"name,attr"`
		Class   string  `xml:"classname,attr"`
		Time    string  `xml:"time,attr"`
		Failure *detail `xml:"failure"`
		Skipped *detail `xml:"skipped"`
		Output  string  `xml:"system-out,omitempty"`
	}
	n := countOutcomes(results)
	suite := struct {
		XMLName  xml.Name   `xml:"testsuite"`
		Name     string     `xml:"name,attr"`
		Tests    int        `xml:"tests,attr"`
		Failures int        `xml:"failures,attr"`
		Skipped  int        `xml:"skipped,attr"`
		Cases    []testCase `xml:"testcase"`
		Output   string     `xml:"system-out"`
	}{Name: "tffiscal webhook test", Tests: len(results), Failures: n[probe.Fail], Skipped: n[probe.Skip], Output: p.t(msg.ProbeDeduplication())}

	for _, r := range results {
		c := testCase{Name: caseID(r), Class: "webhook." + string(r.Expect), Time: fmt.Sprintf("%.3f", r.Elapsed.Seconds())}
		switch r.Outcome {
		case probe.Fail:
			c.Failure = &detail{p.mistake(r), p.Mask(p.answer(r.Answer))}
		case probe.Skip:
			c.Skipped = &detail{Message: p.mistake(r)}
		default:
			c.Output = p.mistake(r)
		}
		suite.Cases = append(suite.Cases, c)
	}
	report, _ := xml.MarshalIndent(suite, "", "  ") // these types always encode
	return append(append([]byte(xml.Header), report...), '\n')
}
