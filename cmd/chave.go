package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

func newChave(a *app) *cobra.Command {
	return group("chave", newChaveCheck(a), newChaveShow(a), newChaveGaps(a), newChaveDigit(a), newChaveMake(a))
}

type chaveOptions struct {
	scanOptions
	summary bool
	fields  bool // take each key apart
}

func newChaveCheck(a *app) *cobra.Command {
	var o chaveOptions
	c := o.command(a, "check [KEY...]", `tffiscal chave check 35241204893402000113650010000117691017244265
		tffiscal chave check --file notas.xlsx --column 'Chave de acesso'
		tffiscal chave check --file xml/ --duplicates --summary
		tffiscal chave check --file app.log --scan`)
	c.Flags().BoolVar(&o.summary, "summary", false, "")
	a.reportFlags(c, o.columns)
	return c
}

func newChaveShow(a *app) *cobra.Command {
	o := chaveOptions{fields: true}
	c := o.command(a, "show [KEY...]", `tffiscal chave show 35241204893402000113650010000117691017244265
		tffiscal chave show --file nota.xml --field cnpj`)
	a.reportFlags(c, fiscalview.KeyFieldRows)
	return c
}

func (o *chaveOptions) command(a *app, use, examples string) *cobra.Command {
	c := command(use, examples, func(ctx context.Context, args []string) error { return o.run(ctx, a, args) }, exitNo)
	o.bind(c)
	c.Flags().BoolVar(&o.References, "references", false, "")
	c.Flags().BoolVar(&o.Duplicates, "duplicates", false, "")
	return c
}

func (o *chaveOptions) columns() ui.Columns {
	if o.summary {
		return fiscalview.KeyTotalRows()
	}
	return fiscalview.KeyRows()
}

func (o *chaveOptions) run(ctx context.Context, a *app, args []string) error {
	show := a.fiscalView.Key
	if o.fields {
		show = a.fiscalView.KeyFields
	}
	o.Visit = func(e *keyscan.Entry) error {
		show(e)
		return a.out.Err()
	}
	switch {
	case o.summary:
		o.Detail = keyscan.NoEntries
	case o.fields || a.out.ForScripts():
		o.Detail = keyscan.AllEntries
	default:
		o.Detail = keyscan.Failures
	}
	if err := o.scan(a, args, func(in keyscan.Inputs) error { return o.Run(ctx, in) }); err != nil {
		return err
	}

	if o.Totals.Keys > 0 && (o.summary || o.Totals.Keys > 1 || len(o.files) > 0) {
		a.fiscalView.KeyTotals(&o.Totals, o.summary)
	}
	a.conclude(exitOfTruth(o.Totals.Invalid == 0))
	return nil
}
