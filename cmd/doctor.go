package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type doctorOptions struct {
	apiOptions
	find, routes bool
	write, yes   bool
}

func newDoctor(a *app) *cobra.Command {
	var o doctorOptions
	c := command("doctor", `tffiscal doctor
		tffiscal doctor --profile test --verbose
		tffiscal doctor --find-signature --write
		tffiscal doctor --routes`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) }, apiExits(exitNo)...)
	c.Flags().BoolVar(&o.find, "find-signature", false, "")
	c.Flags().BoolVar(&o.write, "write", false, "")
	yesFlag(c, &o.yes)
	c.Flags().BoolVar(&o.routes, "routes", false, "")
	exclusive(c, "find-signature", "routes", "retries")
	o.bind(c)
	// The first failure is the diagnosis.
	o.retries = 0
	c.Flag("retries").DefValue = "0"
	a.reportFlags(c, setupview.SurveyRows)
	beforeRun(c, func() error { return o.checkFlags(a) })
	return c
}

func (o *doctorOptions) checkFlags(a *app) error {
	if o.write && !o.find {
		return a.misuse(msg.DoctorOnlyWith("--write", "--find-signature"))
	}
	if (a.output.CSV || a.output.Workbook != "") && !o.routes {
		return a.misuse(msg.DoctorOnlyWith("--csv/--xlsx", "--routes"))
	}
	return nil
}

func (o *doctorOptions) run(ctx context.Context, a *app) error {
	switch {
	case o.find:
		return o.findSignature(ctx, a)
	case o.routes:
		return o.surveyRoutes(ctx, a)
	}
	return a.doctor(ctx, o.apiOptions)
}

func (a *app) doctor(ctx context.Context, o apiOptions) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	checkup := setupview.Checkup{ConfigPath: settings.File.Path, Profile: settings.Profile}
	add := func(state setupview.SettingState, err error) {
		if err != nil {
			state.Err = a.account(err)
		}
		checkup.Settings = append(checkup.Settings, state)
	}
	flags := map[config.Setting]string{
		config.BaseURL: o.baseURL, config.Empresa: o.empresa, config.Lang: a.lang, config.AppSecret: o.secretFile,
	}
	for _, setting := range config.Plain() {
		value, origin, err := settings.Value(setting, flags[setting])
		add(setupview.SettingState{Setting: setting, Value: withoutPassword(value), Origin: origin}, err)
	}
	for _, setting := range config.Secrets() {
		credential, err := a.secret(ctx, setting, flags[setting])
		add(setupview.SettingState{Setting: setting, Origin: credential.Origin}, err)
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
	a.setupView.Checkup(checkup, a.exit == exitYes)
	if err == nil && o.dryRun {
		return a.preview(ctx, client.Echo())
	}
	return nil
}
