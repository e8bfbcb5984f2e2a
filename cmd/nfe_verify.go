package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

// inquiriesAhead is lower than for a list, since each may hold a file.
const inquiriesAhead = 1024

type inquiryOptions struct {
	documentOptions
	list  listOptions
	terms document.Terms
	wait  bool
}

func newInvoiceVerify(shared documentOptions) *cobra.Command {
	o := inquiryOptions{documentOptions: shared}
	c := o.command("verify [FILE|KEY...]", `tffiscal nfe verify nota.xml --wait
		tffiscal nfe verify 35241204893402000113650010000117691017244265
		tffiscal nfe verify nota.xml --force
		tffiscal nfe verify fornecedores.zip --wait --xlsx verdicts.xlsx`, o.run, exitNo, exitPending)
	o.list.bind(c, table.KeyNames())
	c.Flags().BoolVar(&o.terms.Force, "force", false, "")
	c.Flags().BoolVar(&o.terms.Production, "production", true, "")
	c.Flags().BoolVar(&o.wait, "wait", false, "")
	o.bindWaiting(c)
	noteGiven(c, &o.wait, "wait-timeout")
	o.app.reportFlags(c, remoteview.VerdictRows)
	completeFiles(c, "xml", "zip", "gz", "tgz", "tar", "eml")
	return c
}

func (o *inquiryOptions) run(ctx context.Context, args []string) error {
	args = o.sortInputs(document.JoinKeys(args))
	o.alone = o.list.isOne(args) && !document.HoldsMany(args[0])
	walk := o.app.walk(".xml")
	walk.Archives = !o.alone
	walk.OnSkip = o.app.warnOfSkip
	inquiries := o.terms.Inquiries(ctx, walk, args, o.list.values(ctx, o.app, nil))
	if o.alone {
		// What is wrong with the one invoice is said first, since that needs no account.
		one, err := all(inquiries)
		if err != nil {
			return err
		}
		inquiries = batch.Values(one)
	}
	s, err := o.service(ctx, o.wait)
	if err != nil {
		return err
	}

	totals := remoteview.AnswerTotals(msg.DocumentSummaryValidated, msg.DocumentSummaryRejected)
	return batchRun[document.Inquiry, document.Outcome]{
		job:       s.Verifying(),
		inputs:    inquiries,
		lookAhead: inquiriesAhead,
		subject:   func(q document.Inquiry) ui.Subject { return ui.Subject{File: q.File, ID: q.Chave} },
		call:      func(q document.Inquiry) previewer { return s.InquiryCall(q) },
		show: func(q document.Inquiry, outcome document.Outcome) error {
			if outcome.OnlyATest {
				totals.Remaining = msg.DocumentTestFails()
			}
			totals.AddAnswer(outcome)
			o.app.conclude(exitOfAnswer(outcome.Answer))
			o.app.remoteView.Answer(remoteview.Answer{Outcome: outcome, Form: o.form(), File: q.File})
			return nil
		},
		totals: totals,
		none:   msg.DocumentNoInvoices(),
		dryRun: o.dryRun,
		alone:  o.alone,
	}.run(ctx, o.app)
}

// sortInputs leaves --file the lists of keys. Given invoices, it means what an argument does.
func (o *inquiryOptions) sortInputs(args []string) []string {
	var lists []string
	for _, name := range expanded(o.list.files) {
		if document.HoldsInvoices(name) {
			args = append(args, name)
		} else {
			lists = append(lists, name)
		}
	}
	o.list.files = lists
	if len(lists) == 0 {
		return orStdin(args)
	}
	return args
}
