package document

import (
	"context"
	"errors"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// Issuing and cancelling are alike: a request, which the platform accepts, and a result that comes later.

// staleStatuses is how many in a row may contradict a request before that is the outcome.
const staleStatuses = 3

// A petition is a request about a document, and what would grant it.
type petition struct {
	ref      platform.Ref
	question Question
	followUp string // the command that asks for the result
}

// Issuing is the job of sending documents, in input order since their numbers follow it.
// again is the command line that is running, which is also the way to resume.
func (s Service) Issuing(again string) batch.Job[Request, Outcome] {
	of := func(r Request) petition { return petition{r.Ref, Authorized, r.Ref.Command("status", "--wait")} }
	return batch.Job[Request, Outcome]{
		AtOnce: s.atOnce(),
		Begin: func(ctx context.Context, r Request) (Outcome, error) {
			// If an answer is lost, a query could find an earlier document under this id. The way on is to send it again.
			return s.request(ctx, of(r), s.IssueCall(r).WhenInDoubt(msg.DocumentResume(again)))
		},
		Finish: func(ctx context.Context, r Request, begun Outcome) (Outcome, error) {
			outcome, err := s.follow(ctx, of(r), begun)
			// A document that was sent as a test is one, even if its status does not say so.
			if outcome.Status.Environment == "" && r.Ref.Environment == payload.Homologacao {
				outcome.Status.Environment = payload.Homologacao
			}
			return outcome, err
		},
	}
}

// IssueCall is the call that sends a document.
func (s Service) IssueCall(r Request) platform.Call[platform.Acceptance] {
	return r.Ref.Issue(r.Draft.Body, !s.Wait)
}

// Cancelling is the job of cancelling documents. The body is usually nil.
func (s Service) Cancelling(body []byte) batch.Job[platform.Ref, Outcome] {
	of := func(ref platform.Ref) petition { return petition{ref, Cancelled, ref.Command("status")} }
	return batch.Job[platform.Ref, Outcome]{
		AtOnce: s.atOnce(),
		Begin: func(ctx context.Context, ref platform.Ref) (Outcome, error) {
			p := of(ref)
			return s.request(ctx, p, s.CancelCall(ref, body).WhenInDoubt(msg.DocumentCancelInDoubt(p.followUp)))
		},
		Finish: func(ctx context.Context, ref platform.Ref, begun Outcome) (Outcome, error) {
			return s.follow(ctx, of(ref), begun)
		},
	}
}

// CancelCall is the call that asks for a cancellation.
func (s Service) CancelCall(ref platform.Ref, body []byte) platform.Call[platform.Acceptance] {
	return ref.Cancel(body, !s.Wait)
}

func (s Service) request(ctx context.Context, p petition, call platform.Call[platform.Acceptance]) (Outcome, error) {
	deadline := s.Now().Add(s.WaitTimeout)
	if s.Wait {
		call = call.RetryingUntil(s.atLeastOneTry(deadline))
	}
	acceptance, err := call.Send(ctx)
	switch answer := acceptance.Status; {
	case err != nil:
		return Outcome{}, err
	case p.ref.InOtherEnvironment(answer):
		return Outcome{}, p.otherEnvironment(answer)
	case !s.Wait && p.question(answer) == No: // whoever does not wait must still hear of a refusal that has come
		return p.question.outcome(answer), nil
	}
	return Outcome{Status: acceptance.Status, Answer: Yes, Accepted: true, Reply: acceptance.Raw, deadline: deadline}, nil
}

// follow waits for the result of a request that was accepted. A status does not say which
// request it answers, so one that contradicts this request or its answer is taken for stale.
func (s Service) follow(ctx context.Context, p petition, begun Outcome) (Outcome, error) {
	if !s.Wait {
		return begun, nil
	}
	answer := begun.Status
	unheardOf := payload.Payload{Kind: payload.KindStatus, Document: p.ref.Document, Empresa: p.ref.Empresa, ID: p.ref.ID}
	query := s.Client.Ref(p.ref.Empresa, p.ref.Document, p.ref.ID).Status()
	var doubt error
	doubts := 0
	ask := func(ctx context.Context) (payload.Payload, error) {
		status, err := query.Send(ctx)
		switch {
		case platform.IsUnknownDocument(err): // the platform may not know a new id at once
			status = unheardOf
		case err != nil:
			return status, err
		}
		doubt = p.doubt(answer, status)
		if doubt == nil {
			doubts = 0
			return p.latest(answer, status), nil
		}
		if doubts++; doubts == staleStatuses {
			return unheardOf, doubt
		}
		return unheardOf, nil
	}

	outcome, err := s.poll(ctx, wait{question: p.question, ask: ask, deadline: begun.deadline, accepted: &unheardOf})
	switch {
	case doubt != nil && (err == nil || errors.Is(err, doubt)):
		return Outcome{}, doubt
	case err == nil:
		return outcome, nil
	}
	failure := fault.From(err)
	advice := failure.Hint
	failure.OutcomeUnknown = true
	failure.Hint = msg.DocumentAcceptedThenFailed(p.followUp)
	failure.AddHint(advice)
	return Outcome{}, failure
}

// doubt is the error for a status that cannot be this request's result, given the answer that the request had.
func (p petition) doubt(answer, status payload.Payload) error {
	first, then := p.question(answer), p.question(status)
	var words msg.Message
	switch {
	case p.ref.InOtherEnvironment(status):
		return p.otherEnvironment(status)
	case first != Yes && first != No || then == Pending:
		return nil
	case first != then:
		words = msg.DocumentDisagree(string(answer.Status), string(status.Status))
	case first == Yes && answer.Chave != "" && status.Chave != "" && answer.Chave != status.Chave:
		words = msg.DocumentDisagree(answer.Chave, status.Chave)
	default:
		return nil
	}
	return inDoubt(words).WithHint(msg.DocumentAskLater(p.followUp))
}

// latest is the status, unless the request was refused and the status has nothing, or an earlier refusal.
func (p petition) latest(answer, status payload.Payload) payload.Payload {
	earlier := p.question(status) == No && answer.CStat != "" && answer.CStat != status.CStat
	if p.question(answer) == No && (status.Status == "" || earlier) {
		return answer
	}
	return status
}

func (p petition) otherEnvironment(status payload.Payload) error {
	return inDoubt(msg.DocumentOtherEnvironment(string(p.ref.Environment), string(status.Environment)))
}

func inDoubt(words msg.Message) *fault.Error {
	failure := fault.BadReply.New(words)
	failure.OutcomeUnknown = true
	return failure
}
