package cmd

import (
	"bytes"
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

// Shells lists the shells that there is a completion script for.
func Shells() []string { return []string{"bash", "zsh", "fish", "powershell"} }

// Completion returns a shell's script, which asks the tool itself for each completion.
func Completion(shell string) ([]byte, error) {
	root := &cobra.Command{Use: "tffiscal"}
	var script bytes.Buffer
	var err error
	switch shell {
	case "bash":
		err = root.GenBashCompletionV2(&script, true)
	case "zsh":
		err = root.GenZshCompletion(&script)
	case "fish":
		err = root.GenFishCompletion(&script, true)
	case "powershell":
		err = root.GenPowerShellCompletionWithDesc(&script)
	default:
		err = fault.Usage.New(msg.UsageUnknownShell(shell)).WithHint(msg.UsageRuleChoice(Shells()))
	}
	return script.Bytes(), err
}

func newCompletion(a *app) *cobra.Command {
	c := command("completion SHELL", `source <(tffiscal completion bash)
		tffiscal completion zsh > "${fpath[1]}/_tffiscal"
		tffiscal completion fish > ~/.config/fish/completions/tffiscal.fish
		tffiscal completion powershell | Out-String | Invoke-Expression`,
		func(_ context.Context, args []string) error {
			script, err := Completion(args[0])
			a.out.Raw(script)
			return err
		})
	completeArguments(c, Shells)
	return c
}

// complete offers values for a flag.
func complete(c *cobra.Command, flag string, values func() []string) {
	_ = c.RegisterFlagCompletionFunc(flag, func(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
		return offer(values(), typed)
	})
}

// completeArguments offers values for each argument in turn.
func completeArguments(c *cobra.Command, values ...func() []string) {
	c.ValidArgsFunction = func(_ *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
		if len(args) >= len(values) {
			return offer(nil, typed)
		}
		return offer(values[len(args)](), typed)
	}
}

func offer(values []string, typed string) ([]string, cobra.ShellCompDirective) {
	return slices.DeleteFunc(values, func(value string) bool { return !strings.HasPrefix(value, typed) }), cobra.ShellCompDirectiveNoFileComp
}

// completeFiles offers, as arguments, the files with these extensions.
func completeFiles(c *cobra.Command, extensions ...string) {
	c.ValidArgsFunction = cobra.FixedCompletions(extensions, cobra.ShellCompDirectiveFilterFileExt)
}

func (a *app) profileNames() []string {
	if a.config == nil {
		return nil
	}
	return a.config.File.ProfileNames()
}

// routes returns the table in force, or the default one if the config file is broken.
func (a *app) routes() api.Routes {
	if a.config == nil {
		return api.DefaultRoutes()
	}
	return a.config.File.Routes
}

func (a *app) routePaths() []string {
	var paths []string
	for _, route := range a.routes() {
		paths = append(paths, route.Path)
	}
	slices.Sort(paths)
	return slices.Compact(paths)
}

func eventNames() []string {
	var events []string
	for _, scheme := range delivery.SchemeNames() {
		events = append(events, event.SampleNames(scheme)...)
	}
	return events
}
