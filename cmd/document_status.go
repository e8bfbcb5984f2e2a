package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

type statusOptions struct {
	documentOptions
	list listOptions
	wait bool
}

func newStatus(shared documentOptions) *cobra.Command {
	o := statusOptions{documentOptions: shared}
	c := o.command("status [ID...]", `tffiscal nfe status pedido-42
		tffiscal nfe status pedido-42 --wait --field chave
		tffiscal nfe status --file ids.txt --json > statuses.jsonl
		tffiscal nfe status --file pedidos.xlsx --xlsx statuses.xlsx`, o.run, exitNo, exitPending)
	o.list.bindDocuments(c)
	c.Flags().BoolVar(&o.wait, "wait", false, "")
	o.bindWaiting(c)
	noteGiven(c, &o.wait, "wait-timeout")
	o.app.reportFlags(c, remoteview.AnswerRows)
	return c
}

func (o *statusOptions) run(ctx context.Context, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	o.alone = o.list.isOne(args)
	s, err := o.service(ctx, o.wait)
	if err != nil {
		return err
	}
	roster, err := o.enlist(ctx, s, &o.list, args)
	if err != nil {
		return err
	}

	totals := remoteview.StatusTotals()
	totals.Silent = o.alone
	return batchRun[platform.Ref, document.Outcome]{
		job:       s.Statuses(),
		inputs:    roster.Refs,
		lookAhead: listAhead,
		subject:   o.subject,
		call:      statusCall,
		show: func(ref platform.Ref, outcome document.Outcome) error {
			totals.AddStatus(outcome)
			o.answer(ref, outcome)
			return nil
		},
		totals: totals,
		none:   msg.DocumentNoIDs(),
		dryRun: o.dryRun,
		// Never alone: even one id's failure is a line of the result.
	}.run(ctx, o.app)
}
