package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

type issueOptions struct {
	documentOptions
	noWait, check bool
}

func newIssue(shared documentOptions) *cobra.Command {
	o := issueOptions{documentOptions: shared}
	c := o.command("issue [FILE...]", `tffiscal nfe issue nfe.json && ./ship.sh
		tffiscal nfe issue nfe.json --field chave
		tffiscal nfe issue --no-wait < nfe.json
		tffiscal nfe issue 2026-12/ --xlsx issued.xlsx`, o.run, exitNo, exitPending)
	c.Flags().BoolVar(&o.noWait, "no-wait", false, "")
	if o.Invoice {
		c.Flags().BoolVar(&o.check, "check", false, "")
	}
	o.bindWaiting(c)
	o.app.reportFlags(c, remoteview.RequestRows)
	completeFiles(c, "json", "jsonl")
	return c
}

func (o *issueOptions) run(ctx context.Context, args []string) error {
	drafts, err := o.read(ctx, orStdin(args))
	if err != nil {
		return err
	}
	if o.Invoice {
		if err := o.app.checkBeforeIssuing(ctx, drafts, o.check); err != nil {
			return err
		}
	}
	s, err := o.service(ctx, !o.noWait)
	if err != nil {
		return err
	}
	requests, companies, err := s.Requests(drafts)
	if err != nil {
		return err
	}
	o.shared = companies.Several()

	totals := remoteview.AnswerTotals(msg.DocumentSummaryAuthorized, msg.DocumentSummaryNotAuthorized)
	return batchRun[document.Request, document.Outcome]{
		job:       s.Issuing(commandLine(o.app.args...)),
		inputs:    batch.Values(requests),
		lookAhead: len(requests),
		subject:   o.place,
		call:      func(r document.Request) previewer { return s.IssueCall(r) },
		show: func(r document.Request, outcome document.Outcome) error {
			totals.AddAnswer(outcome)
			o.requested(request{r.Ref, msg.DocumentIssueAccepted, r.Ref.Command("status", "--wait")}, outcome)
			return nil
		},
		totals: totals,
		dryRun: o.dryRun,
		alone:  o.alone,
		writes: true,
	}.run(ctx, o.app)
}

func (o *issueOptions) place(r document.Request) ui.Subject {
	subject := o.subject(r.Ref)
	subject.File = r.Draft.File
	subject.Index = r.Draft.Index
	return subject
}

// read has every document in hand before the first is sent.
func (o *issueOptions) read(ctx context.Context, names []string) ([]draft.Draft, error) {
	walk := o.app.walk(draft.Extension)
	walk.OnSkip = o.app.warnOfSkip
	drafts, err := draft.All(walk.Files(ctx, names...))
	if err != nil {
		return nil, err
	}
	// A folder or a list stays a batch, even in a month when it holds one document.
	o.alone = len(drafts) == 1 && drafts[0].Index == 0 && drafts[0].File == names[0]
	return drafts, nil
}
