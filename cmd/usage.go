package cmd

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
)

// Mistakes on the command line. No message here repeats an argument that could
// be a secret typed in the wrong place.

func usageError(c *cobra.Command, key string, args ...any) *fault.Error {
	return fault.Usage.New(key, args...).WithHint("usage.see_help", "example", firstExample(c), "command", c.CommandPath())
}

// checkArguments counts arguments against a usage line such as "send URL [FILE...]".
func checkArguments(c *cobra.Command, args []string) error {
	wanted := strings.Fields(c.Use)[1:]
	switch {
	case len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "["):
		return usageError(c, "usage.missing_argument", "name", strings.TrimSuffix(wanted[len(args)], "..."))
	case slices.Contains(args, "") && !strings.Contains(c.Use, "[KEY"): // an empty key is an invalid one
		return fault.Usage.New("usage.empty_argument").WithHint("usage.rule.not_empty")
	case len(args) > len(wanted) && !strings.Contains(c.Use, "..."):
		return usageError(c, "usage.extra_argument", "usage", usageLine(c))
	}
	return nil
}

func usageLine(c *cobra.Command) string { return c.CommandPath() + strings.TrimPrefix(c.Use, c.Name()) }

func checkSubcommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	err := fault.Usage.New("usage.unknown_command", "name", args[0], "command", c.CommandPath())
	if near := similarCommands(c, args[0]); len(near) > 0 {
		return err.WithHint("usage.did_you_mean", "names", near)
	}
	return err
}

// similarCommands also looks one level down, since "verify" alone is an easy slip.
func similarCommands(c *cobra.Command, typed string) (paths []string) {
	c.SuggestionsMinimumDistance = 2
	for _, name := range c.SuggestionsFor(typed) {
		paths = append(paths, c.CommandPath()+" "+name)
	}
	for _, sub := range c.Commands() {
		if found, _, _ := sub.Find([]string{typed}); found != sub {
			paths = append(paths, found.CommandPath())
		}
	}
	return paths
}

func (a *app) flagError(c *cobra.Command, err error) error {
	// Parsing stopped at the mistake, and --lang or --json may come after it.
	global := pflag.NewFlagSet("", pflag.ContinueOnError)
	global.ParseErrorsAllowlist.UnknownFlags = true
	a.bindGlobal(global)
	_ = global.Parse(a.args)

	if isGroup(c) && c.Flags().NArg() > 0 {
		return checkSubcommand(c, c.Flags().Args())
	}
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		return unknownFlag(c, unknown)
	}
	if bare, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError(c, "usage.needs_value", "flag", bare.GetFlag().Name)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		refusal := fault.Usage.New("usage.bad_value", "flag", invalid.GetFlag().Name, "value", invalid.GetValue())
		if rule, ok := errors.AsType[*fault.Error](err); ok {
			refusal.Hint = rule.Message
		}
		return refusal
	}
	return usageError(c, "usage.bad_flag")
}

func unknownFlag(c *cobra.Command, unknown *pflag.NotExistError) error {
	name := unknown.GetSpecifiedName()
	if unknown.GetSpecifiedShortnames() != "" {
		return usageError(c, "usage.unknown_flag", "flag", "-"+name)
	}
	for _, secret := range []struct{ word, hint string }{
		{"secret", "usage.pass_secret"}, {"token", "usage.pass_token"}, {"password", "usage.pass_password"},
	} {
		if strings.HasSuffix(name, secret.word) {
			return fault.Usage.New("usage.secret_flag", "flag", name).WithHint(secret.hint)
		}
	}
	// Cobra measures the distance between names only for commands.
	flags := &cobra.Command{SuggestionsMinimumDistance: 2}
	c.Flags().VisitAll(func(f *pflag.Flag) { flags.AddCommand(&cobra.Command{Use: "--" + f.Name, RunE: c.RunE}) })
	err := usageError(c, "usage.unknown_flag", "flag", "--"+name)
	if near := flags.SuggestionsFor("--" + name); len(near) > 0 {
		return err.WithHint("usage.did_you_mean", "names", near)
	}
	return err
}

// exclusive refuses flag together with any of the others.
func exclusive(ctx context.Context, flag string, others ...string) error {
	for _, other := range others {
		if given(ctx, flag) && given(ctx, other) {
			return usageError(running(ctx), "usage.exclusive", "first", "--"+flag, "second", "--"+other)
		}
	}
	return nil
}

// commandLine writes a run of the tool that is safe to paste into a shell.
func commandLine(args ...string) string {
	words := []string{"tffiscal"}
	for _, arg := range args {
		words = append(words, shellWord(arg))
	}
	return strings.Join(words, " ")
}

func shellWord(text string) string {
	// Only a NUL cannot be quoted, and no argument can hold one.
	word, _ := syntax.Quote(strings.ReplaceAll(text, "\x00", ""), syntax.LangBash)
	return word
}
