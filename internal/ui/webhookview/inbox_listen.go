package webhookview

import (
	"cmp"
	"net"
	"net/http"
	"net/url"
	"strconv"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/listener"
)

// A Listener is where a listener can be found. What it lacks is empty.
type Listener struct {
	Address, Metrics net.Addr
	Inbox            string
	ForwardTo        *url.URL
}

// Listening says that the listener is ready.
func (p Printer) Listening(l Listener) {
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
	if p.Record(ready) {
		return
	}
	c := ui.Card{Tone: ui.Good, Title: p.T(msg.ListenReady(ready.URL))}
	c.Add(p.T(msg.ListenInbox()), ready.Inbox)
	c.Add(p.T(msg.ListenForward()), ready.Forward)
	c.Add(p.T(msg.ListenMetrics()), ready.Metrics)
	p.Print(p.Stdout, p.Render(p.Stdout, c))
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
func (p Printer) Receipt(r listener.Receipt) {
	if p.Record(struct {
		Type    string        `json:"type"`
		Outcome inbox.Outcome `json:"outcome"`
		Status  int           `json:"http_status"`
		inboxRecord
	}{"delivery", r.Outcome, r.Status, inboxRecordOf(r.Record)}) {
		return
	}
	t, outcome := p.outcome(r.Record, r.Outcome)
	if r.Outcome == inbox.NotStored {
		outcome = p.T(msg.ListenNotStored(http.StatusText(r.Status)))
	}
	p.logLine(t, r.Arrived, strconv.Itoa(r.Status), r.Record, outcome)
}

func (p Printer) outcome(r inbox.Record, outcome inbox.Outcome) (ui.Tone, string) {
	if r.Hold != "" {
		return ui.Caution, p.state(r)
	}
	t := map[inbox.Outcome]ui.Tone{inbox.Accepted: ui.Good, inbox.Conflict: ui.Caution, inbox.Duplicate: ui.Faint}[outcome]
	return cmp.Or(t, ui.Bad), p.T(msg.InboxOutcome(outcome, msg.InboxRefusal(r.Refusal)))
}

// Trouble warns of an error that the listener outlives, with its hint.
func (p Printer) Trouble(err error) {
	e := p.ErrorRecord(fault.From(err))
	warning := msg.Verbatim(e.Message)
	if e.Hint != "" {
		warning = msg.UnitLines(warning, msg.Verbatim(e.Hint))
	}
	p.Warn(warning)
}

// HeldBack prints a pending event that the listener has dropped.
func (p Printer) HeldBack(r inbox.Record, at time.Time) {
	if !p.Record(struct {
		Type string `json:"type"`
		inboxRecord
	}{"dropped", inboxRecordOf(r)}) {
		p.logLine(ui.Caution, at, "", r, p.state(r))
	}
}

// Forwarded prints one attempt to pass an event on.
func (p Printer) Forwarded(a listener.Attempt, at time.Time) {
	noAnswer := ""
	if a.Answer.Err != nil {
		noAnswer = p.payloads().ReceiverAnswer(a.Answer)
	}
	if p.Record(struct {
		Type     string `json:"type"`
		OK       bool   `json:"ok"`
		Status   int    `json:"http_status"`
		NoAnswer string `json:"no_answer,omitempty"`
		inboxRecord
	}{"forward", a.Answer.Accepted(), a.Answer.Status, noAnswer, inboxRecordOf(a.Record)}) {
		return
	}
	if a.Answer.Accepted() {
		p.logLine(ui.Good, at, "", a.Record, p.T(msg.ListenForwarded(p.payloads().ReceiverAnswer(a.Answer))))
		return
	}
	p.logLine(ui.Caution, at, "", a.Record, p.T(msg.ListenForwardFailed(p.payloads().ReceiverAnswer(a.Answer), a.Retry)))
}
