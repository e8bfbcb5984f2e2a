package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newWebhookDeliveries(a *app) *cobra.Command {
	return emissaoCommand{name: "deliveries", title: msg.RegisterDeliveries, call: (*platform.Client).Deliveries}.build(a,
		`tffiscal webhook deliveries wh_123
		tffiscal webhook deliveries wh_123 --field raw`)
}

func newWebhookPing(a *app) *cobra.Command {
	return emissaoCommand{name: "ping", title: msg.RegisterPing, call: (*platform.Client).PingWebhook}.build(a,
		`tffiscal webhook ping wh_123`)
}

func newWebhookExport(a *app) *cobra.Command {
	c := emissaoCommand{name: "export", title: msg.LearnExport, call: (*platform.Client).Export}.build(a,
		`tffiscal webhook export exp_123 --scheme emissao
		tffiscal webhook export exp_123 --field raw`)
	a.revealFlag(c)
	return c
}

// An emissaoCommand makes one call to the Emissao service, about one id, and prints its reply.
type emissaoCommand struct {
	name  string
	title func(id string) msg.Message
	call  func(c *platform.Client, id string) platform.Call[platform.Receipt]
}

func (e emissaoCommand) build(a *app, examples string) *cobra.Command {
	o := apiOptions{scheme: sign.Emissao}
	c := command(e.name+" ID", examples, func(ctx context.Context, args []string) error {
		id := args[0]
		call := func(c *platform.Client) platform.Call[platform.Receipt] { return e.call(c, id) }
		return once(ctx, a, o, call, func(receipt platform.Receipt) {
			a.remoteView.Done(remoteview.Done{Kind: e.name, ID: id, Title: e.title(id), Reply: receipt.Raw})
		})
	}, apiExits()...)
	choiceFlag(c, &o.scheme, "scheme", sign.Emissao) // the only one, taken so that every webhook command takes it
	textFlag(c, &o.baseURL, "base-url", "URL")
	o.bindTransport(c)
	return c
}
