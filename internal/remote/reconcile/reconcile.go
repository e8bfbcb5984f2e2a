// Package reconcile finds the webhook events that never came, by comparing
// documents' statuses with an inbox, and rebuilds them from those statuses.
package reconcile

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// A Fate is what became of the event for a document's status.
type Fate string

// The fates.
const (
	Present   Fate = "present"
	Missing   Fate = "missing"
	Delivered Fate = "delivered" // it was missing, and a receiver has now taken it
	Failed    Fate = "failed"    // it was missing, and a receiver did not take it
	NoEvent   Fate = "no_event"  // the vendor sends none for this status
	NotFinal  Fate = "pending"
)

// Answer says whether the shop is known to have heard all that it should.
func (f Fate) Answer() document.Answer {
	switch f {
	case Present, Delivered, NoEvent:
		return document.Yes
	case NotFinal:
		return document.Pending
	}
	return document.No
}

// WasLost reports an event that the vendor should have sent, and that never came.
func (f Fate) WasLost() bool { return f == Missing || f == Delivered || f == Failed }

// An Inbox holds the events that were received.
type Inbox interface {
	Has(ctx context.Context, result inbox.Result) (bool, error)
}

// A Result compares a document's status with the events that were received.
type Result struct {
	Status payload.Payload
	Fate   Fate
	Event  delivery.Event  // only its name, unless it was missing
	Answer delivery.Answer // the receiver's, once the event has been posted
}

// Weight is about how many bytes it holds.
func (r Result) Weight() int { return platform.Weight(r.Status) + len(r.Event.Body) }

// Job looks for each document's event. With a nil inbox, every event is missing.
func Job(received Inbox) batch.Job[platform.Ref, Result] {
	return batch.Each(document.AtOnce, func(ctx context.Context, ref platform.Ref) (Result, error) {
		status, err := ref.Status().Send(ctx)
		if err != nil {
			return Result{}, err
		}
		return reconcile(ctx, ref.Knowing(status), status, received)
	})
}

func reconcile(ctx context.Context, ref platform.Ref, status payload.Payload, received Inbox) (Result, error) {
	name := ref.Type().Event(status.Status)
	r := Result{Status: status, Event: delivery.Event{Name: name}}
	switch {
	case !status.Status.Final() || status.Status == payload.Desconhecida:
		r.Fate = NotFinal
		return r, nil
	case name == "":
		r.Fate = NoEvent
		return r, nil
	case name == ref.Type().CancelEnvelope && ref.Chave == "":
		return r, fault.BadReply.New(msg.APIMissingField("chaveAcesso")) // all that this event names
	}

	if received != nil {
		present, err := received.Has(ctx, inbox.Result{
			Event: name, Empresa: ref.Empresa, DocumentID: ref.ID, Chave: ref.Chave, CStat: status.CStat,
		})
		if present || err != nil {
			r.Fate = Present
			return r, err
		}
	}
	r.Fate = Missing
	r.Event = rebuild(ref, name, status)
	return r, nil
}

// A Receiver is given the events that were missing, one at a time.
type Receiver struct {
	Post func(context.Context, delivery.Event) delivery.Answer

	silent int // posts in a row with no answer
}

// Deliver posts the event if it is missing. A receiver that has stopped answering is not kept waiting for.
func (to *Receiver) Deliver(ctx context.Context, r Result) Result {
	if r.Fate != Missing {
		return r
	}
	r.Fate = Failed
	if to.silent >= batch.Patience {
		r.Answer.Err = fault.NotTried.New(msg.BatchGaveUp(batch.Patience))
		return r
	}
	r.Answer = to.Post(ctx, r.Event)
	to.silent++
	if r.Answer.Err == nil {
		to.silent = 0
	}
	if r.Answer.Accepted() {
		r.Fate = Delivered
	}
	return r
}
