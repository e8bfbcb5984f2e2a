package cmd

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type replayOptions struct {
	targetOptions
	filter inbox.Filter
	all    bool
}

func newInboxReplay(a *app) *cobra.Command {
	var o replayOptions
	c := inboxCommand(a, "replay URL [ID...]", `tffiscal inbox replay http://localhost:3000/hooks 42
		tffiscal inbox replay http://localhost:3000/hooks --event invoice.authorized --since 2h`,
		func(ctx context.Context, store *inbox.Store, args []string) error {
			return o.run(ctx, a, store, args[0], args[1:])
		},
		exitNo, exitNoAnswer)
	c.Flags().BoolVar(&o.all, "all", false, "")
	a.filterFlags(c, &o.filter, 0)
	o.bind(c)
	return c
}

func (o *replayOptions) run(ctx context.Context, a *app, store *inbox.Store, address string, ids []string) error {
	if filtered := o.all || o.filter != (inbox.Filter{}); filtered == (len(ids) > 0) {
		return a.misuse(msg.InboxReplayWhat())
	}
	sender, target, err := a.aim(ctx, o.targetOptions, address)
	if err != nil {
		return err
	}
	replay := func(r inbox.Record) error {
		switch {
		case r.State == inbox.Refused:
			return fault.Invalid.New(msg.InboxReplayRefused())
		case r.Scheme != o.scheme:
			return fault.Usage.New(msg.InboxOtherScheme(string(r.Scheme)))
		}
		return a.post(ctx, sender, target, view.InboxID(r), r.AsEvent())
	}
	if len(ids) > 0 {
		return a.eachRecord(ctx, store, ids, replay)
	}

	// Events that arrive from here on are left out, or a replay into a listener might never end.
	o.filter.Before = cmp.Or(o.filter.Before, a.now().Add(time.Millisecond))
	o.filter.Scheme, o.filter.OldestFirst, o.filter.WithBodies = o.scheme, true, true
	var none error = fault.NoInput.New(msg.InboxNothingToReplay())
	for r, err := range store.List(ctx, o.filter) {
		if none = nil; err == nil {
			if err = replay(r); err != nil {
				err = a.fail(view.Subject{ID: view.InboxID(r)}, err)
			}
		}
		if err != nil {
			return err
		}
	}
	return none
}

func newInboxRecheck(a *app) *cobra.Command {
	var o signingOptions
	var tolerance time.Duration
	c := inboxCommand(a, "recheck", `tffiscal inbox recheck --secret-file new.key`,
		func(ctx context.Context, store *inbox.Store, _ []string) error {
			k, err := a.keyring(ctx, o)
			if err != nil {
				return err
			}
			k.Tolerance = tolerance
			outcomes := map[inbox.Outcome]int{}
			err = store.Recheck(ctx, k.Policy, func(r inbox.Record, outcome inbox.Outcome) {
				outcomes[outcome]++
				a.out.Rechecked(r, outcome)
			})
			if err == nil {
				a.out.RecheckSummary(outcomes)
				// Junk stays refused for good, so only a recheck that helped nothing is a "no".
				a.conclude(exitOfTruth(outcomes[inbox.NotProven] == 0 || len(outcomes) > 1))
			}
			return err
		}, exitNo)
	durationFlag(c, &tolerance, "tolerance", sign.Tolerance)
	o.bind(c)
	return c
}

func newInboxPrune(a *app) *cobra.Command {
	var before time.Time
	var dryRun bool
	c := inboxCommand(a, "prune", `tffiscal inbox prune --before 90d
		tffiscal inbox prune --before 2026-01-01 --dry-run`,
		func(ctx context.Context, store *inbox.Store, _ []string) error {
			if before.IsZero() {
				return a.misuse(msg.UsageMissingArgument("--before"))
			}
			pruned, err := store.Prune(ctx, before, a.now(), dryRun)
			if err == nil {
				a.out.Pruned(pruned, dryRun)
			}
			return err
		})
	a.timeFlag(c, &before, "before")
	c.Flags().BoolVar(&dryRun, "dry-run", false, "")
	return c
}
