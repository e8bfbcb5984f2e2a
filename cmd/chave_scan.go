package cmd

import (
	"context"
	"time"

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

// scan checks the arguments, and then the files, of which it visits only the entries that inFiles asks for.
func (o *scanOptions) scan(ctx context.Context, a *app, args []string, inFiles keyscan.Detail) error {
	args, o.files = splitStdin(args, o.files)
	keys := keyscan.JoinGroups(args)
	if file, found := keyscan.MistakenFile(keys); found {
		return fault.Usage.New(msg.KeysIsAFile(file, a.path+" --file "+shellWord(file)))
	}
	o.prepare(a)
	for _, key := range keys {
		if err := o.Key(ctx, key); err != nil {
			return err
		}
	}
	o.Detail = inFiles
	if err := o.Files(ctx, a.open, o.files...); err != nil {
		return err
	}
	if o.Totals.Keys == 0 && o.Totals.Unreadable == 0 {
		return fault.NoInput.New(msg.KeysNone(o.Totals.Skipped))
	}
	return nil
}

func (o *scanOptions) prepare(a *app) {
	a.out.Batch()
	o.Year = a.now().Year()
	o.Fail = func(file string, err error) { a.out.Failure(ui.Subject{File: file}, a.account(err)) }
	o.Warn = a.out.Warn
	o.Skip = a.fiscalView.SkipNamer(o.listSkipped)
	const pause = 200 * time.Millisecond
	next := a.now().Add(pause)
	o.Progress = func(keys int) {
		if now := a.now(); now.After(next) {
			next = now.Add(pause)
			a.out.Progress(msg.KeysProgress(keys))
		}
	}
}

func joinGroups(args []string) []string { return keyscan.JoinGroups(args) }
