package cmd

import (
	"cmp"
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newInbox(a *app) *cobra.Command {
	return group("inbox",
		newInboxList(a), newInboxShow(a), newInboxStats(a), newInboxReplay(a), newInboxRetry(a), newInboxDrop(a),
		newInboxRecheck(a), newInboxExport(a), newInboxPrune(a))
}

func inboxFlag(c *cobra.Command, target *string) { fileFlag(c, target, "inbox", "db") }

// inboxPath returns the inbox that the flag, the variable or the profile names, or else the usual one.
func (a *app) inboxPath(flag string) (string, error) {
	if a.configErr != nil {
		// The broken file is warned of, and the profile that it may hold goes unread.
		return orNoFolder(cmp.Or(flag, config.InboxPath(a.env)), nil)
	}
	return orNoFolder(a.value(config.Inbox, flag))
}

func orNoFolder(path string, err error) (string, error) {
	if path == "" && err == nil {
		return "", fault.Config.New(msg.InboxNoFolder())
	}
	return path, err
}

// An inboxOpener opens the inbox, given the value of --inbox.
type inboxOpener func(flag string) (*inbox.Store, error)

func (a *app) readInbox(flag string) (*inbox.Store, error) { return a.openInbox(flag, inbox.Read) }

// exactInbox is for a command that must not fall back on the usual inbox when the config file is broken.
func (a *app) exactInbox(open func(path string) (*inbox.Store, error)) inboxOpener {
	return func(flag string) (*inbox.Store, error) {
		if cmp.Or(flag, a.env.Get(config.Inbox.Variable())) == "" {
			if _, err := a.settings(); err != nil {
				return nil, err
			}
		}
		return a.openInbox(flag, open)
	}
}

func (a *app) openInbox(flag string, open func(path string) (*inbox.Store, error)) (*inbox.Store, error) {
	path, err := a.inboxPath(flag)
	if err != nil {
		return nil, err
	}
	flags := hinted("--inbox", flag)
	store, err := open(path)
	switch {
	case err == nil:
		store.Flags = flags
	case inbox.IsNoRoom(err):
		err = fault.Unwritable.New(msg.InboxFull(path, flags))
	}
	return store, err
}

// hinted writes a flag for the end of a hinted command, if it has a value.
func hinted(flag, value string) string {
	if value == "" {
		return ""
	}
	return " " + flag + " " + shellWord(value)
}

// hintedScheme is hinted for --scheme, which the default one does without.
func hintedScheme(scheme sign.Scheme) string {
	if scheme == delivery.SchemeNames()[0] {
		return ""
	}
	return hinted("--scheme", string(scheme))
}

// An inboxRunner is the work of a command on an inbox that exists.
type inboxRunner func(ctx context.Context, store *inbox.Store, args []string) error

func (a *app) inboxCommand(use, examples string, open inboxOpener, run inboxRunner, exits ...exitCode) *cobra.Command {
	var flag string
	c := command(use, examples, func(ctx context.Context, args []string) error {
		store, err := open(flag)
		if err != nil {
			return err
		}
		err = store.Spare(a.output.Workbook)
		if err == nil {
			err = run(ctx, store, args)
		}
		return errors.Join(err, store.Close())
	}, exits...)
	inboxFlag(c, &flag)
	return c
}

func (a *app) filterFlags(c *cobra.Command, f *inbox.Filter, limit int) {
	textFlag(c, &f.Event, "event", "EVENT")
	complete(c, "event", eventNames)
	choiceFlag(c, &f.State, "state", inbox.States()...)
	textFlag(c, &f.EventID, "event-id", "ID")
	textFlag(c, &f.DocumentID, "document-id", "ID")
	textFlag(c, &f.Empresa, "empresa", "ID")
	c.Flags().Var(checked[string]{&f.Chave, "KEY", func(typed string) (string, error) {
		return notEmpty(cmp.Or(chave.Check([]byte(typed), 0).Key.String(), typed))
	}}, "chave", "")
	a.timeFlag(c, &f.Since, "since")
	a.timeFlag(c, &f.Before, "before")
	countFlag(c, &f.Limit, "limit", limit)
}

// A selection picks events by filters, for a command that also takes ids.
type selection struct {
	filter inbox.Filter
	all    bool
}

func (s *selection) bind(a *app, c *cobra.Command) {
	c.Flags().BoolVar(&s.all, "all", false, "")
	a.filterFlags(c, &s.filter, 0)
}

func (s selection) given() bool { return s.all || s.filter != inbox.Filter{} }

// hintFlags are the flags that make a hinted listing look at the same inbox and company.
func (s selection) hintFlags(store *inbox.Store) string {
	return hinted("--empresa", s.filter.Empresa) + store.Flags
}

// eachRecord tries every id, whatever became of the ones before.
func (a *app) eachRecord(ctx context.Context, store *inbox.Store, ids []string, use func(inbox.Record) error) error {
	for _, id := range ids {
		r, err := store.Find(ctx, id)
		if err == nil {
			err = use(r)
		}
		if err != nil {
			err = a.fail(ui.Subject{ID: id}, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
