package cmd

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// apiExits are the exit codes of any call, and those of its command's own.
func apiExits(own ...exitCode) []exitCode {
	return append(own, exitUnauthorized, exitRefused, exitNoAnswer)
}

// An account says who is calling, and where.
type account struct{ empresa, secretFile, baseURL string }

func (o *account) bind(c *cobra.Command) {
	textFlag(c, &o.empresa, "empresa", "ID")
	fileFlag(c, &o.secretFile, "secret-file")
	textFlag(c, &o.baseURL, "base-url", "URL")
}

// apiOptions are the flags of every command that calls the API.
type apiOptions struct {
	account
	timeout         time.Duration
	retries         int
	rate            float64
	dryRun, verbose bool
	emissao         bool // call that vendor, and not TF Fiscal
}

func (o *apiOptions) bind(c *cobra.Command) {
	o.account.bind(c)
	o.bindTransport(c)
}

func (o *apiOptions) bindTransport(c *cobra.Command) {
	durationFlag(c, &o.timeout, "timeout", 30*time.Second)
	countFlag(c, &o.retries, "retries", 4)
	rateFlag(c, &o.rate, "rate", 5)
	c.Flags().BoolVar(&o.dryRun, "dry-run", false, "")
	c.Flags().BoolVarP(&o.verbose, "verbose", "v", false, "")
}

// A client calls the API, or under --dry-run fails with the call that it would have made.
type client struct {
	*api.Client
	baseURL, empresa string
	private          []string // the headers that hold credentials
	dryRun           bool
}

// A dryRun is a call that was not sent. It travels as an error, since nothing that depends on an answer can go on.
type dryRun struct{ view.Call }

func (dryRun) Error() string { return "dry run" }

func (a *app) showDryRun(err error) bool {
	call, ok := errors.AsType[dryRun](err)
	if ok {
		a.out.DryRun(call.Call)
	}
	return ok
}

// Do fills in the company, for a route that names it.
func (c *client) Do(ctx context.Context, request api.Request) (*api.Response, error) {
	params := api.Params{"empresaId": c.empresa}
	maps.Copy(params, request.Params)
	request.Params = params
	if !c.dryRun {
		return c.Client.Do(ctx, request)
	}
	prepared, _, err := c.Prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	return nil, dryRun{view.Call{Request: prepared, Private: c.private}}
}

// connect returns a client that has all it needs to call a route, if one is named.
func (a *app) connect(ctx context.Context, o apiOptions, route string) (*client, error) {
	settings, err := a.credentials(ctx, o)
	if err != nil {
		return nil, err
	}
	c := &client{baseURL: settings.BaseURL, private: []string{a.config.File.Recipe.TokenHeader}, dryRun: o.dryRun}
	if c.empresa, err = a.value(config.Empresa, o.empresa); err != nil {
		return nil, err
	}
	if r, _ := a.routes().Lookup(route); c.empresa == "" && strings.Contains(r.Path, "{empresaId}") {
		return nil, missing(config.Empresa)
	}

	settings.Recipe, settings.Routes = a.config.File.Recipe, a.routes()
	settings.Language, settings.Now, settings.Transport = string(a.words.Language()), a.now, a.transport
	settings.Timeout, settings.Retries, settings.Rate = o.timeout, o.retries, o.rate
	settings.OnRetry = func(cause *api.Error, wait time.Duration) {
		a.out.Note(msg.APIRetrying(a.describe(cause).Message, wait))
	}
	if o.verbose {
		settings.Transport = tracer{a, c.private}
	}
	c.Client, err = api.New(settings)
	return c, err
}

// credentials reads one vendor's address and secrets, and never the other's.
func (a *app) credentials(ctx context.Context, o apiOptions) (c api.Config, err error) {
	if o.emissao {
		if c.BaseURL, err = a.value(config.EmissaoBaseURL, o.baseURL); err != nil || c.BaseURL == "" {
			return c, cmp.Or(err, missing(config.EmissaoBaseURL))
		}
		authorization, err := a.requireSecret(ctx, config.EmissaoAuthorization, "")
		c.Authorization = authorization.Secret
		if _, credential, hasScheme := strings.Cut(c.Authorization.Reveal(), " "); hasScheme {
			a.out.Conceal(sign.NewSecret(credential))
		}
		return c, err
	}
	if c.BaseURL, err = a.value(config.BaseURL, o.baseURL); err != nil {
		return c, err
	}
	secret, err := a.requireSecret(ctx, config.AppSecret, o.secretFile)
	if err != nil {
		return c, err
	}
	token, err := a.secret(ctx, config.APIToken, "")
	c.Secret, c.Token = secret.Secret, token.Secret
	return c, err
}

// call makes a command's one call, and prints its reply.
func (a *app) call(ctx context.Context, o apiOptions, request api.Request, done view.Done) error {
	c, err := a.connect(ctx, o, request.Route)
	if err != nil {
		return err
	}
	response, err := c.Do(ctx, request)
	if err != nil {
		return err
	}
	// Of these routes, only the Emissao service's may rightly answer with nothing.
	if reply := gjson.ParseBytes(input.Decode(response.Body)); !o.emissao && len(reply.Map()) == 0 {
		return document.NotTheReply(response, cmp.Or(done.IDField, "situacao"))
	}
	done.Reply = response.Body
	a.out.Done(done)
	return nil
}

// A tracer prints each request and the head of its answer.
type tracer struct {
	*app
	private []string
}

func (t tracer) RoundTrip(request *http.Request) (*http.Response, error) {
	call, start := view.Call{Request: request, Private: t.private}, t.now()
	t.out.TraceRequest(call)
	response, err := t.transport.RoundTrip(request)
	if err == nil {
		t.out.TraceResponse(call, response, t.now().Sub(start))
	}
	return response, err
}
