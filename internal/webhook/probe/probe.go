// Package probe tests a webhook receiver against the delivery contract, from
// the outside. All that it can see is each answer's status and time.
package probe

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// An Outcome is how a case ended.
type Outcome string

// The outcomes.
const (
	Pass Outcome = "pass"
	Warn Outcome = "warn"
	Fail Outcome = "fail"
	Skip Outcome = "skip"
)

// A Finding is the way in which an answer fell short, or why a case was skipped.
type Finding string

// The findings.
const (
	Refused    Finding = "refused"
	Accepted   Finding = "accepted"
	Redirected Finding = "redirected"
	Crashed    Finding = "crashed" // a 5xx, or a dropped connection
	TooSlow    Finding = "too_slow"
	NoToken    Finding = "no_token"
	NoBaseline Finding = "no_baseline" // the valid delivery was refused, so no other answer means anything
)

// A Result is a case and how the receiver met it.
type Result struct {
	Case
	delivery.Answer
	Outcome Outcome
	Finding Finding
}

// A Probe is one run of the suite.
type Probe struct {
	Sender       delivery.Sender
	Target       *url.URL
	Strict       bool          // warnings are failures
	ReadyTimeout time.Duration // how long the receiver may take to start
	Only         []string      // the cases to run after the baseline, or none for all

	changes []change
}

// Run reports each case as it ends. It fails if the receiver never answers at all.
func (p Probe) Run(ctx context.Context, report func(Result)) error {
	cases, err := p.cases()
	if err != nil {
		return err
	}
	first := p.awaitReceiver(ctx, cases[0])
	if first.Err != nil && first.Finding != TooSlow {
		return fault.Network.New(msg.ProbeUnreachable(p.Target.Host, first.Err))
	}
	report(first)
	for _, c := range cases[1:] {
		result := Result{Case: c, Outcome: Skip}
		switch {
		case first.Outcome != Pass:
			result.Finding = NoBaseline
		case c.build == nil:
			result.Finding = NoToken
		default:
			result = p.try(ctx, c)
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		report(result)
	}
	return nil
}

// cases starts with the baseline, without which no other answer means anything.
func (p Probe) cases() ([]Case, error) {
	all := suite{p.Sender, p.changes}.cases()
	if len(p.Only) == 0 {
		return all, nil
	}
	for _, id := range p.Only {
		if !slices.ContainsFunc(all, func(c Case) bool { return c.ID() == id || c.Name == id }) {
			return nil, fault.Usage.New(msg.ProbeUnknownCase(id, CaseIDs(p.Sender.Scheme)))
		}
	}
	others := slices.DeleteFunc(all[1:], func(c Case) bool {
		return !slices.Contains(p.Only, c.ID()) && !slices.Contains(p.Only, c.Name)
	})
	if len(others) > 0 && !slices.ContainsFunc(others, func(c Case) bool { return c.build != nil }) {
		return nil, fault.Config.New(msg.ProbeFinding(NoToken)) // a pass would say nothing of what was asked
	}
	return append(all[:1], others...), nil
}

// awaitReceiver repeats a case while nothing answers, or only a proxy in front of nothing does.
func (p Probe) awaitReceiver(ctx context.Context, c Case) Result {
	const pause = 100 * time.Millisecond
	for deadline := p.Sender.Now().Add(p.ReadyTimeout); ; {
		result := p.try(ctx, c)
		starting := result.Err != nil || result.Status == http.StatusBadGateway || result.Status == http.StatusServiceUnavailable
		if !starting || ctx.Err() != nil || !p.Sender.Now().Before(deadline) {
			return result
		}
		time.Sleep(pause)
	}
}

func (p Probe) try(ctx context.Context, c Case) Result {
	result := Result{Case: c, Outcome: Pass}
	for _, d := range c.build() {
		// A receiver that refuses without reading the body would spoil the connection for the next case.
		d.Header.Set("Connection", "close")
		result.Answer = p.Sender.Post(ctx, p.Target, d)
		result.Finding = c.judge(result.Answer)
		if result.Finding != "" {
			break
		}
	}
	switch {
	case result.Finding == "":
	case p.Strict, isDown(result.Err), c.Expect == MustAccept, c.Expect == MustRefuse && result.Finding != Crashed:
		result.Outcome = Fail
	default:
		result.Outcome = Warn
	}
	return result
}

// isDown tells a receiver that an earlier case killed from one that dropped this connection alone.
func isDown(err error) bool {
	failure, ok := errors.AsType[*net.OpError](err)
	return ok && failure.Op == "dial"
}

func (c Case) judge(answer delivery.Answer) Finding {
	toAccept := c.Expect == MustAccept || c.Expect == ShouldAccept
	switch {
	case errors.Is(answer.Err, context.DeadlineExceeded):
		return TooSlow
	case answer.Err != nil, answer.Status >= 500 && (toAccept || c.malformed):
		return Crashed
	case answer.Accepted() == toAccept:
		return ""
	case answer.Accepted():
		return Accepted
	case answer.Status/100 == 3:
		return Redirected
	}
	return Refused
}
