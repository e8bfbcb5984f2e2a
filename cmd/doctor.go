package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/doctor"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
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
	checkup := doctor.Examine(ctx, settings, map[config.Setting]string{
		config.BaseURL: o.baseURL, config.Empresa: o.empresa, config.Lang: a.lang, config.AppSecret: o.secretFile,
	}, a.secret)
	client, err := a.connect(ctx, o)
	if err != nil {
		checkup.Echo = fault.From(err)
	} else if !o.dryRun {
		checkup.Call(ctx, client)
	}
	for _, failure := range checkup.Failures() {
		a.conclude(exitOfFault(failure.Code))
	}
	a.conclude(exitOfTruth(!checkup.ClockIsOff()))
	a.setupView.Checkup(checkup, a.exit == exitYes)
	if err == nil && o.dryRun {
		return a.preview(ctx, client.Echo())
	}
	return nil
}
