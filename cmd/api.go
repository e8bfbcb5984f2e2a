package cmd

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type rawOptions struct {
	apiOptions
	data      string
	headers   []string
	include   bool
	raw       bool
	timestamp string
}

func newAPI(a *app) *cobra.Command {
	var o rawOptions
	c := command("api METHOD PATH", `tffiscal api POST /openapi/demo/echo --data body.json
		tffiscal api GET '/openapi/v2/empresas/{empresaId}' --field razaoSocial
		tffiscal api POST /some/path --data nota.xml -H 'Content-Type: application/xml'
		tffiscal api GET /v1/webhooks/wh_123/entregas --scheme emissao`,
		func(ctx context.Context, args []string) error { return o.send(ctx, a, args) }, apiExits()...)
	o.bindRequest(a, c)
	c.Flags().BoolVarP(&o.include, "include", "i", false, "")
	schemeFlag(c, &o.scheme)
	a.revealFlag(c)
	o.bind(c)
	c.AddCommand(newAPISign(a), newAPIVerify(a), newAPILearn(a))
	return c
}

func newAPISign(a *app) *cobra.Command {
	var o rawOptions
	c := command("sign METHOD PATH", `tffiscal api sign POST /openapi/demo/echo --data body.json --timestamp 1798200000
		tffiscal api sign GET '/openapi/v2/empresas?pageSize=5' --field signature`,
		func(ctx context.Context, args []string) error { return o.sign(ctx, a, args) })
	o.bindRequest(a, c)
	timestampFlag(c, &o.timestamp)
	o.account.bind(c)
	return c
}

func (o *rawOptions) bindRequest(a *app, c *cobra.Command) {
	c.Flags().VarP(text(&o.data, "FILE"), "data", "d", "")
	c.Flags().VarP(list(&o.headers, "HEADER"), "header", "H", "")
	c.Flags().BoolVar(&o.raw, "raw", false, "")
	completeArguments(c, func() []string { return []string{"GET", "POST", "PUT", "PATCH", "DELETE"} }, a.routePaths)
}

func (a *app) revealFlag(c *cobra.Command) { c.Flags().BoolVar(&a.output.Reveal, "reveal", false, "") }

func (o *rawOptions) send(ctx context.Context, a *app, args []string) error {
	call, err := o.prepare(ctx, a, args)
	if err != nil {
		return err
	}
	if o.dryRun {
		return a.preview(ctx, call)
	}
	response, err := call.Send(ctx)
	if err != nil {
		response = platform.ResponseOf(err)
	}
	if response != nil {
		a.remoteView.Reply(response, o.include)
	}
	return err
}

func (o *rawOptions) sign(ctx context.Context, a *app, args []string) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	recipe := settings.File.Recipe
	// A recipe in milliseconds takes the time in either unit.
	unit := sign.Recipe{Milliseconds: recipe.Milliseconds && len(o.timestamp) >= len("1000000000000")}
	if at, err := unit.Time(o.timestamp); err == nil {
		a.now = func() time.Time { return at }
	}
	call, err := o.prepare(ctx, a, args)
	if err != nil {
		return err
	}
	signed, err := call.Preview(ctx)
	if err != nil {
		return err
	}
	a.setupView.CallSignature(setupview.CallSignature{
		Signature: signed.Header.Get(recipe.SignatureHeader), Timestamp: signed.Header.Get(recipe.TimestampHeader),
		Nonce: signed.Header.Get(recipe.NonceHeader), Algorithm: recipe.Algorithm, Message: signed.Covered,
	})
	return nil
}

func (o *rawOptions) prepare(ctx context.Context, a *app, args []string) (call platform.Call[*api.Response], err error) {
	request := api.Request{Method: args[0], Target: args[1], Header: http.Header{}, Raw: o.raw}
	for _, line := range o.headers {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return call, fault.Usage.New(msg.APIHeader())
		}
		request.Header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
	}
	var given []byte
	if o.data != "" {
		given, err = a.read(ctx, o.data, input.MaxBody)
	}
	if err != nil {
		return call, err
	}
	request.Body, err = o.body(given, request.Header.Get("Content-Type"))
	if err != nil {
		return call, err
	}
	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return call, err
	}
	call = client.Raw(request)
	signed, err := call.Preview(ctx)
	if err == nil && signed.ContentLength != int64(len(given)) {
		a.setupView.Compacted()
	}
	return call, err
}

func (o *rawOptions) body(given []byte, contentType string) ([]byte, error) {
	if o.data == "" || o.raw || contentType != "" && !strings.Contains(contentType, "json") {
		return given, nil
	}
	body, err := draft.ReadJSON(given, o.data)
	if refusal, ok := errors.AsType[*fault.Error](err); ok && refusal.Code == fault.BadInput {
		return nil, refusal.WithHint(msg.APIBodyHint())
	}
	return body, err
}
