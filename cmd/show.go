package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type showOptions struct {
	app         *app
	listSkipped bool
	pages       int
}

func newShow(a *app) *cobra.Command {
	o := showOptions{app: a}
	c := command("show [FILE...]", `tffiscal show payload.json
		tffiscal show --lang pt < error.json
		tffiscal show --field chave events.jsonl
		tffiscal show --field totals.total nota.xml
		tffiscal show notas/ dezembro.zip`, o.run)
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	a.reportFlags(c, fiscalview.ShowRows)
	completeFiles(c, "json", "jsonl", "xml", "zip", "gz", "tgz", "tar", "eml")
	return c
}

func (o *showOptions) run(ctx context.Context, args []string) error {
	a := o.app
	files := a.walkArchives(o.listSkipped, ".xml", ".json", ".jsonl", fiscalxml.NoteExtension)
	run, err := books.Browse(ctx, files.Files(ctx, orStdin(args)...), o.show)
	if err != nil {
		return err
	}
	a.noteSkipped(o.listSkipped, run, files)
	a.fiscalView.XMLLeftOut(run.Totals)
	if o.pages == 0 {
		return fault.NoInput.New(msg.BooksNothingToShow())
	}
	return nil
}

func (o *showOptions) show(page books.Page) error {
	o.pages++
	if page.Err != nil {
		return o.app.fail(ui.Subject{File: page.File}, page.Err)
	}
	o.app.fiscalView.Page(page)
	return o.app.out.Err()
}
