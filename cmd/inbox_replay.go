package cmd

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

type replayOptions struct {
	targetOptions
	selection selection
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
	a.reportFlags(c, webhookview.ReplayRows)
	return c
}

func (o *replayOptions) run(ctx context.Context, a *app, store *inbox.Store, address string, ids []string) error {
	if o.selection.given() == (len(ids) > 0) {
		return a.misuse(msg.InboxReplayWhat())
	}
	sender, target, err := a.aim(ctx, o.targetOptions, address)
	if err != nil {
		return err
	}
	replay := func(r inbox.Record) error {
		switch {
		case r.State == inbox.Refused:
			return fault.Invalid.New(msg.InboxReplayRefused(store.Flags + hintedScheme(r.Scheme)))
		case r.Scheme != o.scheme:
			return fault.Usage.New(msg.InboxOtherScheme(string(r.Scheme)))
		}
		return a.post(ctx, sender, target, webhookview.InboxID(r), r.AsEvent())
	}
	if len(ids) > 0 {
		return a.eachRecord(ctx, store, ids, replay)
	}

	filter := o.selection.filter
	// Events that arrive from here on are left out, or a replay into a listener might never end.
	filter.Before = cmp.Or(filter.Before, a.now().Add(time.Millisecond))
	filter.Scheme = o.scheme
	filter.OldestFirst, filter.WithBodies = true, true
	found := false
	for r, err := range store.List(ctx, filter) {
		if err != nil {
			return err
		}
		found = true
		err = replay(r)
		if err != nil {
			err = a.fail(ui.Subject{ID: webhookview.InboxID(r)}, err)
		}
		if err != nil {
			return err
		}
	}
	if !found {
		return fault.NoInput.New(msg.InboxNothingToReplay())
	}
	return nil
}
