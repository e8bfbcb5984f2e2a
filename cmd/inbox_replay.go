package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type replayOptions struct {
	targetOptions
	selection selection
	yes       bool
}

func newInboxReplay(a *app) *cobra.Command {
	var o replayOptions
	c := a.inboxCommand("replay URL [ID...]", `tffiscal inbox replay http://localhost:3000/hooks 42
		tffiscal inbox replay http://localhost:3000/hooks --event invoice.authorized --since 2h`, a.readInbox,
		func(ctx context.Context, store *inbox.Store, args []string) error {
			return o.run(ctx, a, store, args[0], args[1:])
		},
		exitNo, exitNoAnswer)
	o.selection.bind(a, c)
	o.bind(c)
	yesFlag(c, &o.yes)
	a.reportFlags(c, webhookview.ReplayRows)
	return c
}

func (o *replayOptions) run(ctx context.Context, a *app, store *inbox.Store, address string, ids []string) error {
	if o.selection.given() == (len(ids) > 0) {
		return a.misuse(msg.InboxReplayWhat())
	}
	target, err := delivery.ParseTarget(address, o.allowRemote)
	if err != nil {
		return err
	}
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return err
	}
	sender, err := a.trustingSender(ctx, k, o.caFile)
	if err != nil {
		return err
	}
	o.selection.filter.Scheme = o.scheme
	plan, err := o.plan(ctx, store, ids, k)
	if err != nil {
		return err
	}
	a.webhookView.ResendRisks(plan, o.selection.hintFlags(store))
	if err := a.confirmChange(ctx, o.yes || !plan.IsRisky(), msg.InboxAskReplay(plan.Count, target.Host)); err != nil {
		return err
	}

	if len(ids) == 0 {
		ids = plan.IDs()
	}
	return a.eachRecord(ctx, store, ids, func(r inbox.Record) error {
		switch {
		case r.State == inbox.Refused:
			return fault.Invalid.New(msg.InboxReplayRefused(store.Flags + hintedScheme(r.Scheme)))
		case r.Scheme != o.scheme:
			return fault.Usage.New(msg.InboxOtherScheme(string(r.Scheme)))
		case !plan.Sends(r.ID): // it has come since the question was asked
			return fault.NoInput.New(msg.InboxNoSuchEvent(r.EventID, store.Flags))
		}
		return a.post(ctx, sender, target, webhookview.InboxID(r), r.AsEvent())
	})
}

func (o *replayOptions) plan(ctx context.Context, store *inbox.Store, ids []string, k keyring) (plan inbox.Plan, err error) {
	wish := inbox.Resend{Named: true}
	for _, id := range ids {
		// One that is missing is reported in its turn.
		if r, err := store.Find(ctx, id); err == nil {
			wish.IDs = append(wish.IDs, r.ID)
		}
	}
	if len(ids) == 0 {
		if wish, err = store.Pick(ctx, o.selection.filter); err != nil {
			return plan, err
		}
	}
	wish.Secrets = map[sign.Scheme][]sign.Secret{o.scheme: k.Secrets}
	return store.PlanReplay(ctx, wish)
}
