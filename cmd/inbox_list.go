package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

type inboxListOptions struct {
	filter     inbox.Filter
	limitGiven bool
	follow     bool
}

func newInboxList(a *app) *cobra.Command {
	var o inboxListOptions
	c := a.inboxCommand("list", `tffiscal inbox list
		tffiscal inbox list --event invoice.rejected --since 24h --limit 0
		tffiscal inbox list --state refused
		tffiscal inbox list --follow`, a.readInbox,
		func(ctx context.Context, store *inbox.Store, _ []string) error {
			if o.follow {
				return a.followInbox(ctx, store, o.filter)
			}
			return o.run(ctx, a, store)
		})
	a.filterFlags(c, &o.filter, 50)
	c.Flags().BoolVarP(&o.follow, "follow", "f", false, "")
	a.reportFlags(c, webhookview.InboxRows)
	noteGiven(c, &o.limitGiven, "limit")
	exclusive(c, "follow", "before", "xlsx")
	return c
}

func (o inboxListOptions) run(ctx context.Context, a *app, store *inbox.Store) error {
	const pageSize = 1000
	limit := o.filter.Limit
	if limit > 0 {
		o.filter.Limit++ // to learn whether there are more
	}
	a.out.Batch()
	var page []inbox.Record
	count := 0
	for r, err := range store.List(ctx, o.filter) {
		if err := cmp.Or(err, a.out.Err()); err != nil {
			return err
		}
		count++
		if limit == 0 || count <= limit {
			page = append(page, r)
		}
		if len(page) == pageSize {
			a.webhookView.InboxPage(page)
			page = page[:0]
		}
	}
	a.webhookView.InboxPage(page)
	switch {
	case count == 0 && o.filter.State != "":
		a.out.Note(msg.InboxNoMatch())
	case count == 0:
		a.out.Note(msg.InboxNothing())
	case count > limit && limit > 0 && !o.limitGiven:
		a.out.Warn(msg.InboxMore(limit))
	}
	return nil
}

func (a *app) followInbox(ctx context.Context, store *inbox.Store, filter inbox.Filter) error {
	for r, err := range store.Follow(ctx, filter) {
		if err != nil {
			return err
		}
		a.webhookView.InboxLine(r)
		if err := a.out.Err(); err != nil {
			return err
		}
	}
	return nil
}

func newInboxShow(a *app) *cobra.Command {
	var raw bool
	c := a.inboxCommand("show ID...", `tffiscal inbox show 42
		tffiscal inbox show 42 --raw > body.json`, a.readInbox,
		func(ctx context.Context, store *inbox.Store, ids []string) error {
			return a.eachRecord(ctx, store, ids, func(r inbox.Record) error {
				if raw {
					a.out.Raw(r.Body)
					return nil
				}
				a.webhookView.InboxRecord(r, msg.InboxRefusedNext(store.Flags, hintedScheme(r.Scheme)))
				return nil
			})
		})
	c.Flags().BoolVar(&raw, "raw", false, "")
	a.reportFlags(c, webhookview.InboxShowRows)
	exclusive(c, "raw", "csv", "xlsx")
	return c
}
