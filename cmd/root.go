package cmd

import (
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
)

func newRoot(a *app) *cobra.Command {
	root := group("tffiscal")
	root.Example = `tffiscal webhook verify --headers headers.txt body.json
		tffiscal nfe status NFe-000014553
		tffiscal chave check --file notas.xlsx
		tffiscal sandbox`
	root.SilenceErrors, root.SilenceUsage = true, true
	root.CompletionOptions.DisableDefaultCmd = true
	root.SetFlagErrorFunc(a.flagError)
	root.SetHelpFunc(a.showHelp)
	root.PersistentPreRunE = func(c *cobra.Command, _ []string) error {
		a.invocation = invocationOf(c)
		err := a.start()
		if c.Name() == cobra.ShellCompRequestCmd {
			a.configNeeded = true // a warning would land in the middle of the user's line
			localize(root, a.words)
		}
		return err
	}

	a.bindGlobal(root.PersistentFlags())
	complete(root, "lang", func() []string { return names(locale.Languages()) })
	complete(root, "profile", a.profileNames)
	version := root.Flags().Bool("version", false, "")
	root.RunE = func(c *cobra.Command, _ []string) error {
		if *version {
			return a.showVersion()
		}
		return c.Help()
	}

	addCommands(a, root)
	return root
}

func (a *app) bindGlobal(flags *pflag.FlagSet) {
	flags.Var(text(&a.lang, "LANG"), "lang", "")
	flags.Var(text(&a.profile, "NAME"), "profile", "")
	flags.BoolVar(&a.output.JSON, "json", false, "")
	flags.Var(text(&a.output.Field, "PATH"), "field", "")
	flags.BoolP("help", "h", false, "")
}

// An entry is a command that is yet to be built. Those of the root have a group of the help.
type entry struct {
	group, name string
	build       func(*app) *cobra.Command
}

func entries() []entry {
	all := []entry{{"webhooks", "webhook", newWebhook}, {"webhooks", "inbox", newInbox}}
	for _, t := range doctype.All() {
		all = append(all, entry{"documents", t.Name, func(a *app) *cobra.Command { return newDocument(a, t) }})
	}
	all = append(all, []entry{
		{"documents", "company", newCompany}, {"documents", "lookup", newLookup},
		{"offline", "show", newShow}, {"offline", "code", newCode}, {"offline", "chave", newChave}, {"offline", "xml", newXML},
		{"api", "api", newAPI}, {"api", "routes", newRoutes}, {"api", "sandbox", newSandbox},
		{"setup", "login", newLogin}, {"setup", "config", newConfig}, {"setup", "doctor", newDoctor},
		{"setup", "lists", newLists}, {"setup", "completion", newCompletion}, {"setup", "version", newVersion},
	}...)
	return append(all, topics()...)
}

// needed keeps only the entry that the words begin with, if they begin with one.
// Building every command would add a tenth to the time of a short run.
func needed(all []entry, words []string) []entry {
	if i := slices.IndexFunc(all, func(e entry) bool { return len(words) > 0 && words[0] == e.name }); i >= 0 {
		return all[i : i+1]
	}
	return all
}

func addCommands(a *app, root *cobra.Command) {
	add := func(group string, c *cobra.Command) {
		if c.GroupID = group; !root.ContainsGroup(group) {
			root.AddGroup(&cobra.Group{ID: group})
		}
		root.AddCommand(c)
	}
	for _, e := range needed(entries(), a.args) {
		add(e.group, e.build(a))
	}
	help := newHelp()
	add("setup", help)
	root.SetHelpCommand(help)
}
