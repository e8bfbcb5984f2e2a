package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

type issueOptions struct {
	documentOptions
	noWait bool
}

func newIssue(shared documentOptions) *cobra.Command {
	o := issueOptions{documentOptions: shared}
	c := o.command("issue [FILE]", `tffiscal nfe issue nfe.json && ./ship.sh
		tffiscal nfe issue nfe.json --field chave
		tffiscal nfe issue --no-wait < nfe.json`,
		func(ctx context.Context, args []string) error { return o.run(ctx, orStdin(args)[0]) }, exitNo, exitPending)
	c.Flags().BoolVar(&o.noWait, "no-wait", false, "")
	o.bindWaiting(c)
	completeFiles(c, "json")
	return c
}

func (o *issueOptions) run(ctx context.Context, name string) error {
	data, err := o.app.read(ctx, name, input.MaxBody)
	if err != nil {
		return err
	}
	draft, err := document.NewDraft(data, name)
	if err != nil {
		return err
	}
	s, _, err := o.service(ctx, "issue")
	if err != nil {
		return err
	}
	response, err := s.Issue(ctx, draft)
	if isWriteInDoubt(err) {
		// A query could find an earlier document under this id, so the way on is to send it again.
		return o.app.describe(err).WithHint(msg.DocumentResume(commandLine(o.app.args...)))
	}
	if err != nil {
		return err
	}
	followUp := o.followUp(draft.ID, "status", "--wait")
	if o.noWait {
		o.accepted(msg.DocumentIssueAccepted, draft.ID, response, followUp)
		return nil
	}
	return o.await(ctx, s, draft.ID, document.Authorized, followUp)
}

func (o *documentOptions) accepted(title func(document, id string) msg.Message, id string, response *api.Response, followUp string) {
	o.app.out.Done(view.Done{
		Kind: "accepted", Title: title(string(o.Document), id), Document: o.Document, ID: id, Reply: response.Body,
		Next: []msg.Message{msg.DocumentFollow(followUp)},
	})
}
