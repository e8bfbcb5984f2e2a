package setupview

import (
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// SandboxReady prints the shell lines that point the tool at a sandbox. They
// are all that it writes to standard output, so a script can source them.
func (p Printer) SandboxReady(address, empresa, demoSecret string, exports []string) {
	p.Note(msg.SandboxReady(address))
	if !p.Record(struct {
		Type    string `json:"type"`
		URL     string `json:"url"`
		Empresa string `json:"empresa_id"`
		Secret  string `json:"demo_secret,omitempty"`
	}{"ready", address, empresa, demoSecret}) {
		p.Send(p.Stdout, strings.Join(exports, "\n")+"\n")
	}
}

// SandboxCall logs a request that the sandbox answered.
func (p Printer) SandboxCall(c sandbox.Call, at time.Time) {
	if p.Record(struct {
		Type   string `json:"type"`
		Method string `json:"method"`
		Path   string `json:"path"`
		Status int    `json:"http_status"`
	}{"call", c.Method, c.Path, c.Status}) {
		return
	}
	status := strconv.Itoa(c.Status)
	if c.Status == 0 {
		status = p.T(msg.SandboxReplyLost())
	}
	p.LogLine(p.Stderr, ui.ToneOf(c.Status/100 == 2 || c.Status/100 == 3), at, status, c.Method+" "+c.Path)
}

// SandboxAttempt logs one try at delivering a webhook.
func (p Printer) SandboxAttempt(a sandbox.Attempt, at time.Time) {
	if !p.Record(struct {
		Type    string       `json:"type"`
		Event   string       `json:"event"`
		EventID string       `json:"event_id"`
		Attempt int          `json:"attempt"`
		Status  int          `json:"http_status"`
		Outcome sandbox.Fate `json:"outcome"`
	}{"delivery", a.Event.Name, a.Event.ID, a.Number, a.Answer.Status, a.Fate}) {
		fate := p.T(msg.SandboxFate(a.Fate, p.payloads().ReceiverAnswer(a.Answer), a.Number, a.Wait))
		p.LogLine(p.Stderr, ui.ToneOf(a.Fate == sandbox.Delivered), at, a.Event.Name, fate)
	}
	if a.Tripped {
		p.Warn(msg.SandboxBreaker())
	}
}
