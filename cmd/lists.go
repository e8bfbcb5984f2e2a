package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lists"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

func (a *app) lists() lists.Store { return lists.Store{Folder: config.DataPath(a.env, "lists")} }

func newLists(a *app) *cobra.Command {
	return group("lists", newListsUpdate(a), newListsImport(a), newListsShow(a))
}

func newListsUpdate(a *app) *cobra.Command {
	var address string
	c := command("update [NAME]", `tffiscal lists update
		tffiscal lists update authorities --url https://mirror.example/ACcompactadox.zip`,
		func(ctx context.Context, names []string) error {
			if len(names) == 0 && address != "" {
				return fault.Usage.New(msg.ListsURLNeedsName(lists.Names()))
			}
			if len(names) == 0 {
				names = lists.Names()
			}
			for _, name := range names {
				if err := a.updateList(ctx, name, address); err != nil {
					return err
				}
			}
			return nil
		}, exitNoAnswer)
	textFlag(c, &address, "url", "URL")
	completeArguments(c, lists.Names)
	return c
}

// updateList lets the other lists go on after one that fails.
func (a *app) updateList(ctx context.Context, name, address string) error {
	l, err := lists.Find(name)
	if err != nil {
		return err
	}
	if address != "" {
		l.Addresses = []string{address}
	}
	a.out.Progress(msg.ListsDownloading(l.Name))
	state, err := a.lists().Update(ctx, l, a.transport, a.now())
	if err != nil {
		return a.fail(ui.Subject{ID: l.Name}, err)
	}
	a.setupView.ListInstalled(state)
	return nil
}

func newListsImport(a *app) *cobra.Command {
	c := command("import NAME FILE", `tffiscal lists import authorities ACcompactadox.zip`,
		func(ctx context.Context, args []string) error {
			l, err := lists.Find(args[0])
			if err != nil {
				return err
			}
			state, err := a.lists().Install(ctx, l, a.walk(), args[1], a.now())
			if err == nil {
				a.setupView.ListInstalled(state)
			}
			return err
		})
	c.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) == 0 {
			return offer(lists.Names(), typed)
		}
		return nil, cobra.ShellCompDirectiveDefault
	}
	return c
}

func newListsShow(a *app) *cobra.Command {
	return command("show", `tffiscal lists show
		tffiscal lists show --json`,
		func(context.Context, []string) error {
			var states []lists.State
			for _, name := range lists.Names() {
				if state, err := a.lists().State(name); err == nil {
					states = append(states, state)
				} else if err := a.fail(ui.Subject{ID: name}, err); err != nil {
					return err
				}
			}
			a.setupView.Lists(states, lint.Tables())
			return nil
		})
}
