package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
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
	o.list.bind(c, doctype.IDColumns())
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
	ids, err := all(o.list.values(ctx, o.app, args))
	if err != nil {
		return err
	}
	body, err := o.app.readJSON(ctx, o.data)
	if err != nil {
		return err
	}
	s, err := o.ownService(ctx, !o.noWait)
	if err != nil {
		return err
	}
	if err := o.app.confirm(ctx, o.yes || o.dryRun, o.question(s, ids)); err != nil {
		return err
	}

	totals := remoteview.AnswerTotals(msg.DocumentSummaryCancelled, msg.DocumentSummaryNotCancelled)
	return batchRun[string, document.Outcome]{
		job:       s.Cancelling(body),
		inputs:    batch.Values(ids),
		lookAhead: len(ids),
		subject:   byID,
		call:      func(id string) previewer { return s.CancelCall(id, body) },
		show: func(id string, outcome document.Outcome) error {
			o.requested(request{id, msg.DocumentCancelAccepted, s.FollowUp(id)}, outcome, totals)
			return nil
		},
		totals: totals,
		dryRun: o.dryRun,
		alone:  o.alone,
		writes: true,
	}.run(ctx, o.app)
}

func (o *cancelOptions) question(s document.Service, ids []string) msg.Message {
	name := string(o.Document)
	if len(ids) == 1 {
		return msg.DocumentCancelQuestion(name, ids[0], s.Client.Empresa, s.Client.Environment())
	}
	return msg.DocumentCancelManyQuestion(len(ids), name, ids[0], ids[len(ids)-1], s.Client.Empresa, s.Client.Environment())
}
