package cmd

import (
	"bytes"
	"context"
	"errors"
	"os"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/sample"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// registerEmissao has the file ready before it calls, because the secret is returned only once.
func (o *registerOptions) registerEmissao(ctx context.Context, a *app, c *client, request api.Request, address string) error {
	if request.Body == nil {
		request.Body = sample.Marshal(struct {
			URL string `json:"url"`
		}{address})
	}
	if o.dryRun {
		_, err := c.Do(ctx, request)
		return err
	}
	file, err := os.OpenFile(o.saveSecret, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return unwritable(o.saveSecret, err)
	}
	response, err := c.Do(ctx, request)
	if failure, ok := errors.AsType[*api.Error](err); ok && errors.Is(err, api.ErrNotAPI) && !bytes.HasPrefix(failure.Response.Body, []byte("<")) {
		response, err = failure.Response, nil // a success that is not JSON may be the secret itself
	}
	if err == nil && len(bytes.TrimSpace(response.Body)) == 0 {
		err = fault.BadReply.New(msg.RegisterEmptyReply())
	}
	if err != nil {
		return errors.Join(err, file.Close(), os.Remove(o.saveSecret))
	}
	return o.keepSecret(a, file, response.Body, address)
}

// keepSecret prints nothing of the reply but its id: the secret could be anywhere in it.
func (o *registerOptions) keepSecret(a *app, file *os.File, reply []byte, address string) error {
	done := view.Done{Kind: "webhook", Title: msg.RegisterDone(address), File: o.saveSecret}
	secret := gjson.GetBytes(reply, "segredo").Str
	content := []byte(secret + "\n")
	if secret == "" {
		content = reply
	}
	_, err := file.Write(content)
	if err = errors.Join(err, file.Sync(), file.Close()); err != nil {
		return fault.Unwritable.New(msg.ErrorUnwritable(err, o.saveSecret)).WithHint(msg.RegisterSecretLost())
	}
	a.out.Conceal(sign.NewSecret(secret))
	if done.ID = gjson.GetBytes(reply, "id").String(); done.ID != "" {
		done.Next = append(done.Next, msg.RegisterPingNext(commandLine("webhook", "ping", done.ID)))
	}
	if secret == "" {
		a.out.Warn(msg.RegisterReplySaved(o.saveSecret))
	} else {
		done.Next = append(done.Next, msg.RegisterSecretSaved(o.saveSecret))
	}
	a.out.Done(done)
	return nil
}

func newWebhookDeliveries(a *app) *cobra.Command {
	return emissaoCommand(a, "deliveries", msg.RegisterDeliveries, `tffiscal webhook deliveries wh_123
		tffiscal webhook deliveries wh_123 --field raw`)
}

func newWebhookPing(a *app) *cobra.Command {
	return emissaoCommand(a, "ping", msg.RegisterPing, `tffiscal webhook ping wh_123`)
}

func emissaoCommand(a *app, name string, title func(id string) msg.Message, examples string) *cobra.Command {
	o := apiOptions{emissao: true}
	c := command(name+" ID", examples, func(ctx context.Context, args []string) error {
		request := api.Request{Route: "emissao." + name, Params: api.Params{"id": args[0]}}
		return a.call(ctx, o, request, view.Done{Kind: name, ID: args[0], Title: title(args[0])})
	}, apiExits()...)
	choiceFlag(c, new(sign.Emissao), "scheme", sign.Emissao) // the only one, taken so that every webhook command takes it
	textFlag(c, &o.baseURL, "base-url", "URL")
	o.bindTransport(c)
	return c
}
