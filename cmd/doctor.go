package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/platform"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newDoctor(a *app) *cobra.Command {
	var o apiOptions
	c := command("doctor", `tffiscal doctor
		tffiscal doctor --profile test --verbose`,
		func(ctx context.Context, _ []string) error { return a.doctor(ctx, o) }, apiExits(exitNo)...)
	o.bind(c)
	o.retries, c.Flag("retries").DefValue = 0, "0" // the first failure is the diagnosis
	return c
}

func (a *app) doctor(ctx context.Context, o apiOptions) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	checkup := view.Checkup{ConfigPath: settings.File.Path, Profile: settings.Profile}
	add := func(state view.SettingState, err error) {
		if err != nil {
			state.Err = a.account(err)
		}
		checkup.Settings = append(checkup.Settings, state)
	}
	flags := map[config.Setting]string{config.BaseURL: o.baseURL, config.Empresa: o.empresa, config.Lang: a.lang, config.AppSecret: o.secretFile}
	for _, setting := range config.Plain() {
		value, origin, err := settings.Value(setting, flags[setting])
		add(view.SettingState{Setting: setting, Value: withoutPassword(value), Origin: origin}, err)
	}
	for _, setting := range config.Secrets() {
		credential, err := a.secret(ctx, setting, flags[setting])
		add(view.SettingState{Setting: setting, Origin: credential.Origin}, err)
	}

	client, err := a.connect(ctx, o)
	if err == nil && !o.dryRun {
		var ping platform.Ping
		ping, err = client.Ping(ctx)
		checkup.Called = ping.Answered
		checkup.Elapsed = ping.Elapsed
		checkup.Skew = ping.Skew
		checkup.SkewTooBig = ping.Skew != nil && ping.Skew.Abs() > sign.Tolerance
	}
	if err != nil {
		checkup.Echo = a.account(err)
	}
	a.conclude(exitOfTruth(!checkup.SkewTooBig))
	a.out.Checkup(checkup, a.exit == exitYes)
	if err == nil && o.dryRun {
		return a.preview(ctx, client.Echo())
	}
	return nil
}
