package cmd

import (
	"cmp"
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type loginOptions struct {
	account
	setting config.Setting
}

func newLogin(a *app) *cobra.Command {
	o := loginOptions{setting: config.AppSecret}
	c := command("login", `tffiscal login --empresa 1000000000000001
		tffiscal login --profile test --base-url https://test.example.com
		tffiscal login --for webhook_token < token.txt`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	choiceFlag(c, &o.setting, "for", config.Secrets()...)
	o.bind(c)
	return c
}

func (o *loginOptions) run(ctx context.Context, a *app) error {
	settings, err := a.editableSettings()
	if err != nil {
		return err
	}
	// Tried first in memory, so that nobody types a secret only to hear that a flag was wrong.
	if err := o.setAccount(settings); err != nil {
		return err
	}
	secret, err := o.read(ctx, a)
	if err != nil {
		return err
	}
	var path string
	err = settings.File.Edit(func() (err error) {
		if err := o.setAccount(settings); err != nil {
			return err
		}
		path, err = settings.File.StoreSecret(settings.Profile, o.setting, secret)
		return err
	})
	if err != nil {
		return err
	}
	a.setupView.Saved(msg.ConfigLoggedIn(string(o.setting), settings.Profile, path), settings.Profile, path)
	if _, set := a.env(o.setting.Variable()); set {
		a.out.Warn(msg.ConfigOverridden(o.setting.Variable()))
	}
	if text := secret.Reveal(); text != strings.TrimSpace(locale.Printable(text)) {
		a.out.Warn(msg.ConfigOddSecret())
	}
	a.out.Note(msg.ConfigLoginNext())
	return nil
}

func (o *loginOptions) setAccount(settings *config.Settings) error {
	address := config.BaseURL
	for _, scheme := range delivery.Schemes() {
		if o.setting == scheme.Secret || o.setting == scheme.Authorization {
			address = scheme.BaseURL // or one vendor's secret would go to the other
		}
	}
	set := func(setting config.Setting, value string) error {
		if value == "" {
			return nil
		}
		return setKey(settings, config.Key(setting), value)
	}
	return cmp.Or(set(address, o.baseURL), set(config.Empresa, o.empresa))
}

func (o *loginOptions) read(ctx context.Context, a *app) (sign.Secret, error) {
	if o.secretFile == "" && a.interactive {
		return a.askSecret(msg.ConfigPrompt(string(o.setting)))
	}
	return a.readSecret(ctx, cmp.Or(o.secretFile, input.Stdin))
}
