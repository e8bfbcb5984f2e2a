package cmd

import (
	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// scanOptions are the inputs of the commands that read keys.
type scanOptions struct {
	keyscan.Scanner
	files       []string
	listSkipped bool
}

func (o *scanOptions) bind(c *cobra.Command) {
	c.Flags().VarP(list(&o.files, "PATH"), "file", "f", "")
	var extensions []string
	for _, extension := range keyscan.Extensions() {
		extensions = append(extensions, extension[1:])
	}
	_ = c.MarkFlagFilename("file", extensions...)
	textFlag(c, &o.Column, "column", "NAME")
	textFlag(c, &o.Sheet, "sheet", "NAME")
	c.Flags().BoolVar(&o.FreeText, "scan", false, "")
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	exclusive(c, "scan", "column")
}

// scan hands a command's inputs to read, and shows what the scanner meets on the way.
func (o *scanOptions) scan(a *app, args []string, read func(keyscan.Inputs) error) error {
	args, o.files = splitStdin(args, o.files)
	keys := keyscan.JoinGroups(args)
	if file, found := keyscan.MistakenFile(keys); found {
		return fault.Usage.New(msg.KeysIsAFile(file, a.path+" --file "+shellWord(file)))
	}
	a.out.Batch()
	o.Year = a.now().Year()
	o.Fail = func(file string, err error) { a.out.Failure(ui.Subject{File: file}, a.account(err)) }
	end := a.fiscalView.WatchScan(&o.Scanner, o.listSkipped, a.now)
	defer end()
	return read(keyscan.Inputs{Keys: keys, Files: o.files, Open: a.open})
}
