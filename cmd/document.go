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
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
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
	shared      bool // the inputs are of several companies
}

func newDocument(a *app, t doctype.Type) *cobra.Command {
	o := documentOptions{app: a, Type: t}
	commands := []*cobra.Command{newIssue(o), newStatus(o), newCancel(o), newDownload(o), newReconcile(o)}
	if t.Invoice {
		commands = append(commands, newCorrect(o), newInvoiceVerify(o), newCheck(a), newSample(a))
	}
	if len(t.EventKinds()) > 0 {
		commands = append(commands, newEvent(o))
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
	s := document.Service{
		Type: o.Type, Client: client, Now: o.app.now, OneCompany: o.empresa != "", Wait: wait, WaitTimeout: o.waitTimeout,
	}
	if o.alone {
		start := o.app.now()
		s.OnWait = func(latest payload.Payload) { o.showWaiting(latest, o.app.now().Sub(start)) }
	}
	return s, nil
}

// one names a document of the company in force, so it needs a company.
func (o *documentOptions) one(ctx context.Context, id string) (platform.Ref, error) {
	s, err := o.service(ctx, false)
	if err != nil {
		return platform.Ref{}, err
	}
	return s.Ref(id), s.Ref(id).Status().Check()
}

// enlist names the documents that the arguments and the lists stand for.
func (o *documentOptions) enlist(ctx context.Context, s document.Service, list *listOptions, args []string) (document.Roster, error) {
	roster, err := s.Enlist(list.lists(ctx, o.app, args), list.acts)
	o.shared = roster.Several()
	return roster, err
}

func (o *documentOptions) form() remoteview.Form {
	return remoteview.Form{Brief: !o.alone, Shared: o.shared}
}

func (o *documentOptions) subject(ref platform.Ref) ui.Subject {
	return ui.Subject{ID: ref.ID, Empresa: ref.Empresa, Shared: o.shared && ref.Empresa != ""}
}

func statusCall(ref platform.Ref) previewer { return ref.Status() }

func (o *documentOptions) showWaiting(latest payload.Payload, elapsed time.Duration) {
	subject := cmp.Or(latest.ID, latest.Chave)
	state := cmp.Or(string(latest.Verdict), string(latest.Status), "…")
	o.app.out.Progress(msg.DocumentWaiting(subject, state, elapsed.Truncate(time.Second)))
}

// answer prints what is known of one of the user's documents.
func (o *documentOptions) answer(ref platform.Ref, outcome document.Outcome) {
	o.app.conclude(exitOfAnswer(outcome.Answer))
	o.app.remoteView.Answer(remoteview.Answer{Outcome: outcome, Form: o.form(), Download: ref.Command("download")})
}

// A request is an issue or a cancellation, as its outcome is shown.
type request struct {
	platform.Ref
	accepted func(document, id string) msg.Message
	followUp string
}

// requested prints the outcome of a request, with the way to follow one that has no result yet.
func (o *documentOptions) requested(r request, outcome document.Outcome) {
	if outcome.Accepted {
		o.app.remoteView.Done(remoteview.Done{
			Kind:     "accepted",
			Title:    r.accepted(string(r.Document), r.ID),
			Document: r.Document,
			ID:       r.ID,
			Empresa:  r.Empresa,
			Reply:    outcome.Reply,
			Next:     []msg.Message{msg.DocumentFollow(r.followUp)},
			Form:     o.form(),
		})
		return
	}
	o.answer(r.Ref, outcome)
	if outcome.Answer == document.Pending && o.alone {
		o.app.out.Note(msg.DocumentStillPending(o.waitTimeout, r.followUp))
	}
}
