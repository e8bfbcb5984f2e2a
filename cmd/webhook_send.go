package cmd

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"slices"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
)

type sendOptions struct {
	target targetOptions
	sample sampleOptions
	event  string
}

func newWebhookSend(a *app) *cobra.Command {
	var o sendOptions
	c := command("send URL [FILE]", `tffiscal webhook send http://localhost:3000/hooks body.json
		tffiscal webhook send http://localhost:3000/hooks --event invoice.rejected --set nfeId=pedido-42`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, args[0], args[1:]) }, exitNo, exitNoAnswer)
	textFlag(c, &o.event, "event", "EVENT")
	complete(c, "event", eventNames)
	o.sample.bind(c)
	o.target.bind(c)
	return c
}

func (o *sendOptions) run(ctx context.Context, a *app, address string, files []string) error {
	sender, target, err := a.aim(ctx, o.target, address)
	if err != nil {
		return err
	}
	event, err := o.load(ctx, a, files)
	if err != nil {
		return err
	}
	return a.post(ctx, sender, target, "", event)
}

// load returns a saved body untouched, or else a sample.
func (o *sendOptions) load(ctx context.Context, a *app, files []string) (delivery.Event, error) {
	if o.event == "" || len(files) > 0 {
		if len(o.sample.assignments) > 0 {
			return delivery.Event{}, fault.Usage.New(msg.SendSetNeedsEvent())
		}
		body, err := a.read(ctx, orStdin(files)[0], input.MaxBody)
		if err == nil && len(body) == 0 {
			err = fault.NoInput.New(msg.InputEmpty(input.Name(orStdin(files)[0])))
		}
		return delivery.EventOf(body, o.event, o.sample.eventID), err
	}
	for _, other := range delivery.SchemeNames() {
		if other != o.target.scheme && slices.Contains(event.SampleNames(other), o.event) {
			return delivery.Event{}, fault.Usage.New(msg.EventsOtherScheme(o.event, string(other)))
		}
	}
	event, err := o.sample.shape(o.event, a.now(), a.out.Warn)
	// --set may have changed the id in an envelope.
	event.ID = cmp.Or(gjson.GetBytes(event.Body, "event_id").Str, event.ID)
	return event, err
}

// post sends one delivery and reports its answer. It fails if there was none.
func (a *app) post(ctx context.Context, sender delivery.Sender, target *url.URL, inboxID string, event delivery.Event) error {
	answer := sender.Send(ctx, target, event)
	switch {
	case errors.Is(answer.Err, context.DeadlineExceeded):
		return fault.Timeout.New(msg.SendTooSlow(target.Host, delivery.Patience))
	case answer.Err != nil:
		return hintTrust(fault.Network.New(msg.SendUnreachable(target.Host, answer.Err)))
	}
	a.webhookView.Sent(inboxID, event, answer, answer.Excerpt(target, sender.Secret, sender.Token))
	a.conclude(exitOfTruth(answer.Accepted()))
	return nil
}
