package cmd

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newWebhook(a *app) *cobra.Command {
	all := []entry{
		{name: "verify", build: newWebhookVerify}, {name: "test", build: newWebhookTest}, {name: "listen", build: newWebhookListen},
		{name: "register", build: newWebhookRegister}, {name: "send", build: newWebhookSend}, {name: "sign", build: newWebhookSign},
		{name: "events", build: newWebhookEvents}, {name: "sample", build: newWebhookSample},
		{name: "deliveries", build: newWebhookDeliveries}, {name: "ping", build: newWebhookPing}, {name: "export", build: newWebhookExport},
	}
	if len(a.args) > 0 && a.args[0] == "webhook" {
		all = needed(all, a.args[1:])
	}
	var commands []*cobra.Command
	for _, e := range all {
		commands = append(commands, e.build(a))
	}
	return group("webhook", commands...)
}

func newWebhookEvents(a *app) *cobra.Command {
	var scheme sign.Scheme
	c := command("events", `tffiscal webhook events
		tffiscal webhook events --scheme emissao --field event`,
		func(context.Context, []string) error {
			a.payloadView.Events(slices.DeleteFunc(payload.Events(), func(e payload.Event) bool { return scheme != "" && e.Scheme != scheme }))
			return nil
		})
	choiceFlag(c, &scheme, "scheme", delivery.SchemeNames()...)
	a.reportFlags(c, payloadview.EventRows)
	return c
}

// sampleOptions shape a sample payload.
type sampleOptions struct {
	eventID     string
	assignments []string
}

func (o *sampleOptions) bind(c *cobra.Command) {
	c.Flags().Var(list(&o.assignments, "PATH=VALUE"), "set", "")
	textFlag(c, &o.eventID, "event-id", "ID")
}

func (o *sampleOptions) shape(name string, at time.Time, warn func(msg.Message)) (sample delivery.Event, err error) {
	sample, known := event.Sample(name, cmp.Or(o.eventID, delivery.NewID()), at)
	if !known {
		return sample, fault.Usage.New(msg.EventsUnknown(name))
	}
	for _, assignment := range o.assignments {
		if doubt := event.Doubt(sample.Body, assignment); !doubt.IsZero() {
			warn(doubt)
		}
		sample.Body, err = event.Set(sample.Body, assignment)
		if err != nil {
			return sample, err
		}
	}
	return sample, nil
}

func newWebhookSample(a *app) *cobra.Command {
	var o sampleOptions
	c := command("sample EVENT", `tffiscal webhook sample invoice.authorized > body.json
		tffiscal webhook sample cte.rejected --set cteId=pedido-42 | tffiscal show`,
		func(_ context.Context, args []string) error {
			event, err := o.shape(args[0], a.now(), a.out.Warn)
			if err == nil {
				a.out.Reveal = true // its links lead nowhere
				a.out.Body(append(event.Body, '\n'))
			}
			return err
		})
	o.bind(c)
	completeArguments(c, eventNames)
	return c
}
