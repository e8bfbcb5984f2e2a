package cmd

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type recheckOptions struct {
	signingOptions
	tolerance time.Duration
	noToken   bool
}

func newInboxRecheck(a *app) *cobra.Command {
	var o recheckOptions
	c := a.inboxCommand("recheck", `tffiscal inbox recheck --secret-file new.key`, a.exactInbox(inbox.Open),
		func(ctx context.Context, store *inbox.Store, _ []string) error { return o.run(ctx, a, store) }, exitNo)
	durationFlag(c, &o.tolerance, "tolerance", sign.Tolerance)
	o.bind(c)
	c.Flags().BoolVar(&o.noToken, "no-token", false, "")
	a.reportFlags(c, webhookview.RecheckRows)
	exclusive(c, "no-token", "token-file")
	return c
}

func (o *recheckOptions) run(ctx context.Context, a *app, store *inbox.Store) error {
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return err
	}
	k.Tolerance = o.tolerance
	outcomes := map[inbox.Outcome]int{}
	needToken := 0
	err = inbox.Recheck{Policy: k.Policy, NoToken: o.noToken}.Run(ctx, store, func(r inbox.Rechecked) {
		outcomes[r.Outcome]++
		if r.NeedsToken {
			needToken++
		}
		a.webhookView.Rechecked(r)
	})
	if err != nil {
		return err
	}
	a.webhookView.RecheckSummary(outcomes)
	if needToken > 0 {
		a.out.Warn(msg.InboxNeedsToken(needToken, commandLine(a.args...)+" --no-token"))
	}
	// Junk stays refused for good, so only a recheck that helped nothing is a "no".
	a.conclude(exitOfTruth(outcomes[inbox.NotProven] == 0 || len(outcomes) > 1))
	return nil
}

type pruneOptions struct {
	before      time.Time
	dryRun, yes bool
}

func newInboxPrune(a *app) *cobra.Command {
	var o pruneOptions
	c := a.inboxCommand("prune", `tffiscal inbox prune --before 90d
		tffiscal inbox prune --before 2026-01-01 --dry-run`, a.exactInbox(inbox.OpenToPrune),
		func(ctx context.Context, store *inbox.Store, _ []string) error { return o.run(ctx, a, store) })
	a.timeFlag(c, &o.before, "before")
	c.Flags().BoolVar(&o.dryRun, "dry-run", false, "")
	yesFlag(c, &o.yes)
	return c
}

func (o *pruneOptions) run(ctx context.Context, a *app, store *inbox.Store) error {
	if o.before.IsZero() {
		return a.misuse(msg.UsageMissingArgument("--before"))
	}
	if !o.dryRun && !o.yes && inbox.IsRecent(o.before, a.now()) {
		counted, err := store.Prune(ctx, o.before, a.now(), true)
		if err != nil {
			return err
		}
		a.out.Warn(msg.InboxRecentCutoff(o.before))
		if err := a.confirmChange(ctx, false, msg.InboxAskPrune(int(counted.Removed))); err != nil {
			return err
		}
	}
	pruned, err := store.Prune(ctx, o.before, a.now(), o.dryRun)
	if err != nil {
		a.out.Note(msg.InboxCutoffNote(o.before)) // some may be gone already
		return err
	}
	a.webhookView.Pruned(pruned, o.before, o.dryRun)
	return nil
}

type statsOptions struct {
	pendingAge, silence           time.Duration
	pendingAgeGiven, silenceGiven bool
}

func newInboxStats(a *app) *cobra.Command {
	var o statsOptions
	c := a.inboxCommand("stats", `tffiscal inbox stats
		tffiscal inbox stats --max-pending-age 15m --max-silence 1d > /dev/null`, a.exactInbox(inbox.Read),
		func(ctx context.Context, store *inbox.Store, _ []string) error { return o.run(ctx, a, store) }, exitNo)
	durationFlag(c, &o.pendingAge, "max-pending-age", 0)
	durationFlag(c, &o.silence, "max-silence", 0)
	noteGiven(c, &o.pendingAgeGiven, "max-pending-age")
	noteGiven(c, &o.silenceGiven, "max-silence")
	return c
}

func (o *statsOptions) run(ctx context.Context, a *app, store *inbox.Store) error {
	stats, err := store.Stats(ctx)
	if err != nil {
		return err
	}
	stuck := o.pendingAgeGiven && stats.PendingAge(a.now()) > o.pendingAge
	silent := o.silenceGiven && stats.Silence(a.now()) > o.silence
	a.webhookView.InboxStats(store.Path, stats, !stuck && !silent)
	if stuck {
		a.out.Warn(msg.InboxStatsPendingTooLong(o.pendingAge, store.Flags))
	}
	if silent {
		a.out.Warn(msg.InboxStatsSilentTooLong(o.silence))
	}
	a.conclude(exitOfTruth(!stuck && !silent))
	return nil
}
