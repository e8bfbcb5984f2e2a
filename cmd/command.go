package cmd

import (
	"context"
	"strconv"
	"strings"

	"github.com/spf13/cobra"
)

// A runner is a command's work, given its arguments.
type runner func(ctx context.Context, args []string) error

// command returns a command that takes the arguments in its usage line, and
// that has these exit codes besides 0 and 2.
func command(use, examples string, run runner, exits ...exitCode) *cobra.Command {
	c := &cobra.Command{
		Use: use, Example: examples, Args: checkArguments, Annotations: map[string]string{},
		RunE: func(c *cobra.Command, args []string) error { return run(c.Context(), args) },
	}
	for _, code := range exits {
		c.Annotations[exitsNote] += " " + strconv.Itoa(int(code))
	}
	if !strings.Contains(use, "FILE") {
		c.ValidArgsFunction = cobra.NoFileCompletions
	}
	c.Flags().SortFlags = false
	return c
}

// An invocation is what messages need to know of the command that is running.
type invocation struct {
	path    string // such as "tffiscal nfe status"
	example string
}

func invocationOf(c *cobra.Command) invocation {
	return invocation{path: c.CommandPath(), example: firstExample(c)}
}

// group returns a command that only holds others. Its examples are their first ones.
func group(name string, commands ...*cobra.Command) *cobra.Command {
	c := &cobra.Command{
		Use: name + " COMMAND", Args: checkSubcommand, Annotations: map[string]string{},
		RunE: func(c *cobra.Command, _ []string) error { return c.Help() },
	}
	for _, sub := range commands[:min(len(commands), 4)] {
		c.Example += firstExample(sub) + "\n"
	}
	c.AddCommand(commands...)
	return c
}

func isGroup(c *cobra.Command) bool { return strings.HasSuffix(c.Use, " COMMAND") }

func firstExample(c *cobra.Command) string {
	first, _, _ := strings.Cut(c.Example, "\n")
	return first
}
