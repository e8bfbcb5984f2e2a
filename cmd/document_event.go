package cmd

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

type eventOptions struct {
	documentOptions
	data      string
	undo, yes bool
}

func newEvent(shared documentOptions) *cobra.Command {
	o := eventOptions{documentOptions: shared}
	c := o.command("event ID KIND", `tffiscal cte event frete-42 delivered --data entrega.json
		tffiscal cte event frete-42 delivered --undo --data engano.json --yes
		tffiscal cte event frete-42 correction --data carta.json --dry-run`, o.run, exitNo, exitPending)
	dataFlag(c, &o.data)
	c.Flags().BoolVar(&o.undo, "undo", false, "")
	yesFlag(c, &o.yes)
	o.bind(c)
	c.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (kinds []string, _ cobra.ShellCompDirective) {
		if len(args) == 1 {
			kinds = o.kindNames()
		}
		return kinds, cobra.ShellCompDirectiveNoFileComp
	}
	return c
}

func (o *eventOptions) run(ctx context.Context, args []string) error {
	kind, err := o.kind(args[1])
	if err != nil {
		return err
	}
	if o.data == "" {
		return fault.Usage.New(msg.CorrectEventNeedsData())
	}
	body, err := o.app.readJSON(ctx, o.data)
	if err != nil {
		return err
	}
	ref, err := o.one(ctx, args[0])
	if err != nil {
		return err
	}
	if o.dryRun {
		return o.app.preview(ctx, ref.Register(kind, body))
	}
	question := msg.CorrectEventQuestion(kind.Code, kind.Name, string(ref.Document), ref.ID, ref.Empresa, ref.Account.Environment())
	if err := o.app.confirm(ctx, o.yes, question); err != nil {
		return err
	}

	outcome, err := document.Register(ctx, ref, kind, body)
	if err != nil {
		return err
	}
	o.app.conclude(exitOfAnswer(outcome.Answer))
	o.app.remoteView.Event(ref, kind, outcome)
	return nil
}

func (o *eventOptions) kind(name string) (doctype.EventKind, error) {
	i := slices.Index(o.kindNames(), name)
	if i < 0 {
		return doctype.EventKind{}, fault.Usage.New(msg.CorrectEventKind(name, o.kindNames()))
	}
	kind := o.EventKinds()[i]
	switch {
	case !o.undo:
		return kind, nil
	case kind.Undo == "":
		return kind, fault.Usage.New(msg.CorrectEventNoUndo())
	}
	return kind.Undone(), nil
}

func (o *eventOptions) kindNames() (names []string) {
	for _, kind := range o.EventKinds() {
		names = append(names, kind.Name)
	}
	return names
}
