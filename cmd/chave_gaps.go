package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type gapsOptions struct{ scanOptions }

func newChaveGaps(a *app) *cobra.Command {
	var o gapsOptions
	c := command("gaps [KEY...]", `tffiscal chave gaps --file xml/
		tffiscal chave gaps --file notas.xlsx --column 'Chave de acesso' --xlsx gaps.xlsx`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, args) }, exitNo)
	o.bind(c)
	a.reportFlags(c, fiscalview.GapRows)
	return c
}

func (o *gapsOptions) run(ctx context.Context, a *app, args []string) error {
	o.Visit = func(e *keyscan.Entry) error {
		a.fiscalView.Unnumbered(e)
		return a.out.Err()
	}
	var numbering *keyscan.Numbering
	err := o.scan(a, args, func(in keyscan.Inputs) (err error) {
		numbering, err = o.Number(ctx, in)
		return err
	})
	if err != nil {
		return err
	}

	found := map[keyscan.FindingKind]int{}
	for finding := range numbering.Findings() {
		found[finding.Kind]++
		a.fiscalView.Finding(finding)
		if err := cmp.Or(a.out.Err(), ctx.Err()); err != nil {
			return err
		}
	}
	if o.Totals.Keys > 0 {
		a.fiscalView.GapTotals(&o.Totals, numbering, found)
	}
	a.conclude(exitOfTruth(len(found) == 0 && o.Totals.Invalid == 0))
	return nil
}
