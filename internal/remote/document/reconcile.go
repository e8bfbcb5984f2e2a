package document

import (
	"context"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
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
func (f Fate) Answer() Answer {
	switch f {
	case Present, Delivered, NoEvent:
		return Yes
	case NotFinal:
		return Pending
	}
	return No
}

// An Inbox holds the events that were received.
type Inbox interface {
	List(ctx context.Context, filter inbox.Filter) iter.Seq2[inbox.Record, error]
}

// A Reconciliation compares a document's status with the events that were received.
type Reconciliation struct {
	Status payload.Payload
	Fate   Fate
	Event  delivery.Event  // only its name, unless it was missing
	Answer delivery.Answer // the receiver's, once the event has been posted
}

// Reconciling is the job of looking for each document's event. With a nil inbox, every event is missing.
func (s Service) Reconciling(received Inbox) batch.Job[string, Reconciliation] {
	return batch.Each(AtOnce, func(ctx context.Context, id string) (Reconciliation, error) {
		status, err := s.Client.Status(s.Type, id).Send(ctx)
		if err != nil {
			return Reconciliation{}, err
		}
		return s.reconcile(ctx, status, received)
	})
}

func (s Service) reconcile(ctx context.Context, status payload.Payload, received Inbox) (Reconciliation, error) {
	name := s.Event(status.Status)
	r := Reconciliation{Status: status, Event: delivery.Event{Name: name}}
	switch {
	case !status.Status.Final() || status.Status == payload.Desconhecida:
		r.Fate = NotFinal
		return r, nil
	case name == "":
		r.Fate = NoEvent
		return r, nil
	case name == s.CancelEnvelope && status.Chave == "":
		return r, fault.BadReply.New(msg.APIMissingField("chaveAcesso")) // all that this event names
	}

	if received != nil {
		present, err := s.wasReceived(ctx, received, name, status)
		if present || err != nil {
			r.Fate = Present
			return r, err
		}
	}
	r.Fate = Missing
	r.Event = s.rebuild(name, status)
	return r, nil
}

func (s Service) wasReceived(ctx context.Context, received Inbox, name string, status payload.Payload) (bool, error) {
	filter := inbox.Filter{Scheme: sign.TFFiscal, Event: name, DocumentID: status.ID, WithBodies: true}
	if name == s.CancelEnvelope {
		filter.DocumentID = ""
		filter.Chave = status.Chave
	}
	for record, err := range received.List(ctx, filter) {
		if err != nil {
			return false, err
		}
		// Ids are each company's own, and one id may be denied twice, or be used in a test and again for real.
		event, _ := payload.Parse(record.Body)
		if agree(event.Empresa, s.Client.Empresa) && agree(event.Chave, status.Chave) && agree(event.CStat, status.CStat) {
			return true, nil
		}
	}
	return false, nil
}

// agree is true unless both have a value, and the values differ.
func agree(a, b string) bool { return a == "" || b == "" || a == b }

// A Receiver is given the events that were missing, one at a time.
type Receiver struct {
	Post func(context.Context, delivery.Event) delivery.Answer

	silent int // posts in a row with no answer
}

// Deliver posts the event if it is missing. A receiver that has stopped answering is not kept waiting for.
func (to *Receiver) Deliver(ctx context.Context, r Reconciliation) Reconciliation {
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
