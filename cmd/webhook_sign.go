package cmd

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type signOptions struct {
	signingOptions
	timestamp, eventID string
	printHeaders       bool
}

func newWebhookSign(a *app) *cobra.Command {
	var o signOptions
	c := command("sign [FILE]", `tffiscal webhook sign --timestamp 1798200000 body.json
		tffiscal webhook sign --print-headers body.json > headers.txt
		curl -H @headers.txt --data-binary @body.json http://localhost:3000/hooks`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)[0]) })
	timestampFlag(c, &o.timestamp)
	c.Flags().BoolVar(&o.printHeaders, "print-headers", false, "")
	textFlag(c, &o.eventID, "event-id", "ID")
	a.revealFlag(c)
	o.bind(c)
	return c
}

func (o *signOptions) run(ctx context.Context, a *app, name string) error {
	body, err := a.read(ctx, name, input.MaxBody)
	if err != nil {
		return err
	}
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return err
	}
	sender := a.sender(k)
	if o.printHeaders && !a.out.Reveal && !sender.Token.IsZero() {
		sender.Token = sign.Secret{}
		a.out.Note(msg.SendTokenLeftOut())
	}
	if o.timestamp == "" {
		o.timestamp = delivery.Timestamp(a.now())
		a.out.Note(msg.SendSignedNow(o.timestamp))
	}
	var header http.Header
	if o.printHeaders {
		header = sender.Sign(delivery.EventOf(body, "", o.eventID), o.timestamp).Header
	}
	a.webhookView.DeliverySignature(sign.Webhook(sender.Secret, o.timestamp, body), o.timestamp, header)
	return nil
}
