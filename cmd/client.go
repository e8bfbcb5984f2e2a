package cmd

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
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
	scheme          sign.Scheme // whose service; TF Fiscal's if empty
	timeout         time.Duration
	retries         int
	rate            float64
	dryRun, verbose bool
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

func (a *app) connect(ctx context.Context, o apiOptions) (*platform.Client, error) {
	settings, err := a.settings()
	if err != nil {
		return nil, err
	}
	flagged := flaggedSettings{a, o.account}
	options := platform.Options{
		Scheme:    o.scheme,
		Settings:  flagged,
		File:      settings.File,
		Language:  a.words.Language(),
		Guard:     a.out,
		Timeout:   o.timeout,
		Retries:   o.retries,
		Rate:      o.rate,
		Transport: a.transport,
		Now:       a.now,
		OnRetry:   a.out.Note,
		Command:   flagged.command,
	}
	if o.verbose {
		options.Tracer = a.remoteView
	}
	return platform.Connect(ctx, options)
}

// flaggedSettings lays an account's flags over the settings.
type flaggedSettings struct {
	app *app
	account
}

func (s flaggedSettings) Value(setting config.Setting) (string, error) {
	if setting == config.Empresa {
		return s.app.value(setting, s.empresa)
	}
	return s.app.value(setting, s.baseURL)
}

func (s flaggedSettings) Secret(ctx context.Context, setting config.Setting) (sign.Secret, error) {
	file := ""
	if setting == config.AppSecret {
		file = s.secretFile
	}
	credential, err := s.app.secret(ctx, setting, file)
	return credential.Secret, err
}

// command writes another run of the tool for the same company at the same address.
func (s flaggedSettings) command(words []string, args ...string) string {
	line := slices.Clone(words)
	keep := func(flag, value string) {
		if value != "" {
			line = append(line, flag, value)
		}
	}
	keep("--profile", s.app.profile)
	if !slices.Contains(words, "--empresa") { // the document may be another company's
		keep("--empresa", s.empresa)
	}
	keep("--base-url", s.baseURL)
	keep("--secret-file", s.secretFile)
	if slices.ContainsFunc(args, func(arg string) bool { return strings.HasPrefix(arg, "-") }) {
		line = append(line, "--")
	}
	return commandLine(append(line, args...)...)
}

// A previewer is a call that can be shown in place of being sent.
type previewer interface {
	Preview(ctx context.Context) (platform.Outgoing, error)
}

// preview prints calls, for --dry-run.
func (a *app) preview(ctx context.Context, calls ...previewer) error {
	for _, call := range calls {
		outgoing, err := call.Preview(ctx)
		if err != nil {
			return err
		}
		a.remoteView.DryRun(outgoing)
	}
	return nil
}

// once connects and makes a command's one call, or under --dry-run shows it.
func once[T any](ctx context.Context, a *app, o apiOptions, call func(*platform.Client) platform.Call[T], show func(T)) error {
	client, err := a.connect(ctx, o)
	if err != nil {
		return err
	}
	if o.dryRun {
		return a.preview(ctx, call(client))
	}
	value, err := call(client).Send(ctx)
	if err == nil {
		show(value)
	}
	return err
}
