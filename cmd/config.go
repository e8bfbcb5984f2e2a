package cmd

import (
	"cmp"
	"context"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
)

func newConfig(a *app) *cobra.Command {
	set := command("set KEY VALUE", `tffiscal config set empresa_id 1000000000000001
		tffiscal config set --profile prod app_secret_command 'pass show tffiscal/prod'
		tffiscal config set signing.algorithm hmac-sha256`,
		func(_ context.Context, args []string) error {
			return a.editConfig(msg.ConfigSet, args[0], func(s *config.Settings, key config.Key) error { return setKey(s, key, args[1]) })
		})
	unset := command("unset KEY", `tffiscal config unset routes.nfe.status`,
		func(_ context.Context, args []string) error {
			return a.editConfig(msg.ConfigUnset, args[0], func(s *config.Settings, key config.Key) error { return s.File.Unset(s.Profile, key) })
		})
	get := command("get KEY", `tffiscal config get base_url --profile test`, a.getConfig, exitNo)
	for _, c := range []*cobra.Command{set, unset, get} {
		completeArguments(c, func() []string { return names((&config.File{Routes: a.routes()}).Keys()) })
	}
	list := command("list", `tffiscal config list`, a.listConfig)
	a.reportFlags(list, setupview.SettingRows)
	path := command("path", `"$EDITOR" "$(tffiscal config path)"`, func(context.Context, []string) error {
		a.setupView.ConfigValue(setupview.ConfigLine{Key: "path", Value: config.Path(a.env)})
		return nil
	})
	return group("config", set, get, list, unset, path)
}

// editableSettings allows a profile that is not in the file yet.
func (a *app) editableSettings() (*config.Settings, error) {
	settings, err := a.settings()
	switch {
	case settings == nil:
		return nil, err
	case settings.File.Path == "":
		return nil, fault.Config.New(msg.ConfigNoFolder())
	}
	return settings, nil
}

func (a *app) editConfig(done func(key, file string) msg.Message, key string, edit func(*config.Settings, config.Key) error) error {
	settings, err := a.editableSettings()
	if err != nil {
		return err
	}
	err = settings.File.Edit(func() error { return edit(settings, config.Key(key)) })
	if err != nil {
		return err
	}
	a.setupView.Saved(done(key, settings.File.Path), settings.Profile, settings.File.Path)
	return nil
}

func setKey(s *config.Settings, key config.Key, value string) (err error) {
	switch {
	case key == config.Key(config.BaseURL) || key == config.Key(config.EmissaoBaseURL):
		err = platform.CheckBaseURL(value)
	case key == config.DefaultProfileKey && s.File.Profiles[value] == nil:
		err = fault.Config.New(msg.ConfigUnknownProfile(value, s.File.Path))
	case strings.HasSuffix(string(key), "_file") && !strings.HasPrefix(value, "~/"):
		value, err = filepath.Abs(value) // in the file it would be relative to the file
	}
	if err != nil {
		return err
	}
	return s.File.Set(s.Profile, key, value)
}

func (a *app) getConfig(_ context.Context, args []string) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	key := config.Key(args[0])
	value, _, err := settings.File.Get(settings.Profile, key)
	if key == config.Key(config.BaseURL) {
		value = cmp.Or(value, api.DefaultBaseURL)
	}
	if err != nil || value == "" {
		return cmp.Or(err, error(fault.Invalid.New(msg.ConfigNotSet(string(key), settings.Profile))))
	}
	a.setupView.ConfigValue(setupview.ConfigLine{Profile: settings.Profile, Key: key, Value: value})
	return nil
}

func (a *app) listConfig(context.Context, []string) error {
	settings, err := a.settings()
	if err != nil {
		return err
	}
	var lines []setupview.ConfigLine
	add := func(profile string, key config.Key) {
		value, set, _ := settings.File.Get(profile, key)
		// A command's arguments may be the secret itself. "config get" shows them.
		if program, _, hasArguments := strings.Cut(value, " "); hasArguments && strings.HasSuffix(string(key), "_command") {
			value = program + " …"
		}
		if set {
			lines = append(lines, setupview.ConfigLine{Profile: profile, Key: key, Value: config.WithoutPassword(value)})
		}
	}
	for _, profile := range settings.File.ProfileNames() {
		for _, key := range config.ProfileKeys() {
			if a.profile == "" || a.profile == profile {
				add(profile, key)
			}
		}
	}
	for _, key := range settings.File.Keys()[len(config.ProfileKeys()):] {
		add("", key)
	}
	a.setupView.ConfigLines(lines)
	if len(lines) == 0 {
		a.out.Note(msg.ConfigNothing(settings.File.Path))
	}
	return nil
}
