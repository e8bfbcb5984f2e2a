package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type checkOptions struct {
	strict       bool
	state        string
	simples      bool
	simplesGiven bool
}

func newCheck(a *app) *cobra.Command {
	var o checkOptions
	c := command("check [FILE...]", `tffiscal nfe check nfe.json
		tffiscal nfe check --issuer-state SP --simples --strict notas/
		tffiscal nfe check --json notas.jsonl | jq 'select(.ok | not)'`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)) }, exitNo)
	c.Flags().BoolVar(&o.strict, "strict", false, "")
	choiceFlag(c, &o.state, "issuer-state", lint.States()...)
	c.Flags().BoolVar(&o.simples, "simples", false, "")
	noteGiven(c, &o.simplesGiven, "simples")
	a.reportFlags(c, fiscalview.CheckRows)
	completeFiles(c, "json", "jsonl")
	return c
}

func (o *checkOptions) issuer() lint.Issuer {
	issuer := lint.Issuer{State: o.state}
	switch {
	case o.simples:
		issuer.Regime = lint.Simples
	case o.simplesGiven:
		issuer.Regime = lint.NotSimples
	}
	return issuer
}

// checker does without an NCM list that cannot be read: a damaged cache must not hold up invoices.
func (a *app) checker() *lint.Checker {
	checker := lint.New(a.now)
	var err error
	if checker.NCM, err = a.lists().Nomenclature(); err != nil {
		a.out.Warn(fault.From(err).Message)
	}
	return checker
}

func (o *checkOptions) run(ctx context.Context, a *app, names []string) error {
	a.out.Batch()
	walk := a.walk(draft.Extension)
	drafts := draft.Each(walk.Files(ctx, names...))
	var totals lint.Totals
	checker := a.checker()
	for r := range checker.CheckAll(ctx, drafts, o.issuer()) {
		d, err := r.Input, r.Err
		switch {
		case err == nil:
			a.fiscalView.Checked(d, r.Value, totals.Add(r.Value, o.strict))
		case d.File != "": // or else it is that there were no files
			totals.Unreadable++
			err = a.fail(ui.Subject{File: d.File, Index: d.Index}, err)
		}
		if err := cmp.Or(err, a.out.Err()); err != nil {
			return err
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if totals.Documents() > totals.Unreadable {
		a.fiscalView.CheckTotals(totals, walk.Skipped, checker.NCM != nil)
	}
	a.conclude(exitOfTruth(totals.Failed == 0))
	return nil
}

// checkBeforeIssuing warns of the errors in invoices that are about to be sent. If they must pass,
// an error also ends the run. Otherwise only the first few are told, so as not to bury the results.
func (a *app) checkBeforeIssuing(ctx context.Context, drafts []draft.Draft, mustPass bool) error {
	const mostTold = 20
	var totals lint.Totals
	found := 0
	for r := range a.checker().CheckAll(ctx, batch.Values(drafts), lint.Issuer{}) {
		totals.Add(r.Value, false)
		for _, finding := range r.Value.Errors() {
			found++
			if mustPass || found <= mostTold {
				a.fiscalView.WarnOfFinding(r.Input, finding)
			}
		}
	}
	switch {
	case ctx.Err() != nil || found == 0:
		return ctx.Err()
	case mustPass:
		return fault.Invalid.New(msg.LintNotSent(totals.Failed))
	case found > mostTold:
		a.out.Warn(msg.LintMoreErrors(found - mostTold))
	}
	a.out.Note(msg.LintSendingAnyway())
	return nil
}
