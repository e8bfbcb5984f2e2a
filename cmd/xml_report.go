package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/books"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type booksOptions struct {
	app *app
	books.Options
	rows        fiscalview.BookRows
	against     string
	list        table.Column
	listSkipped bool
}

func newXMLReport(a *app) *cobra.Command {
	o := booksOptions{app: a, list: books.ListColumns()}
	c := command("report [FILE...]", `tffiscal xml report notas/
		tffiscal xml report --company 11.222.333/0001-81 notas/ dezembro.zip --xlsx dezembro.xlsx
		tffiscal xml report --since 2026-12 --before 2027-01 --rows instalments notas/
		tffiscal xml report --party "padaria estrela" notas/
		tffiscal xml report --against erp.csv notas/`, o.run, exitNo)
	c.PreRunE = o.check
	c.Flags().Var(checked[string]{&o.Company, "CNPJ", parseTaxID}, "company", "")
	choiceFlag(c, &o.rows, "rows", fiscalview.DocumentRows, fiscalview.ItemRows, fiscalview.CFOPRows, fiscalview.InstalmentRows)
	c.Flags().BoolVar(&o.Production, "production", true, "")
	c.Flags().Var(checked[string]{&o.Filter.Since, "DATE", parseDay}, "since", "")
	c.Flags().Var(checked[string]{&o.Filter.Before, "DATE", parseDay}, "before", "")
	c.Flags().Var(list(&o.Filter.Parties, "WORDS"), "party", "")
	c.Flags().Var(list(&o.Filter.Numbers, "N"), "number", "")
	c.Flags().Var(listOf(&o.Filter.Keys, "KEY", parseAnyKey), "chave", "")
	c.Flags().Var(listOf(&o.Filter.CFOPs, "CODE", parseCFOP), "cfop", "")
	fileFlag(c, &o.against, "against", "csv", "xlsx", "txt")
	textFlag(c, &o.list.Choice, "column", "NAME")
	textFlag(c, &o.list.Beside.Choice, "amount-column", "NAME")
	textFlag(c, &o.list.Sheet, "sheet", "NAME")
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	a.reportFlags(c, o.columns)
	completeFiles(c, "xml", "zip", "gz", "tgz", "tar", "eml")
	return c
}

func (o *booksOptions) check(c *cobra.Command, _ []string) error {
	if o.against != "" && o.rows != "" {
		return usageError(c, msg.UsageExclusive("--against", "--rows"))
	}
	for _, flag := range []string{"column", "amount-column", "sheet"} {
		if o.against == "" && c.Flags().Changed(flag) {
			return usageError(c, msg.BooksNeedsList(flag))
		}
	}
	return nil
}

func (o *booksOptions) columns() ui.Columns {
	if o.against != "" {
		return fiscalview.ComparisonRows()
	}
	return o.rows.Columns()
}

func (o *booksOptions) run(ctx context.Context, args []string) error {
	a := o.app
	listed, err := o.readList(ctx) // first, since a doubt about it ends the run
	if err != nil {
		return err
	}
	b, err := o.readBooks(ctx, orStdin(args))
	if err != nil {
		return err
	}
	defer b.Close()
	if err := a.guard.Err(); err != nil {
		return err
	}
	if b.Run.Totals.Documents == 0 {
		return o.failEmpty(b.Run)
	}
	a.out.Batch()
	a.conclude(exitOfTruth(b.Sound()))
	if listed == nil {
		a.fiscalView.Books(ctx, b, o.rows)
	} else if err := o.compare(ctx, b, listed); err != nil {
		return err
	}
	o.failUnread(b.Run)
	return cmp.Or(b.Err(), a.out.Err())
}

// failEmpty ends a run that has no books, and so must not replace a workbook.
func (o *booksOptions) failEmpty(run *fiscalxml.Run) error {
	if len(run.Files) == 0 {
		return run.Totals.Nothing()
	}
	o.app.out.Sheets() // none, and so no rows for the failures either
	o.failUnread(run)
	if o.app.output.Workbook != "" {
		return fault.NoInput.New(msg.BooksNoWorkbook(o.app.output.Workbook))
	}
	return nil
}

func (o *booksOptions) failUnread(run *fiscalxml.Run) {
	for _, file := range run.Files {
		if file.Err != nil {
			o.app.out.Failure(ui.Subject{File: file.Name}, o.app.account(file.Err))
		}
	}
}

func (o *booksOptions) readList(ctx context.Context) (*books.List, error) {
	if o.against == "" {
		return nil, nil
	}
	r, done, err := o.app.open(ctx, o.against)
	if err != nil {
		return nil, err
	}
	defer done()
	o.list.Warn = o.app.out.Warn
	return books.ReadList(ctx, r, o.against, o.list)
}

func (o *booksOptions) readBooks(ctx context.Context, names []string) (*books.Books, error) {
	a := o.app
	o.Items = o.rows == fiscalview.ItemRows || a.output.Workbook != ""
	files := a.walkArchives(o.listSkipped, ".xml", fiscalxml.NoteExtension)
	b, err := books.Read(ctx, files.Files(ctx, names...), o.Options, countFiles(a))
	if err != nil {
		return nil, err
	}
	a.noteSkipped(o.listSkipped, b.Run, files)
	return b, nil
}

func (o *booksOptions) compare(ctx context.Context, b *books.Books, listed *books.List) error {
	a := o.app
	comparison, err := b.Compare(ctx, listed)
	if err != nil {
		return err
	}
	a.conclude(exitOfTruth(comparison.AllMatch()))
	a.fiscalView.Comparison(ctx, b, comparison)
	for _, err := range listed.Faults {
		a.out.Failure(ui.Subject{File: o.against}, a.account(err))
	}
	return nil
}
