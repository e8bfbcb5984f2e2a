package document

import (
	"context"
	"errors"
	"time"

	"github.com/cenkalti/backoff/v5"

	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

const (
	firstPause   = 250 * time.Millisecond
	longestPause = 5 * time.Second

	codeNotFound = "NFe0001"
)

// An Answer is what a result means for the question that was asked.
type Answer int

// The answers.
const (
	Pending Answer = iota
	Yes
	No
	Unknown // the platform has finished, and does not know
)

// A Question reads a result.
type Question func(payload.Payload) Answer

// Authorized asks whether a document has fiscal value. A status that is not documented is pending, never a yes.
func Authorized(p payload.Payload) Answer {
	switch {
	case p.Status.Authorized():
		return Yes
	case p.Status == payload.Desconhecida:
		return Unknown
	case p.Status.Final():
		return No
	}
	return Pending
}

// Cancelled asks whether a cancellation went through. Until it has, the document is still Autorizada.
func Cancelled(p payload.Payload) Answer {
	switch p.Status {
	case payload.Cancelada:
		return Yes
	case payload.CancelamentoNegado, payload.Negada, payload.Falha:
		return No
	}
	return Pending
}

// Validated asks for a verification's verdict, whatever the invoice's status.
func Validated(p payload.Payload) Answer {
	return map[payload.Verdict]Answer{payload.Validated: Yes, payload.Rejected: No, payload.ValidationError: Unknown}[p.Verdict]
}

// Wait asks for a document's status until it answers the question, or the time
// is up. Then it returns the latest status, which is still pending.
func (s Service) Wait(ctx context.Context, id string, question Question) (payload.Payload, error) {
	return s.poll(ctx, question, 0, func(ctx context.Context) (payload.Payload, error) { return s.Status(ctx, id) })
}

// Await is Wait just after a request was accepted. The platform works in the
// background, so it gets a moment first, and may not know a new id at once.
func (s Service) Await(ctx context.Context, id string, question Question) (payload.Payload, error) {
	return s.poll(ctx, question, firstPause, func(ctx context.Context) (payload.Payload, error) {
		status, err := s.Status(ctx, id)
		if HasCode(err, codeNotFound) {
			return payload.Payload{Kind: payload.KindStatus, Document: s.Document, ID: id}, nil
		}
		return status, err
	})
}

func (s Service) poll(ctx context.Context, question Question, pause time.Duration, ask func(context.Context) (payload.Payload, error)) (payload.Payload, error) {
	waiting, cancel := context.WithTimeout(ctx, s.WaitTimeout)
	defer cancel()
	pauses := backoff.ExponentialBackOff{InitialInterval: firstPause, MaxInterval: longestPause, Multiplier: 1.5, RandomizationFactor: 0.1}

	// The first query runs to its own end, so that there is always a status to report.
	var latest payload.Payload
	for limit := ctx; ; limit, pause = waiting, pauses.NextBackOff() {
		select {
		case <-time.After(pause):
		case <-limit.Done():
			return latest, ctx.Err()
		}
		result, err := ask(limit)
		if limit.Err() != nil && errors.Is(err, limit.Err()) {
			return latest, ctx.Err()
		}
		if err != nil || question(result) != Pending {
			return result, err
		}
		if latest = result; s.OnWait != nil {
			s.OnWait(latest)
		}
	}
}
