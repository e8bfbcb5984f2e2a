package cmd

import (
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"mvdan.cc/sh/v3/syntax"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/typo"
)

// Mistakes on the command line. No message here repeats an argument that could
// be a secret typed in the wrong place.

// misuse returns a usage error whose hint is the command's first example.
func (i invocation) misuse(m msg.Message) *fault.Error {
	return fault.Usage.New(m).WithHint(msg.UsageSeeHelp(i.example, i.path))
}

func usageError(c *cobra.Command, m msg.Message) *fault.Error { return invocationOf(c).misuse(m) }

// checkArguments counts arguments against a usage line such as "send URL [FILE...]".
func checkArguments(c *cobra.Command, args []string) error {
	wanted := strings.Fields(c.Use)[1:]
	switch {
	case len(args) < len(wanted) && !strings.HasPrefix(wanted[len(args)], "["):
		return missingArgument(c, strings.TrimSuffix(wanted[len(args)], "..."))
	case slices.Contains(args, "") && !strings.Contains(c.Use, "[KEY"): // an empty key is an invalid one
		return fault.Usage.New(msg.UsageEmptyArgument()).WithHint(msg.UsageRuleNotEmpty())
	case len(args) > len(wanted) && !strings.Contains(c.Use, "..."):
		return c.FlagErrorFunc()(c, miscount{msg.UsageExtraArgument, usageLine(c)})
	}
	return nil
}

func missingArgument(c *cobra.Command, name string) error {
	return c.FlagErrorFunc()(c, miscount{msg.UsageMissingArgument, name})
}

// A miscount is a wrong number of arguments. It is worded by [app.flagError], which can
// settle the language, so that the arguments have the names that the help gives them.
type miscount struct {
	say   func(names string) msg.Message
	names string
}

func (m miscount) Error() string { return "wrong number of arguments: " + m.names }

func usageLine(c *cobra.Command) string { return c.CommandPath() + strings.TrimPrefix(c.Use, c.Name()) }

func checkSubcommand(c *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	err := fault.Usage.New(msg.UsageUnknownCommand(c.CommandPath(), args[0]))
	if near := similarCommands(c, args[0]); len(near) > 0 {
		return err.WithHint(msg.UsageDidYouMean(near))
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
	if wrong, ok := errors.AsType[miscount](err); ok {
		_ = a.start() // the mistake at hand comes first
		return usageError(c, wrong.say(translateValues(a.words, wrong.names)))
	}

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
		return usageError(c, msg.UsageNeedsValue(bare.GetFlag().Name))
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		refusal := fault.Usage.New(msg.UsageBadValue(invalid.GetFlag().Name, invalid.GetValue()))
		if rule, ok := errors.AsType[*fault.Error](err); ok {
			refusal.Hint = rule.Message
		}
		return refusal
	}
	return usageError(c, msg.UsageBadFlag())
}

func unknownFlag(c *cobra.Command, unknown *pflag.NotExistError) error {
	name := unknown.GetSpecifiedName()
	if unknown.GetSpecifiedShortnames() != "" {
		return usageError(c, msg.UsageUnknownFlag("-"+name))
	}
	for _, secret := range []struct {
		word string
		hint msg.Message
	}{
		{"secret", msg.UsagePassSecret()}, {"token", msg.UsagePassToken()}, {"password", msg.UsagePassPassword()},
	} {
		if strings.HasSuffix(name, secret.word) {
			return fault.Usage.New(msg.UsageSecretFlag(name)).WithHint(secret.hint)
		}
	}
	err := usageError(c, msg.UsageUnknownFlag("--"+name))
	if near := similarFlags(c, name); len(near) > 0 {
		return err.WithHint(msg.UsageDidYouMean(near))
	}
	return err
}

// similarFlags finds the flag that a name is a slip for, or else those that it starts.
func similarFlags(c *cobra.Command, typed string) []string {
	var known []string
	c.Flags().VisitAll(func(f *pflag.Flag) { known = append(known, f.Name) })
	if near, found := typo.Nearest(typed, known); found {
		return []string{"--" + near}
	}
	var started []string
	for _, name := range known {
		if strings.HasPrefix(name, typed) {
			started = append(started, "--"+name)
		}
	}
	return started
}

// exclusive makes a command refuse flag together with any of the others.
func exclusive(c *cobra.Command, flag string, others ...string) {
	beforeRun(c, func() error {
		for _, other := range others {
			if c.Flag(flag).Changed && c.Flag(other).Changed {
				return usageError(c, msg.UsageExclusive("--"+flag, "--"+other))
			}
		}
		return nil
	})
}

// noteGiven sets a field if a flag was on the command line, even with an empty or a default value.
func noteGiven(c *cobra.Command, given *bool, flag string) {
	beforeRun(c, func() error {
		*given = *given || c.Flag(flag).Changed
		return nil
	})
}

// beforeRun adds a step between reading a command's flags and running it.
func beforeRun(c *cobra.Command, step func() error) {
	earlier := c.PreRunE
	c.PreRunE = func(c *cobra.Command, args []string) error {
		if earlier != nil {
			if err := earlier(c, args); err != nil {
				return err
			}
		}
		return step()
	}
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
