// Package document takes fiscal documents through their life: issuing, waiting
// for the result, cancelling, correcting, downloading and reconciling. It also
// verifies other companies' invoices. NF-e, CT-e and DC-e differ only in their row in doctype.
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

// A Service acts on one company's documents of one type.
type Service struct {
	doctype.Type
	Client *platform.Client

	// Wait says whether to go on asking until there is a final result, for up to WaitTimeout.
	Wait        bool
	WaitTimeout time.Duration
	OnWait      func(latest payload.Payload) // called before each pause; may be nil
}

// An Outcome is what is known of a document, and what that means for the question that was asked.
type Outcome struct {
	Status payload.Payload
	Answer Answer

	// Accepted says that a request was taken and its result not waited for. There is then only Reply.
	Accepted bool
	Reply    []byte

	deadline time.Time // of the wait that follows a request
}

func (q Question) outcome(status payload.Payload) Outcome {
	return Outcome{Status: status, Answer: q(status)}
}

// Status asks whether a document is authorized.
func (s Service) Status(ctx context.Context, id string) (Outcome, error) {
	ask := s.Client.Status(s.Type, id).Send
	if s.Wait {
		return s.poll(ctx, wait{question: Authorized, ask: ask, deadline: time.Now().Add(s.WaitTimeout)})
	}
	status, err := ask(ctx)
	return Question(Authorized).outcome(status), err
}

// Statuses is the job of asking about many ids.
func (s Service) Statuses() batch.Job[string, Outcome] { return batch.Each(s.atOnce(), s.Status) }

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
