package cmd

import (
	"context"
	"iter"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// Annotations of a command.
const (
	exitsNote    = "exits"    // its exit codes besides 0 and 2
	documentNote = "document" // on nfe, cte and dce, which share their words
)

func newHelp() *cobra.Command {
	var c *cobra.Command
	c = command("help [COMMAND...]", `tffiscal help webhook verify
		tffiscal help exit-codes --lang pt`,
		func(_ context.Context, args []string) error {
			found, rest, _ := c.Root().Find(args)
			if err := checkSubcommand(found, rest); err != nil {
				return err
			}
			return found.Help()
		})
	c.ValidArgsFunction = func(c *cobra.Command, args []string, _ string) (next []string, _ cobra.ShellCompDirective) {
		found, _, _ := c.Root().Find(args)
		for _, sub := range subcommands(found) {
			next = append(next, cobra.CompletionWithDesc(sub.Name(), sub.Short))
		}
		return next, cobra.ShellCompDirectiveNoFileComp
	}
	return c
}

// topic returns a page of help that is no command.
func topic(name string, aliases ...string) func(*app) *cobra.Command {
	return func(*app) *cobra.Command { return &cobra.Command{Use: name, Aliases: aliases} }
}

func subcommands(c *cobra.Command) []*cobra.Command {
	return slices.DeleteFunc(slices.Clone(c.Commands()), func(sub *cobra.Command) bool { return sub.Hidden })
}

func (a *app) showHelp(c *cobra.Command, _ []string) {
	err := a.start()
	if err == nil && isGroup(c) {
		err = checkSubcommand(c, c.Flags().Args()) // --help after a mistyped command
	}
	if err != nil {
		a.out.Error(a.account(err))
		return
	}
	a.out.Help(manual{c, locale.New(a.words.Language())}.page())
}

// localize gives cobra the descriptions that shells show beside completions.
func localize(c *cobra.Command, words *locale.Catalog) {
	m := manual{c, words}
	c.Short = m.text("short")
	c.LocalFlags().VisitAll(func(f *pflag.Flag) { f.Usage = m.text("flag." + f.Name) })
	for _, sub := range c.Commands() {
		localize(sub, words)
	}
}

// Pages yields every command's and topic's help, by its path, for the man pages.
func Pages(words *locale.Catalog) iter.Seq2[string, ui.Help] {
	return func(yield func(string, ui.Help) bool) {
		for pending := []*cobra.Command{newRoot(&app{})}; len(pending) > 0; pending = pending[1:] {
			if !yield(pending[0].CommandPath(), manual{pending[0], words}.page()) {
				return
			}
			pending = append(pending, subcommands(pending[0])...)
		}
	}
}
