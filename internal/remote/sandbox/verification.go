package sandbox

import (
	"net/http"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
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
	decided time.Time
}

func (s *Sandbox) verifyXML(q request) reply {
	key, err := keyscan.OwnKey(s.ctx, "", q.body)
	if err != nil {
		return q.objectError(http.StatusBadRequest, "10015104", msg.SandboxAPIBadKey())
	}
	forced := q.header.Get("forceRevalidate") == "true"
	if earlier := s.verifications[key]; earlier != nil && s.reuses(earlier, forced) {
		return verified(earlier.Verification)
	}

	v := &verification{Verification: event.SampleVerification(key, verifying, s.Now())}
	s.verifications[key] = v
	verdict := payload.Validated
	own := s.byChave[key]
	switch {
	case stall.in(q.body):
		return verified(v.Verification)
	case fail.in(q.body) && !forced:
		verdict = payload.ValidationError
	case reject.in(q.body), own != nil && own.Status == payload.Cancelada:
		verdict = payload.Rejected
	}
	s.later(func() {
		v.Verification = event.SampleVerification(key, verdict, s.Now())
		v.decided = s.Now()
		s.publish(event.Envelope("invoice.verify.completed", delivery.NewID(), s.Now(), event.Marshal(v.Verification)))
	})
	return verified(v.Verification)
}

func (s *Sandbox) reuses(earlier *verification, forced bool) bool {
	return earlier.Verdict == verifying || !forced && s.Now().Sub(earlier.decided) < s.scaled(verdictLife)
}

// verifyKey knows the invoices that were sent as XML, and those that the sandbox issued.
func (s *Sandbox) verifyKey(q request) reply {
	key := q.params["chave"]
	parsed, err := chave.Parse(key)
	own := s.byChave[key]
	switch {
	case err != nil || parsed.String() != key:
		return q.objectError(http.StatusBadRequest, "10015104", msg.SandboxAPIBadKey())
	case s.verifications[key] != nil:
		return verified(s.verifications[key].Verification)
	case own == nil || !own.kind.Invoice:
		return q.objectError(http.StatusBadRequest, "10015004", msg.SandboxAPINoDocument())
	case own.Status == payload.Cancelada:
		return verified(event.SampleVerification(key, payload.Rejected, s.Now()))
	}
	return verified(event.SampleVerification(key, payload.Validated, s.Now()))
}

// verified answers with a verification, marked so that nobody takes it for SEFAZ's.
func verified(v event.Verification) reply {
	return success(struct {
		event.Verification
		Sandbox bool `json:"sandbox"`
	}{v, true})
}
