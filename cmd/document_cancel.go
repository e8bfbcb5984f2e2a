package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

type cancelOptions struct {
	documentOptions
	data        string
	yes, noWait bool
}

func newCancel(shared documentOptions) *cobra.Command {
	o := cancelOptions{documentOptions: shared}
	c := o.command("cancel ID", `tffiscal nfe cancel pedido-42
		tffiscal nfe cancel pedido-42 --yes --json`,
		func(ctx context.Context, args []string) error { return o.run(ctx, args[0]) }, exitNo, exitPending)
	yesFlag(c, &o.yes)
	c.Flags().BoolVar(&o.noWait, "no-wait", false, "")
	dataFlag(c, &o.data)
	o.bindWaiting(c)
	return c
}

func (o *cancelOptions) run(ctx context.Context, id string) error {
	body, err := o.app.readJSON(ctx, o.data)
	if err != nil {
		return err
	}
	s, c, err := o.service(ctx, "cancel")
	if err != nil {
		return err
	}
	question := msg.DocumentCancelQuestion(string(o.Document), c.empresa, id, c.baseURL)
	if err := o.app.confirm(ctx, o.yes || o.dryRun, question); err != nil {
		return err
	}
	followUp := o.followUp(id, "status")
	response, err := s.Cancel(ctx, id, body)
	switch {
	case isWriteInDoubt(err):
		return o.app.describe(err).WithHint(msg.DocumentCancelInDoubt(followUp))
	case err != nil:
		return err
	case o.noWait:
		o.accepted(msg.DocumentCancelAccepted, id, response, followUp)
		return nil
	}
	return o.await(ctx, s, id, document.Cancelled, followUp)
}
