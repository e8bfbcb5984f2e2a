package cmd

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/config"
)

// settings returns the settings in force, for a command that cannot do without them.
func (a *app) settings() (*config.Settings, error) {
	a.configNeeded = true
	return a.config, a.configErr
}

// value returns a setting, or "" if nothing sets it.
func (a *app) value(setting config.Setting, flag string) (string, error) {
	settings, err := a.settings()
	if err != nil {
		return "", err
	}
	value, _, err := settings.Value(setting, flag)
	return value, err
}

// secret returns a credential, or a zero one if nothing sets it. From here on it is kept out of the output.
func (a *app) secret(ctx context.Context, setting config.Setting, file string) (config.Credential, error) {
	settings, err := a.settings()
	if err != nil {
		return config.Credential{}, err
	}
	credential := config.Credential{Origin: config.Origin{Source: config.FromFlag, Name: file}}
	if file != "" {
		credential.Secret, err = a.readSecret(ctx, file)
	} else {
		credential, err = settings.Secret(ctx, setting)
	}
	a.out.Conceal(credential.Secret)
	return credential, err
}

func (a *app) requireSecret(ctx context.Context, setting config.Setting, file string) (config.Credential, error) {
	credential, err := a.secret(ctx, setting, file)
	if err == nil && credential.Secret.IsZero() {
		err = setting.Missing()
	}
	return credential, err
}
