package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/remote/reconcile"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type reconcileOptions struct {
	documentOptions
	list               listOptions
	target             targetOptions
	inbox, to          string
	assumeMissing, yes bool
}

func newReconcile(shared documentOptions) *cobra.Command {
	o := reconcileOptions{documentOptions: shared}
	c := o.command("reconcile [ID...]", `tffiscal nfe reconcile --file pedidos.csv --inbox inbox.db
		tffiscal nfe reconcile --file pedidos.csv --inbox inbox.db --to http://127.0.0.1:8787
		tffiscal nfe reconcile pedido-42 --assume-missing --to http://localhost:3000/hooks --yes`,
		o.run, exitNo, exitPending)
	o.list.bindDocuments(c)
	inboxFlag(c, &o.inbox)
	c.Flags().BoolVar(&o.assumeMissing, "assume-missing", false, "")
	exclusive(c, "inbox", "assume-missing")
	textFlag(c, &o.to, "to", "URL")
	yesFlag(c, &o.yes)
	c.Flags().BoolVar(&o.target.allowRemote, "allow-remote", false, "")
	caFileFlag(c, &o.target.caFile)
	fileFlag(c, &o.target.tokenFile, "token-file")
	o.bind(c)
	o.app.reportFlags(c, remoteview.ReconciliationRows)
	return c
}

func (o *reconcileOptions) run(ctx context.Context, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	var received reconcile.Inbox
	if !o.assumeMissing {
		store, err := o.openInbox()
		if err != nil {
			return err
		}
		defer store.Close()
		received = store
	}
	s, err := o.service(ctx, false)
	if err != nil {
		return err
	}
	if o.to != "" {
		o.list.willAct()
	}
	roster, err := o.enlist(ctx, s, &o.list, args)
	if err != nil {
		return err
	}
	receiver, err := o.receiver(ctx, s, roster.Companies)
	if err != nil {
		return err
	}

	totals := remoteview.ReconciliationTotals()
	return batchRun[platform.Ref, reconcile.Result]{
		job:       reconcile.Job(received),
		inputs:    roster.Refs,
		lookAhead: listAhead,
		subject:   o.subject,
		call:      statusCall,
		show: func(_ platform.Ref, r reconcile.Result) error {
			if receiver != nil {
				r = receiver.Deliver(ctx, r)
			}
			if r.Fate.WasLost() {
				totals.Remaining = msg.ReconcileRegisterAgain(s.Client.Command([]string{"webhook", "register"}, "URL"))
			}
			o.app.conclude(exitOfAnswer(r.Fate.Answer()))
			totals.AddFate(r.Fate)
			o.app.remoteView.Reconciliation(o.form(), r)
			return nil
		},
		totals: totals,
		none:   msg.DocumentNoIDs(),
		dryRun: o.dryRun,
	}.run(ctx, o.app)
}

// openInbox takes only an inbox that something names. The default one may be from
// a trial of the listener, and every event would then seem to be missing.
func (o *reconcileOptions) openInbox() (*inbox.Store, error) {
	settings, err := o.app.settings()
	if err != nil {
		return nil, err
	}
	_, origin, err := settings.Value(config.Inbox, o.inbox)
	if err != nil {
		return nil, err
	}
	if origin.Source == config.FromDefault || origin.Source == config.Unset {
		return nil, fault.Usage.New(msg.ReconcileNoInbox())
	}
	return o.app.readInbox(o.inbox)
}

// receiver returns where missing events go, once the user has agreed. It is nil without --to.
func (o *reconcileOptions) receiver(ctx context.Context, s document.Service, companies document.Companies) (*reconcile.Receiver, error) {
	if o.to == "" {
		return nil, nil
	}
	o.target.scheme = sign.TFFiscal
	if o.secretFile != "" {
		o.target.secretFiles = []string{o.secretFile}
	}
	sender, target, err := o.app.aim(ctx, o.target, o.to)
	if err != nil {
		return nil, err
	}

	if !o.dryRun {
		o.app.out.Warn(msg.ReconcileTwice())
	}
	question := remoteview.ReconcileQuestion(s, companies, target.Host)
	if err := o.app.confirm(ctx, o.yes || o.dryRun, question); err != nil {
		return nil, err
	}
	post := func(ctx context.Context, event delivery.Event) delivery.Answer {
		return sender.Send(ctx, target, event)
	}
	return &reconcile.Receiver{Post: post}, nil
}
