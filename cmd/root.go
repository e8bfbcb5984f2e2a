package cmd

import (
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/locale"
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

	addGroup(root, "webhooks", newWebhook(a), newInbox(a))
	for _, t := range document.Types() {
		addGroup(root, "documents", newDocument(a, t))
	}
	addGroup(root, "documents", newCompany(a), newLookup(a))
	addGroup(root, "offline", newShow(a), newCode(a), newChave(a))
	addGroup(root, "api", newAPI(a), newRoutes(a), newSandbox(a))
	help := newHelp()
	addGroup(root, "setup", newLogin(a), newConfig(a), newDoctor(a), newCompletion(a), newVersion(a), help)
	addGroup(root, "topics", topic("environment", "variables"), topic("exit-codes"))
	root.SetHelpCommand(help)
	return root
}

func (a *app) bindGlobal(flags *pflag.FlagSet) {
	flags.Var(text(&a.lang, "LANG"), "lang", "")
	flags.Var(text(&a.profile, "NAME"), "profile", "")
	flags.BoolVar(&a.output.JSON, "json", false, "")
	flags.Var(text(&a.output.Field, "PATH"), "field", "")
	flags.BoolP("help", "h", false, "")
}

func addGroup(root *cobra.Command, id string, commands ...*cobra.Command) {
	if !root.ContainsGroup(id) {
		root.AddGroup(&cobra.Group{ID: id})
	}
	for _, c := range commands {
		c.GroupID = id
	}
	root.AddCommand(commands...)
}
