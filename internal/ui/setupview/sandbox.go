package setupview

import (
	"strconv"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/courier"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/explain"
)

// SandboxReady prints the shell lines that point the tool at a sandbox. They
// are all that it writes to standard output, so a script can source them.
func (p Printer) SandboxReady(address, empresa string, isDemo bool, exports []string) {
	var demoSecret string
	if isDemo {
		demoSecret = sandbox.DemoSecret
	}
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
		Type   string          `json:"type"`
		Method string          `json:"method"`
		Path   string          `json:"path"`
		Status int             `json:"http_status"`
		Causes []explain.Cause `json:"causes,omitempty"`
	}{"call", c.Method, c.Path, c.Status, c.Causes}) {
		return
	}
	status := strconv.Itoa(c.Status)
	if c.Status == 0 {
		status = p.T(msg.SandboxReplyLost())
	}
	p.LogLine(p.Stderr, ui.ToneOf(c.Status/100 == 2 || c.Status/100 == 3), at, status, c.Method+" "+c.Path)
	for _, cause := range c.Causes {
		p.LogLine(p.Stderr, ui.ToneOf(false), at, string(cause), p.T(msg.ExplainCause(cause)), "→ "+p.T(msg.ExplainFix(cause.CallRemedy())))
	}
}

// SandboxMask hides in a sandbox's journal what is hidden in any output.
func (p Printer) SandboxMask(text string) string {
	return p.Mask(p.MaskLinks(string(ui.MaskCredentials([]byte(text)))))
}

// SandboxAttempt logs one try at delivering a webhook.
func (p Printer) SandboxAttempt(a courier.Attempt, at time.Time) {
	if !p.Record(struct {
		Type    string       `json:"type"`
		Event   string       `json:"event"`
		EventID string       `json:"event_id"`
		Attempt int          `json:"attempt"`
		Status  int          `json:"http_status"`
		Outcome courier.Fate `json:"outcome"`
	}{"delivery", a.Event.Name, a.Event.ID, a.Number, a.Answer.Status, a.Fate}) {
		fate := p.T(msg.SandboxFate(a.Fate, p.payloads().ReceiverAnswer(a.Answer), a.Number, a.Wait))
		p.LogLine(p.Stderr, ui.ToneOf(a.Fate == courier.Delivered || a.Fate == courier.Held || a.Fate == courier.Withheld), at, a.Event.Name, fate)
	}
	if a.Tripped {
		p.Warn(msg.SandboxBreaker())
	}
}
