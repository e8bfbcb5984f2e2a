package view

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

// A Listener is where a listener can be found. What it lacks is empty.
type Listener struct {
	Address, Metrics net.Addr
	Inbox            string
	ForwardTo        *url.URL
}

// Listening says that the listener is ready.
func (p *Printer) Listening(l Listener) {
	ready := struct {
		Type    string `json:"type"`
		URL     string `json:"url"`
		Inbox   string `json:"inbox"`
		Forward string `json:"forward,omitempty"`
		Metrics string `json:"metrics,omitempty"`
	}{Type: "ready", URL: "http://" + l.Address.String(), Inbox: l.Inbox, Forward: maskedAddress(l.ForwardTo)}
	if l.Metrics != nil {
		ready.Metrics = "http://" + l.Metrics.String() + "/metrics"
	}
	if record(p, ready) {
		return
	}
	c := card{tone: good, title: p.t(msg.ListenReady(ready.URL))}
	c.add(p.t(msg.ListenInbox()), ready.Inbox)
	c.add(p.t(msg.ListenForward()), ready.Forward)
	c.add(p.t(msg.ListenMetrics()), ready.Metrics)
	p.print(p.out, p.render(p.out, c))
}

// maskedAddress hides a password and a query, where applications take their keys.
func maskedAddress(address *url.URL) string {
	if address == nil {
		return ""
	}
	masked := *address
	if masked.RawQuery != "" {
		masked.RawQuery = "***"
	}
	return masked.Redacted()
}

// Receipt prints what the listener did with a delivery.
func (p *Printer) Receipt(r inbox.Receipt) {
	if record(p, struct {
		Type    string        `json:"type"`
		Outcome inbox.Outcome `json:"outcome"`
		Status  int           `json:"http_status"`
		inboxRecord
	}{"delivery", r.Outcome, r.Status, inboxRecordOf(r.Record)}) {
		return
	}
	t, outcome := p.outcome(r.Record, r.Outcome)
	if r.Outcome == inbox.NotStored {
		outcome = p.t(msg.ListenNotStored(http.StatusText(r.Status)))
	}
	p.logLine(t, r.Arrived, strconv.Itoa(r.Status), r.Record, outcome)
}

func (p *Printer) outcome(r inbox.Record, outcome inbox.Outcome) (tone, string) {
	t := map[inbox.Outcome]tone{inbox.Accepted: good, inbox.Conflict: caution, inbox.Duplicate: faint}[outcome]
	return cmp.Or(t, bad), p.t(msg.InboxOutcome(outcome, msg.InboxRefusal(r.Refusal)))
}

// Trouble warns of an error that the listener outlives, with its hint.
func (p *Printer) Trouble(err error) {
	e := p.errorRecord(fault.From(err))
	warning := msg.Verbatim(e.Message)
	if e.Hint != "" {
		warning = msg.UnitLines(warning, msg.Verbatim(e.Hint))
	}
	p.Warn(warning)
}

// Forwarded prints one attempt to pass an event on.
func (p *Printer) Forwarded(a inbox.Attempt, at time.Time) {
	noAnswer := ""
	if a.Answer.Err != nil {
		noAnswer = p.answer(a.Answer)
	}
	if record(p, struct {
		Type     string `json:"type"`
		OK       bool   `json:"ok"`
		Status   int    `json:"http_status"`
		NoAnswer string `json:"no_answer,omitempty"`
		inboxRecord
	}{"forward", a.Answer.Accepted(), a.Answer.Status, noAnswer, inboxRecordOf(a.Record)}) {
		return
	}
	if a.Answer.Accepted() {
		p.logLine(good, at, "", a.Record, p.t(msg.ListenForwarded(p.answer(a.Answer))))
		return
	}
	p.logLine(caution, at, "", a.Record, p.t(msg.ListenForwardFailed(p.answer(a.Answer), a.Retry)))
}
