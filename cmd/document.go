package cmd

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// documentOptions are what the commands of NF-e, CT-e and DC-e share.
type documentOptions struct {
	apiOptions
	app *app
	doctype.Type
	waitTimeout time.Duration
	alone       bool // there is one input, which gets a card and not a line
}

func newDocument(a *app, t doctype.Type) *cobra.Command {
	o := documentOptions{app: a, Type: t}
	commands := []*cobra.Command{newIssue(o), newStatus(o), newCancel(o), newDownload(o), newReconcile(o)}
	if t.Invoice {
		commands = append(commands, newCorrect(o), newInvoiceVerify(o), newCheck(a), newSample(a))
	}
	c := group(t.Name, commands...)
	c.Annotations[documentNote] = string(t.Document)
	return c
}

// command writes the examples, which are given for nfe, for this type of document.
func (o *documentOptions) command(use, examples string, run runner, exits ...exitCode) *cobra.Command {
	return command(use, strings.ReplaceAll(examples, "nfe", o.Name), run, apiExits(exits...)...)
}

func (o *documentOptions) bindWaiting(c *cobra.Command) {
	durationFlag(c, &o.waitTimeout, "wait-timeout", 2*time.Minute)
	o.app.revealFlag(c)
	o.bind(c)
}

func (o *documentOptions) service(ctx context.Context, wait bool) (document.Service, error) {
	client, err := o.app.connect(ctx, o.apiOptions)
	if err != nil {
		return document.Service{}, err
	}
	s := document.Service{Type: o.Type, Client: client, Wait: wait, WaitTimeout: o.waitTimeout}
	if o.alone {
		start := o.app.now()
		s.OnWait = func(latest payload.Payload) { o.showWaiting(latest, o.app.now().Sub(start)) }
	}
	return s, nil
}

// ownService is the service for the company's own documents, so it needs a company.
func (o *documentOptions) ownService(ctx context.Context, wait bool) (document.Service, error) {
	s, err := o.service(ctx, wait)
	if err != nil {
		return s, err
	}
	return s, s.Client.Status(o.Type, "").Check()
}

func (o *documentOptions) showWaiting(latest payload.Payload, elapsed time.Duration) {
	subject := cmp.Or(latest.ID, latest.Chave)
	state := cmp.Or(string(latest.Verdict), string(latest.Status), "…")
	o.app.out.Progress(msg.DocumentWaiting(subject, state, elapsed.Truncate(time.Second)))
}

// answer prints an outcome, and counts it.
func (o *documentOptions) answer(outcome document.Outcome, file string, totals *remoteview.Totals) {
	o.app.conclude(exitOfAnswer(outcome.Answer))
	totals.AddAnswer(outcome.Answer)
	o.app.remoteView.Answer(remoteview.Answer{Payload: outcome.Status, OK: outcome.Answer == document.Yes, File: file, Brief: !o.alone})
}

// A request is an issue or a cancellation, as its outcome is shown.
type request struct {
	id       string
	accepted func(document, id string) msg.Message
	followUp string
}

// requested prints the outcome of a request, with the way to follow one that has no result yet.
func (o *documentOptions) requested(r request, outcome document.Outcome, totals *remoteview.Totals) {
	if outcome.Accepted {
		totals.Add(msg.DocumentSummaryAccepted)
		o.app.remoteView.Done(remoteview.Done{
			Kind:     "accepted",
			Title:    r.accepted(string(o.Document), r.id),
			Document: o.Document,
			ID:       r.id,
			Reply:    outcome.Reply,
			Next:     []msg.Message{msg.DocumentFollow(r.followUp)},
			Brief:    !o.alone,
		})
		return
	}
	o.answer(outcome, "", totals)
	if outcome.Answer == document.Pending && o.alone {
		o.app.out.Note(msg.DocumentStillPending(o.waitTimeout, r.followUp))
	}
}
