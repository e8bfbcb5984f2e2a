package sandbox

import (
	"context"
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/emissao"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/journal"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/service"
)

const redacted = "[redacted]"

func (s *Sandbox) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	w := s.world.Load()
	name, isControl := strings.CutPrefix(r.URL.Path, controlPath)
	language := locale.Portuguese // as the vendor's is
	if isControl {
		language = s.config.Language
	}
	var delay time.Duration
	q, reply, ok := s.gateway.Read(r, language)
	switch {
	case !ok:
	case isControl:
		reply = s.control(w, name, q)
	default:
		reply, delay = s.answer(w, &q)
	}

	call := Call{Exchange: journal.Exchange{Method: r.Method, Path: r.URL.EscapedPath(), Status: reply.Status}, Route: q.Route, Causes: reply.Causes}
	s.config.OnCall(call)
	if !isControl {
		call.Path, call.Body = r.URL.RequestURI(), string(q.Body)
		if q.IsForm() || q.Route == "company.certificate" { // a private key, and its password
			call.Body = redacted
		}
		w.calls.Add(call)
	}
	if delay > 0 {
		_ = http.NewResponseController(out).SetWriteDeadline(time.Time{}) // the server's own may be shorter
		w.pause(r.Context(), delay)
	}
	reply.Send(out)
}

// answer carries out a call, unless a rule answers in its place, and says how long the reply is to be kept back.
func (s *Sandbox) answer(w *world, q *gateway.Request) (gateway.Reply, time.Duration) {
	switch path := q.URL.Path; {
	case path == emissao.ArchivePath:
		return emissao.Archive(), 0
	case service.IsFile(path):
		q.Route = rule.Download
		if service.IsStorage(path) { // a download counts once
			return w.handlers[q.Route](*q), 0
		}
	default:
		if refusal, ok := s.gateway.Admit(q); !ok {
			return refusal, 0
		}
	}
	handle := w.handlers[q.Route]
	if handle == nil {
		return q.Refuse(http.StatusNotFound, gateway.OwnCode, msg.SandboxAPINoRoute()), 0
	}

	subject := w.service.Subject(*q)
	ruled, delay := w.rules.Take(rule.Answer, subject), w.rules.Take(rule.Delay, subject).Delay
	if ruled.Status != 0 {
		return q.Ruled(ruled), delay
	}
	reply := handle(*q)
	if ruled.Lose {
		return gateway.Reply{}, delay
	}
	return reply, delay
}

// pause waits in real time, since it is there to try a client's patience.
func (w *world) pause(caller context.Context, d time.Duration) {
	select {
	case <-time.After(d):
	case <-caller.Done():
	case <-w.ctx.Done():
	}
}
