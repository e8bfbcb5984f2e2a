package cmd

import (
	"context"
	"iter"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type statusOptions struct {
	documentOptions
	files []string
	wait  bool
}

func newStatus(shared documentOptions) *cobra.Command {
	o := statusOptions{documentOptions: shared}
	c := o.command("status [ID...]", `tffiscal nfe status pedido-42
		tffiscal nfe status pedido-42 --wait --field chave
		tffiscal nfe status --file ids.txt --json > statuses.jsonl`, o.run, exitNo, exitPending)
	c.Flags().VarP(list(&o.files, "FILE"), "file", "f", "")
	c.Flags().BoolVar(&o.wait, "wait", false, "")
	o.bindWaiting(c)
	noteGiven(c, &o.wait, "wait-timeout")
	return c
}

func (o *statusOptions) run(ctx context.Context, args []string) error {
	s, _, err := o.service(ctx, "status")
	if err != nil {
		return err
	}
	ask := s.Status
	if o.wait {
		ask = func(ctx context.Context, id string) (payload.Payload, error) {
			return s.Wait(ctx, id, document.Authorized)
		}
	}
	args, o.files = splitStdin(args, o.files)
	alone := len(args) == 1 && len(o.files) == 0

	answers, failed := map[document.Answer]int{}, 0
	for r := range document.Batch(ctx, o.ids(ctx, args), ask) {
		switch answer := document.Authorized(r.Status); {
		case r.Err != nil:
			failed++
			err = o.app.fail(view.Subject{ID: r.ID}, r.Err)
		case alone:
			o.answer(r.Status, document.Authorized)
		default:
			answers[answer]++
			o.app.conclude(exitOfAnswer(answer))
			o.app.out.StatusLine(r.Status, answer == document.Yes)
			err = o.app.out.Err()
		}
		if err != nil {
			return err
		}
	}
	switch {
	case ctx.Err() != nil || alone || o.dryRun:
	case len(answers)+failed == 0:
		return fault.NoInput.New(msg.DocumentNoIDs())
	case len(answers) > 0 || failed > 1:
		o.app.out.StatusSummary(answers, failed)
	}
	return ctx.Err()
}

// ids yields the arguments, and then what each file holds.
func (o *statusOptions) ids(ctx context.Context, args []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, id := range args {
			if !yield(id, nil) {
				return
			}
		}
		for _, name := range o.files {
			if !o.idsOfFile(ctx, name, yield) {
				return
			}
		}
	}
}

func (o *statusOptions) idsOfFile(ctx context.Context, name string, yield func(string, error) bool) bool {
	r, done, err := o.app.open(ctx, name)
	if err != nil {
		return yield("", err)
	}
	defer done()
	for id, err := range document.IDs(r, name) {
		if !yield(id, err) {
			return false
		}
	}
	return true
}
