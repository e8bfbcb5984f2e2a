package cmd

import (
	"context"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/delivery"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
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
		err = missing(setting)
	}
	return credential, err
}

func missing(setting config.Setting) error {
	return fault.Config.New("config.missing."+string(setting), "variable", setting.Variable())
}

// signingOptions say how deliveries are signed.
type signingOptions struct {
	scheme      sign.Scheme
	secretFiles []string
	tokenFile   string
}

func (o *signingOptions) bind(c *cobra.Command) {
	schemeFlag(c, &o.scheme)
	filesFlag(c, &o.secretFiles, "secret-file")
	fileFlag(c, &o.tokenFile, "token-file")
}

func schemeFlag(c *cobra.Command, target *sign.Scheme) {
	*target = sign.TFFiscal
	choiceFlag(c, target, "scheme", sign.TFFiscal, sign.Emissao)
}

// A keyring is a scheme's credentials.
type keyring struct {
	delivery.Policy
	origins []string // where each secret came from
}

func (a *app) keyring(ctx context.Context, o signingOptions) (keyring, error) {
	k := keyring{Policy: delivery.Policy{Scheme: o.scheme, Tolerance: sign.Tolerance}}
	setting, files := config.AppSecret, o.secretFiles
	if o.scheme == sign.Emissao {
		setting = config.EmissaoSecret
	}
	if files == nil {
		files = []string{""}
	}
	for _, file := range files {
		credential, err := a.requireSecret(ctx, setting, file)
		if err != nil {
			return k, err
		}
		k.Secrets, k.origins = append(k.Secrets, credential.Secret), append(k.origins, credential.Origin.Name)
	}
	if o.scheme == sign.Emissao { // it has no token
		return k, nil
	}
	token, err := a.secret(ctx, config.WebhookToken, o.tokenFile)
	k.Token = token.Secret
	return k, err
}

// sender signs with the first secret.
func (a *app) sender(k keyring) delivery.Sender {
	return delivery.Sender{Scheme: k.Scheme, Secret: k.Secrets[0], Token: k.Token, Transport: a.transport, Now: a.now}
}

// targetOptions are for a command that posts signed deliveries to the user's receiver.
type targetOptions struct {
	signingOptions
	allowRemote bool
}

func (o *targetOptions) bind(c *cobra.Command) {
	c.Flags().BoolVar(&o.allowRemote, "allow-remote", false, "")
	o.signingOptions.bind(c)
}

func (a *app) aim(ctx context.Context, o targetOptions, address string) (delivery.Sender, *url.URL, error) {
	target, err := delivery.ParseTarget(address, o.allowRemote)
	if err != nil {
		return delivery.Sender{}, nil, err
	}
	k, err := a.keyring(ctx, o.signingOptions)
	if err != nil {
		return delivery.Sender{}, nil, err
	}
	return a.sender(k), target, nil
}
