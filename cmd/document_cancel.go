package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

type cancelOptions struct {
	documentOptions
	list        listOptions
	data        string
	yes, noWait bool
}

func newCancel(shared documentOptions) *cobra.Command {
	o := cancelOptions{documentOptions: shared}
	c := o.command("cancel [ID...]", `tffiscal nfe cancel pedido-42
		tffiscal nfe cancel pedido-42 --yes --json
		tffiscal nfe cancel --file returned.csv`, o.run, exitNo, exitPending)
	o.list.bindDocuments(c)
	yesFlag(c, &o.yes)
	c.Flags().BoolVar(&o.noWait, "no-wait", false, "")
	dataFlag(c, &o.data)
	o.bindWaiting(c)
	o.app.reportFlags(c, remoteview.RequestRows)
	return c
}

func (o *cancelOptions) run(ctx context.Context, args []string) error {
	// Standard input is not read unasked: in a loop, an empty $ID would cancel the rest of the loop's list.
	if len(args)+len(o.list.files) == 0 {
		return o.app.misuse(msg.UsageMissingArgument("ID"))
	}
	o.alone = o.list.isOne(args)
	o.list.willAct()
	body, err := o.app.readJSON(ctx, o.data)
	if err != nil {
		return err
	}
	s, err := o.service(ctx, !o.noWait)
	if err != nil {
		return err
	}
	roster, err := o.enlist(ctx, s, &o.list, args)
	if err != nil {
		return err
	}
	refs, err := all(roster.Refs)
	if err != nil {
		return err
	}
	if err := o.app.confirm(ctx, o.yes || o.dryRun, remoteview.CancelQuestion(refs, roster.Companies)); err != nil {
		return err
	}

	totals := remoteview.AnswerTotals(msg.DocumentSummaryCancelled, msg.DocumentSummaryNotCancelled)
	return batchRun[platform.Ref, document.Outcome]{
		job:       s.Cancelling(body),
		inputs:    batch.Values(refs),
		lookAhead: len(refs),
		subject:   o.subject,
		call:      func(ref platform.Ref) previewer { return s.CancelCall(ref, body) },
		show: func(ref platform.Ref, outcome document.Outcome) error {
			totals.AddAnswer(outcome)
			o.requested(request{ref, msg.DocumentCancelAccepted, ref.Command("status")}, outcome)
			return nil
		},
		totals: totals,
		dryRun: o.dryRun,
		alone:  o.alone,
		writes: true,
	}.run(ctx, o.app)
}
