package cmd

import (
	"bytes"
	"context"
	"net/url"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/loopback"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type registerOptions struct {
	apiOptions
	scheme                      sign.Scheme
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
	route := "webhook.register"
	if o.emissao = o.scheme == sign.Emissao; o.emissao {
		route = "emissao.register"
	}
	if err := o.check(); err != nil {
		return err
	}
	c, err := a.connect(ctx, o.apiOptions, route)
	if err != nil {
		return err
	}
	base, _ := url.Parse(c.baseURL) // the client has checked it
	if err := delivery.CheckCallback(address, loopback.Is(base.Hostname())); err != nil {
		return err
	}
	request := api.Request{Route: route}
	if request.Body, err = a.readJSON(ctx, o.data); err != nil {
		return err
	}
	if o.data != "" && !bytes.Contains(request.Body, sample.Marshal(address)) {
		address = o.data // the body is what gets registered, so nothing may claim that the argument was
		a.out.Warn(msg.RegisterOtherAddress(input.Name(o.data)))
	}
	if o.emissao {
		return o.registerEmissao(ctx, a, c, request, address)
	}
	if request.Body == nil {
		if request.Body, err = o.body(ctx, a, address); err != nil {
			return err
		}
	}
	if strings.HasPrefix(strings.ToLower(address), "http:") && !loopback.Is(base.Hostname()) {
		a.out.Warn(msg.RegisterPlainHTTP())
	}
	if err := a.confirm(ctx, o.yes || o.dryRun, msg.RegisterQuestion(base.Host, address)); err != nil {
		return err
	}
	response, err := c.Do(ctx, request)
	if err == nil {
		a.out.Done(view.Done{
			Kind: "webhook", Title: msg.RegisterDone(address), Reply: response.Body, IDField: "webHookId",
			Next: []msg.Message{msg.RegisterBreaker()},
		})
	}
	return err
}

func (o *registerOptions) check() error {
	switch {
	case o.emissao && o.saveSecret == "":
		return fault.Usage.New(msg.RegisterNeedsSaveSecret())
	case !o.emissao && o.saveSecret != "":
		return fault.Usage.New(msg.RegisterSaveSecretUnused())
	}
	return nil
}

// body never makes up a token: the receiver would not know it.
func (o *registerOptions) body(ctx context.Context, a *app, address string) (body []byte, err error) {
	var token config.Credential
	if !o.noToken {
		token, err = a.requireSecret(ctx, config.WebhookToken, o.tokenFile)
	}
	return sample.Marshal(struct {
		URI         string `json:"uri"`
		ContentType string `json:"contentType"`
		Token       string `json:"token,omitempty"`
	}{address, "application/json", token.Secret.Reveal()}), err
}
