package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
)

func newShow(a *app) *cobra.Command {
	c := command("show [FILE...]", `tffiscal show payload.json
		tffiscal show --lang pt < error.json
		tffiscal show --field chave events.jsonl`,
		func(ctx context.Context, args []string) error {
			for _, name := range orStdin(args) {
				if err := a.show(ctx, name); err != nil {
					return err
				}
			}
			return nil
		})
	a.revealFlag(c)
	completeFiles(c, "json", "jsonl")
	return c
}

func (a *app) show(ctx context.Context, name string) error {
	subject := view.Subject{File: name}
	r, done, err := a.open(ctx, name)
	if err != nil {
		return a.fail(subject, err)
	}
	defer done()

	empty := true
	for value, err := range input.Payloads(r, name) {
		if err != nil {
			return a.fail(subject, err)
		}
		if a.out.Payload(value); a.out.Err() != nil || ctx.Err() != nil {
			return ctx.Err()
		}
		empty = false
	}
	if empty {
		return a.fail(subject, fault.NoInput.New(msg.InputEmpty(input.Name(name))))
	}
	return nil
}
