package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

type registerOptions struct {
	apiOptions
	tokenFile, data, saveSecret string
	noToken, yes                bool
}

func newWebhookRegister(a *app) *cobra.Command {
	var o registerOptions
	c := command("register URL", `tffiscal webhook register https://example.com/hooks/fiscal --token-file token.txt
		tffiscal webhook register https://example.com/hooks/nfse --scheme emissao --save-secret emissao.key`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, args[0]) }, apiExits()...)
	fileFlag(c, &o.tokenFile, "token-file")
	c.Flags().BoolVar(&o.noToken, "no-token", false, "")
	yesFlag(c, &o.yes)
	schemeFlag(c, &o.scheme)
	fileFlag(c, &o.saveSecret, "save-secret")
	dataFlag(c, &o.data)
	exclusive(c, "token-file", "no-token", "data", "save-secret")
	exclusive(c, "no-token", "data")
	o.bind(c)
	return c
}

func yesFlag(c *cobra.Command, target *bool) { c.Flags().BoolVarP(target, "yes", "y", false, "") }

func dataFlag(c *cobra.Command, target *string) { fileFlag(c, target, "data", "json") }

func (o *registerOptions) run(ctx context.Context, a *app, address string) error {
	scheme := delivery.SchemeOf(o.scheme)
	switch {
	case scheme.IssuesSecret && o.saveSecret == "":
		return fault.Usage.New(msg.RegisterNeedsSaveSecret())
	case !scheme.IssuesSecret && o.saveSecret != "":
		return fault.Usage.New(msg.RegisterSaveSecretUnused())
	}
	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return err
	}
	if err := delivery.CheckCallback(address, client.IsLocal()); err != nil {
		return err
	}
	registration, err := o.registration(ctx, a, scheme, address)
	if err != nil {
		return err
	}
	if !registration.HoldsAddress() {
		address = o.data // the body is what gets registered, so nothing may claim that the argument was
		a.out.Warn(msg.RegisterOtherAddress(input.Name(o.data)))
	}

	if scheme.IssuesSecret {
		return o.add(ctx, a, client.RegisterForSecret(registration), address)
	}
	if strings.HasPrefix(strings.ToLower(address), "http:") && !client.IsLocal() {
		a.out.Warn(msg.RegisterPlainHTTP())
	}
	if err := a.confirm(ctx, o.yes || o.dryRun, msg.RegisterQuestion(client.Host(), address)); err != nil {
		return err
	}
	return o.replace(ctx, a, client.RegisterWebhook(registration), address)
}

// registration never makes up a token: the receiver would not know it.
func (o *registerOptions) registration(ctx context.Context, a *app, scheme delivery.Scheme, address string) (platform.Registration, error) {
	body, err := a.readJSON(ctx, o.data)
	if err != nil || body != nil || o.noToken || !scheme.HasToken() {
		return platform.Registration{Address: address, Body: body}, err
	}
	token, err := a.requireSecret(ctx, scheme.Token, o.tokenFile)
	return platform.Registration{Address: address, Token: token.Secret}, err
}

// replace is for a vendor that keeps one address.
func (o *registerOptions) replace(ctx context.Context, a *app, call platform.Call[platform.Receipt], address string) error {
	if o.dryRun {
		return a.preview(ctx, call)
	}
	receipt, err := call.Send(ctx)
	if err != nil {
		return err
	}
	a.remoteView.Done(remoteview.Done{
		Kind:  "webhook",
		Title: msg.RegisterDone(address),
		ID:    receipt.ID,
		Reply: receipt.Raw,
		Next:  []msg.Message{msg.RegisterBreaker()},
	})
	return nil
}

// add is for a vendor that gives each address a secret of its own.
func (o *registerOptions) add(ctx context.Context, a *app, call platform.SecretRegistration, address string) error {
	if o.dryRun {
		return a.preview(ctx, call)
	}
	saved, err := call.SaveTo(ctx, o.saveSecret)
	if err != nil {
		return err
	}
	done := remoteview.Done{Kind: "webhook", Title: msg.RegisterDone(address), ID: saved.WebhookID, File: o.saveSecret}
	if saved.WebhookID != "" {
		ping := flaggedSettings{a, account{baseURL: o.baseURL}}.command([]string{"webhook", "ping"}, saved.WebhookID)
		done.Next = append(done.Next, msg.RegisterPingNext(ping))
	}
	if saved.WholeReply {
		a.out.Warn(msg.RegisterReplySaved(o.saveSecret))
	} else {
		done.Next = append(done.Next, msg.RegisterSecretSaved(o.saveSecret))
	}
	a.remoteView.Done(done)
	return nil
}
