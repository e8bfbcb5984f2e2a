package document

import (
	"context"
	"time"

	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Issuing and cancelling are alike: a request, which the platform accepts, and a result that comes later.

const codeNotFound = "NFe0001"

// Issuing is the job of sending documents, in input order since their numbers follow it.
// again is the command line that is running, which is also the way to resume.
func (s Service) Issuing(again string) batch.Job[draft.Draft, Outcome] {
	return batch.Job[draft.Draft, Outcome]{
		AtOnce: s.atOnce(),
		Begin: func(ctx context.Context, d draft.Draft) (Outcome, error) {
			// If an answer is lost, a query could find an earlier document under this id. The way on is to send it again.
			return s.request(ctx, s.IssueCall(d), Authorized, msg.DocumentResume(again))
		},
		Finish: func(ctx context.Context, d draft.Draft, begun Outcome) (Outcome, error) {
			outcome, err := s.follow(ctx, d.ID, begun, Authorized, s.FollowUp(d.ID, "--wait"))
			// A document that was sent as a test is one, even if its status does not say so.
			if outcome.Status.Environment == "" && isTest(d) {
				outcome.Status.Environment = payload.Homologacao
			}
			return outcome, err
		},
	}
}

func isTest(d draft.Draft) bool {
	return gjson.GetBytes(d.Body, "ambienteEmissao").Str == string(payload.Homologacao)
}

// IssueCall is the call that sends a document.
func (s Service) IssueCall(d draft.Draft) platform.Call[platform.Acceptance] {
	return s.Client.Issue(s.Type, d.ID, d.Body, !s.Wait)
}

// Cancelling is the job of cancelling documents. The body is usually nil.
func (s Service) Cancelling(body []byte) batch.Job[string, Outcome] {
	return batch.Job[string, Outcome]{
		AtOnce: s.atOnce(),
		Begin: func(ctx context.Context, id string) (Outcome, error) {
			return s.request(ctx, s.CancelCall(id, body), Cancelled, msg.DocumentCancelInDoubt(s.FollowUp(id)))
		},
		Finish: func(ctx context.Context, id string, begun Outcome) (Outcome, error) {
			return s.follow(ctx, id, begun, Cancelled, s.FollowUp(id))
		},
	}
}

// CancelCall is the call that asks for a cancellation.
func (s Service) CancelCall(id string, body []byte) platform.Call[platform.Acceptance] {
	return s.Client.Cancel(s.Type, id, body, !s.Wait)
}

// FollowUp writes the command that asks about a document, for the same company at the same address.
func (s Service) FollowUp(id string, flags ...string) string {
	return s.Client.Command(append([]string{s.Name, "status"}, flags...), id)
}

// request sends a call. inDoubt is the advice if it fails and may have arrived all the same.
func (s Service) request(ctx context.Context, call platform.Call[platform.Acceptance], question Question, inDoubt msg.Message) (Outcome, error) {
	deadline := time.Now().Add(s.WaitTimeout)
	if s.Wait {
		call = call.RetryingUntil(s.atLeastOneTry(deadline))
	}
	acceptance, err := call.WhenInDoubt(inDoubt).Send(ctx)
	if err != nil {
		return Outcome{}, err
	}
	// Whoever does not wait must still hear of a refusal that has already come.
	if !s.Wait && question(acceptance.Status) == No {
		return question.outcome(acceptance.Status), nil
	}
	return Outcome{Answer: Yes, Accepted: true, Reply: acceptance.Raw, deadline: deadline}, nil
}

// follow waits for the result of a request that was accepted.
func (s Service) follow(ctx context.Context, id string, begun Outcome, question Question, followUp string) (Outcome, error) {
	if !s.Wait {
		return begun, nil
	}
	unheardOf := payload.Payload{Kind: payload.KindStatus, Document: s.Document, ID: id}
	outcome, err := s.poll(ctx, wait{
		question: question,
		deadline: begun.deadline,
		accepted: &unheardOf,
		ask: func(ctx context.Context) (payload.Payload, error) {
			status, err := s.Client.Status(s.Type, id).Send(ctx)
			if platform.HasCode(err, codeNotFound) { // the platform may not know a new id at once
				return unheardOf, nil
			}
			return status, err
		},
	})
	if err != nil {
		failure := fault.From(err)
		advice := failure.Hint
		failure.OutcomeUnknown = true
		failure.Hint = msg.DocumentAcceptedThenFailed(followUp)
		failure.AddHint(advice)
		return Outcome{}, failure
	}
	return outcome, nil
}
