package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

func newInboxDrop(a *app) *cobra.Command {
	var yes bool
	c := a.inboxCommand("drop ID...", `tffiscal inbox drop 42
		tffiscal inbox drop 42 43 --yes`, a.exactInbox(inbox.Open),
		func(ctx context.Context, store *inbox.Store, ids []string) error { return a.drop(ctx, store, ids, yes) }, exitNo)
	yesFlag(c, &yes)
	a.reportFlags(c, webhookview.ChangedRows)
	return c
}

func (a *app) drop(ctx context.Context, store *inbox.Store, ids []string, yes bool) error {
	chosen, err := a.choose(ctx, store, ids, store.CanDrop)
	if err != nil || len(chosen) == 0 {
		return err
	}
	if err := a.confirmChange(ctx, yes, msg.InboxAskDrop(len(chosen))); err != nil {
		return err
	}
	return store.Drop(ctx, chosen, func(r inbox.Record) {
		// The application may have taken it while we were asking.
		a.webhookView.Changed(r, r.State == inbox.Dropped)
		a.conclude(exitOfTruth(r.State == inbox.Dropped))
	})
}

// confirmChange is confirm for a command that has no --dry-run to suggest.
func (a *app) confirmChange(ctx context.Context, agreed bool, question msg.Message) error {
	err := a.confirm(ctx, agreed, question)
	if err != nil && !a.interactive {
		return fault.From(err).WithHint(msg.InboxNeedsYes())
	}
	return err
}

// choose finds the events with some ids, and reports each that is missing or does not qualify.
func (a *app) choose(ctx context.Context, store *inbox.Store, ids []string, check func(inbox.Record) error) ([]int64, error) {
	var chosen []int64
	err := a.eachRecord(ctx, store, ids, func(r inbox.Record) error {
		err := check(r)
		if err == nil {
			chosen = append(chosen, r.ID)
		}
		return err
	})
	return chosen, err
}

type retryOptions struct {
	selection
	secretFiles []string
	yes         bool
}

func newInboxRetry(a *app) *cobra.Command {
	var o retryOptions
	c := a.inboxCommand("retry [ID...]", `tffiscal inbox retry 42
		tffiscal inbox retry --state dropped --since 7d
		tffiscal inbox retry --state pending --secret-file new.key`, a.exactInbox(inbox.Open),
		func(ctx context.Context, store *inbox.Store, ids []string) error { return o.run(ctx, a, store, ids) }, exitNo)
	o.bind(a, c)
	filesFlag(c, &o.secretFiles, "secret-file")
	yesFlag(c, &o.yes)
	a.reportFlags(c, webhookview.ChangedRows)
	return c
}

func (o *retryOptions) run(ctx context.Context, a *app, store *inbox.Store, ids []string) error {
	wish, err := o.choose(ctx, a, store, ids)
	if err != nil || len(wish.IDs) == 0 {
		return err
	}
	if wish.Secrets, err = a.knownSecrets(ctx, o.secretFiles); err != nil {
		return err
	}
	plan, err := store.PlanRetry(ctx, wish)
	if err != nil {
		return err
	}
	a.webhookView.ResendRisks(plan, o.hintFlags(store))
	harmless := len(ids) > 0 && plan.Forwarded == 0 && !plan.IsRisky()
	if err := a.confirmChange(ctx, o.yes || harmless, msg.InboxAskRetry(plan.Count, plan.Forwarded)); err != nil {
		return err
	}
	return store.Retry(ctx, plan, func(r inbox.Record) { a.webhookView.Changed(r, true) })
}

func (o *retryOptions) choose(ctx context.Context, a *app, store *inbox.Store, ids []string) (inbox.Resend, error) {
	switch {
	case o.given() == (len(ids) > 0):
		return inbox.Resend{}, a.misuse(msg.InboxRetryWhat())
	case len(ids) > 0:
		chosen, err := a.choose(ctx, store, ids, store.CanRetry)
		return inbox.Resend{IDs: chosen, Named: true}, err
	}
	return store.Pick(ctx, o.filter)
}
