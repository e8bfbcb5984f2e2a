package cmd

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/spf13/cobra"
	"github.com/tidwall/gjson"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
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

	err = a.echo(ctx, o, &checkup)
	if _, notSent := errors.AsType[dryRun](err); err != nil && !notSent {
		checkup.Echo, err = a.account(err), nil
	}
	a.conclude(exitOfTruth(!checkup.SkewTooBig))
	a.out.Checkup(checkup, a.exit == exitYes)
	return err
}

// echo makes the one documented call, and reads the server's clock from whatever answers.
func (a *app) echo(ctx context.Context, o apiOptions, checkup *view.Checkup) error {
	c, err := a.connect(ctx, o, "echo")
	if err != nil {
		return err
	}
	start := a.now()
	response, err := c.Do(ctx, api.Request{Route: "echo", Body: []byte(`{"message":"tffiscal doctor"}`)})
	if failure, ok := errors.AsType[*api.Error](err); ok {
		response = failure.Response
	}
	if response == nil {
		return err
	}
	checkup.Called, checkup.Elapsed = true, a.now().Sub(start)
	serverTime := cmp.Or(gjson.GetBytes(response.Body, "data.serverTime").Time(), gjson.GetBytes(response.Body, "serverTime").Time())
	if serverTime.IsZero() {
		if err == nil && !gjson.GetBytes(response.Body, "success").Bool() { // any web server can answer 200
			err = document.NotTheReply(response, "serverTime")
		}
		serverTime, _ = http.ParseTime(response.Header.Get("Date"))
	}
	if !serverTime.IsZero() {
		checkup.Skew = new(a.now().Sub(serverTime).Truncate(time.Second))
		checkup.SkewTooBig = checkup.Skew.Abs() > sign.Tolerance
	}
	return err
}
