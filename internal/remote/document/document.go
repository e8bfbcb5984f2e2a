// Package document takes fiscal documents through their life: issuing, waiting for the
// result, amending and cancelling. It also verifies other companies' invoices. NF-e,
// CT-e and DC-e differ only in their row in doctype.
package document

import (
	"context"
	"time"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// AtOnce is how many inputs of a batch are being asked about together.
const AtOnce = 8

// A Service acts on one account's documents of one type.
type Service struct {
	doctype.Type
	Client *platform.Client
	Now    func() time.Time

	// OneCompany says that the user chose the client's company for this run, so no input may name another.
	OneCompany bool

	// Wait says whether to go on asking until there is a final result, for up to WaitTimeout.
	Wait        bool
	WaitTimeout time.Duration
	OnWait      func(latest payload.Payload) // called before each pause; may be nil
}

// An Outcome is what is known of a document, and what that means for the question that was asked.
type Outcome struct {
	Status payload.Payload
	Answer Answer

	// OnlyATest says that the answer is no because the document is a test, and for no other reason.
	OnlyATest bool

	// Accepted says that a request was taken and its result not waited for. There is then only Reply.
	Accepted bool
	Reply    []byte

	deadline time.Time // of the wait that follows a request
}

// Weight is about how many bytes it holds.
func (o Outcome) Weight() int { return platform.Weight(o.Status) + len(o.Reply) }

func (q Question) outcome(status payload.Payload) Outcome {
	return Outcome{Status: status, Answer: q(status)}
}

// Ref names a document of the company in force.
func (s Service) Ref(id string) platform.Ref { return s.Client.Ref("", s.Document, id) }

// Status asks whether a document is authorized.
func (s Service) Status(ctx context.Context, ref platform.Ref) (Outcome, error) {
	return s.answer(ctx, Authorized, ref.Status().Send)
}

// answer asks once, or when waiting until a result answers the question.
func (s Service) answer(ctx context.Context, question Question, ask func(context.Context) (payload.Payload, error)) (Outcome, error) {
	if s.Wait {
		return s.poll(ctx, wait{question: question, ask: ask, deadline: s.Now().Add(s.WaitTimeout)})
	}
	result, err := ask(ctx)
	if err != nil {
		return Outcome{}, err
	}
	return question.outcome(result), nil
}

// Statuses is the job of asking about many documents.
func (s Service) Statuses() batch.Job[platform.Ref, Outcome] { return batch.Each(s.atOnce(), s.Status) }

// atOnce is higher when waiting, since most of a wait is spent idle. It stays in
// step with the rate, or queries would spend their own time in the queue.
func (s Service) atOnce() int {
	const most = 256
	rate := s.Client.Rate()
	switch {
	case !s.Wait:
		return AtOnce
	case rate == 0:
		return most
	}
	return int(min(max(2*rate, AtOnce), most))
}
