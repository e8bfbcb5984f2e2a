package cmd

import (
	"cmp"
	"context"
	"errors"
	"io"
	"strings"

	"github.com/natefinch/atomic"
	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/inbox"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func newInbox(a *app) *cobra.Command {
	return group("inbox", newInboxList(a), newInboxShow(a), newInboxReplay(a), newInboxRecheck(a), newInboxExport(a), newInboxPrune(a))
}

func inboxFlag(c *cobra.Command, target *string) { fileFlag(c, target, "inbox", "db") }

func (a *app) openInbox(path string, open func(string) (*inbox.Store, error)) (*inbox.Store, error) {
	if path = cmp.Or(path, config.InboxPath(a.env)); path == "" {
		return nil, fault.Config.New(msg.InboxNoFolder())
	}
	return open(path)
}

// inboxCommand returns a command that works on an inbox that exists.
func inboxCommand(a *app, use, examples string, run func(context.Context, *inbox.Store, []string) error, exits ...exitCode) *cobra.Command {
	var path string
	c := command(use, examples, func(ctx context.Context, args []string) error {
		store, err := a.openInbox(path, inbox.Open)
		if err != nil {
			return err
		}
		return errors.Join(run(ctx, store, args), store.Close())
	}, exits...)
	inboxFlag(c, &path)
	return c
}

func (a *app) filterFlags(c *cobra.Command, f *inbox.Filter, limit int) {
	textFlag(c, &f.Event, "event", "EVENT")
	complete(c, "event", eventNames)
	choiceFlag(c, &f.State, "state", inbox.States()...)
	textFlag(c, &f.EventID, "event-id", "ID")
	textFlag(c, &f.DocumentID, "document-id", "ID")
	c.Flags().Var(checked[string]{&f.Chave, "KEY", func(typed string) (string, error) {
		return notEmpty(cmp.Or(chave.Check([]byte(typed), 0).Key.String(), typed))
	}}, "chave", "")
	a.timeFlag(c, &f.Since, "since")
	a.timeFlag(c, &f.Before, "before")
	countFlag(c, &f.Limit, "limit", limit)
}

func newInboxList(a *app) *cobra.Command {
	var filter inbox.Filter
	var limitGiven bool
	c := inboxCommand(a, "list", `tffiscal inbox list
		tffiscal inbox list --event invoice.rejected --since 24h --limit 0
		tffiscal inbox list --state refused`,
		func(ctx context.Context, store *inbox.Store, _ []string) error {
			return a.listInbox(ctx, store, filter, limitGiven)
		})
	a.filterFlags(c, &filter, 50)
	noteGiven(c, &limitGiven, "limit")
	return c
}

func (a *app) listInbox(ctx context.Context, store *inbox.Store, filter inbox.Filter, limitGiven bool) error {
	const pageSize = 1000
	limit := filter.Limit
	if limit > 0 {
		filter.Limit++ // to learn whether there are more
	}
	a.out.Batch()
	var page []inbox.Record
	count := 0
	for r, err := range store.List(ctx, filter) {
		if err = cmp.Or(err, a.out.Err()); err != nil {
			return err
		}
		if count++; limit == 0 || count <= limit {
			page = append(page, r)
		}
		if len(page) == pageSize {
			a.out.InboxPage(page)
			page = page[:0]
		}
	}
	a.out.InboxPage(page)
	switch {
	case count == 0 && filter.State != "":
		a.out.Note(msg.InboxNoMatch())
	case count == 0:
		a.out.Note(msg.InboxNothing())
	case count > limit && limit > 0 && !limitGiven:
		a.out.Warn(msg.InboxMore(limit))
	}
	return nil
}

func newInboxShow(a *app) *cobra.Command {
	var raw bool
	c := inboxCommand(a, "show ID...", `tffiscal inbox show 42
		tffiscal inbox show 42 --raw > body.json`,
		func(ctx context.Context, store *inbox.Store, ids []string) error {
			return a.eachRecord(ctx, store, ids, func(r inbox.Record) error {
				if raw {
					a.out.Raw(r.Body)
				} else {
					a.out.InboxRecord(r)
				}
				return nil
			})
		})
	c.Flags().BoolVar(&raw, "raw", false, "")
	a.revealFlag(c)
	return c
}

// eachRecord tries every id, whatever became of the ones before.
func (a *app) eachRecord(ctx context.Context, store *inbox.Store, ids []string, use func(inbox.Record) error) error {
	for _, id := range ids {
		r, err := store.Find(ctx, strings.TrimPrefix(id, "#"))
		if err == nil {
			err = use(r)
		}
		if err != nil {
			if err := a.fail(view.Subject{ID: id}, err); err != nil {
				return err
			}
		}
	}
	return nil
}

func newInboxExport(a *app) *cobra.Command {
	filter := inbox.Filter{OldestFirst: true, WithBodies: true}
	var output string
	c := inboxCommand(a, "export", `tffiscal inbox export --since 2026-12-01 --output events.har
		tffiscal inbox export --state refused | tffiscal webhook verify --capture`,
		func(ctx context.Context, store *inbox.Store, _ []string) error {
			return a.export(ctx, store, filter, output)
		})
	c.Flags().VarP(text(&output, "FILE"), "output", "o", "")
	a.filterFlags(c, &filter, 0)
	return c
}

func (a *app) export(ctx context.Context, store *inbox.Store, filter inbox.Filter, output string) (err error) {
	version, _ := a.build()
	count := 0
	if output == "" || output == input.Stdin {
		count, err = inbox.WriteHAR(a.out.RawWriter(), version, store.List(ctx, filter))
	} else if err = checkOutput(output, store.Path); err == nil {
		r, w := io.Pipe()
		defer r.Close()
		go func() {
			var err error
			count, err = inbox.WriteHAR(w, version, store.List(ctx, filter))
			w.CloseWithError(err)
		}()
		err = cmp.Or(unwritable(output, atomic.WriteFile(output, r)), ctx.Err())
	}
	if err == nil {
		a.out.Note(msg.InboxExported(count))
	}
	return err
}
