package cmd

import (
	"cmp"
	"context"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

// documentOptions are what the commands of NF-e, CT-e and DC-e share.
type documentOptions struct {
	apiOptions
	app *app
	doctype.Type
	waitTimeout time.Duration
}

func newDocument(a *app, t doctype.Type) *cobra.Command {
	o := documentOptions{app: a, Type: t}
	commands := []*cobra.Command{newIssue(o), newStatus(o), newCancel(o), newDownload(o)}
	if t.Invoice {
		commands = append(commands, newCorrect(o), newInvoiceVerify(o))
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

// service returns the documents of the company in force, ready for one of their routes.
func (o *documentOptions) service(ctx context.Context, action string) (document.Service, *client, error) {
	c, err := o.app.connect(ctx, o.apiOptions, o.Name+"."+action)
	if err != nil {
		return document.Service{}, nil, err
	}
	start := o.app.now()
	return document.Service{
		Type: o.Type, API: c, Empresa: c.empresa, WaitTimeout: o.waitTimeout,
		OnWait: func(latest payload.Payload) {
			o.app.out.Progress(msg.DocumentWaiting(o.app.now().Sub(start).Truncate(time.Second), cmp.Or(latest.ID, latest.Chave), cmp.Or(string(latest.Verdict), string(latest.Status), "…")))
		},
	}, c, nil
}

// answer prints a result, and concludes what it means for the question.
func (o *documentOptions) answer(result payload.Payload, question document.Question) document.Answer {
	answer := question(result)
	o.app.out.Answer(result, answer == document.Yes)
	o.app.conclude(exitOfAnswer(answer))
	return answer
}

// await follows a request that was accepted to its fiscal result.
func (o *documentOptions) await(ctx context.Context, s document.Service, id string, question document.Question, followUp string) error {
	result, err := s.Await(ctx, id, question)
	if err != nil {
		failure := o.app.describe(err)
		return failure.WithHint(msg.DocumentAcceptedThenFailed(failure.Hint, followUp))
	}
	if o.answer(result, question) == document.Pending {
		o.app.out.Note(msg.DocumentStillPending(followUp, o.waitTimeout))
	}
	return nil
}

// followUp writes a command about the same document, for the same company at the same address.
func (o *documentOptions) followUp(id string, words ...string) string {
	args := append([]string{o.Name}, words...)
	for _, flag := range [][]string{{"--profile", o.app.profile}, {"--empresa", o.empresa}, {"--base-url", o.baseURL}, {"--secret-file", o.secretFile}} {
		if flag[1] != "" {
			args = append(args, flag...)
		}
	}
	if strings.HasPrefix(id, "-") {
		args = append(args, "--")
	}
	return commandLine(append(args, id)...)
}
