package service

import (
	"net/http"
	"strings"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/gateway"
	"github.com/tffiscal-cli/tffiscal/internal/remote/sandbox/rule"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	verdictLife = 24 * time.Hour

	verifying payload.Verdict = "PENDING" // assumed
)

type verification struct {
	event.Verification
	expires int64 // by the clock's age
}

// verified answers with a verification, marked so that nobody takes it for SEFAZ's.
func verified(v event.Verification) gateway.Reply {
	return gateway.JSON(struct {
		event.Verification
		Sandbox bool `json:"sandbox"`
	}{v, true})
}

func badKey(q gateway.Request) gateway.Reply {
	return q.Refuse(http.StatusBadRequest, "10015104", msg.SandboxAPIBadKey())
}

func (s *Service) keyIn(q gateway.Request) (string, error) { return keyscan.OwnKey(s.ctx, "", q.Body) }

func (s *Service) verifyXML(q gateway.Request) gateway.Reply {
	key, err := s.keyIn(q)
	if err != nil {
		return badKey(q)
	}
	forced := q.Header.Get("forceRevalidate") == "true"
	if earlier := s.verifications[key]; earlier != nil && (earlier.Verdict == verifying || !forced && s.Clock.Age() < earlier.expires) {
		return verified(earlier.Verification)
	}

	v := &verification{Verification: event.SampleVerification(key, verifying, s.Clock.Date())}
	s.verifications[key] = v
	ruled, drawn := s.Rules.Take(rule.Outcome, rule.Subject{Route: q.Route, ID: key, Body: q.Body}), s.ticket()
	ruled.Fail = ruled.Fail && !forced
	if ruled.Stall {
		return verified(v.Verification)
	}
	s.later(func() {
		v.Verification, v.expires = s.verdict(key, ruled), s.Clock.Age()+verdictLife.Milliseconds()
		if s.hook != nil {
			completed := event.Envelope("invoice.verify.completed", drawn.eventID, s.Clock.Date(), event.Marshal(v.Verification))
			s.Courier.Publish(s.hook, completed, rule.Subject{ID: key})
		}
	})
	return verified(v.Verification)
}

// verdict vouches for any invoice, unless a rule or the sandbox's own records say otherwise.
func (s *Service) verdict(key string, ruled rule.Rule) event.Verification {
	own, now := s.byChave[key], s.Clock.Date()
	switch {
	case ruled.Fail:
		return event.SampleVerification(key, payload.ValidationError, now)
	case ruled.Reject != "" && ruled.Reject != rule.Usual:
		v := event.SampleVerification(key, payload.Rejected, now)
		_, reason, _ := strings.Cut(s.judge.Reason(doctype.Of(payload.NFe), ruled.Reject, ""), " - ")
		v.Status, v.CStat, v.Reason = payload.Desconhecida, event.Nullable(ruled.Reject), event.Nullable(reason)
		v.Finding = "SEFAZ does not vouch for the invoice"
		return v
	case ruled.Reject != "", own != nil && own.status == payload.Cancelada:
		return event.SampleVerification(key, payload.Rejected, now)
	}
	v := event.SampleVerification(key, payload.Validated, now)
	if own != nil {
		v.Protocol = &event.Protocol{Number: own.authorization.protocol, Digest: s.Press.Digest(s.paperOf(own))}
		v.AuthorizedAt = event.Nullable(event.Date(own.authorization.at))
	}
	return v
}

// verifyKey knows the invoices that were sent as XML, and those that the sandbox issued.
func (s *Service) verifyKey(q gateway.Request) gateway.Reply {
	key := q.Params["chave"]
	parsed, err := chave.Parse(key)
	switch own := s.byChave[key]; {
	case err != nil || parsed.String() != key:
		return badKey(q)
	case s.verifications[key] != nil:
		return verified(s.verifications[key].Verification)
	case own == nil || !own.kind.Invoice:
		return q.Refuse(http.StatusBadRequest, "10015004", msg.SandboxAPINoDocument())
	}
	return verified(s.verdict(key, rule.Rule{}))
}
