package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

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
	choiceFlag(c, target, "scheme", delivery.SchemeNames()...)
}

// A keyring is a scheme's credentials.
type keyring struct {
	delivery.Policy
	origins []string // where each secret came from
}

func (a *app) keyring(ctx context.Context, o signingOptions) (keyring, error) {
	k := keyring{Policy: delivery.Policy{Scheme: o.scheme, Tolerance: sign.Tolerance}}
	scheme := delivery.SchemeOf(o.scheme)
	files := o.secretFiles
	if files == nil {
		files = []string{""}
	}
	for _, file := range files {
		credential, err := a.requireSecret(ctx, scheme.Secret, file)
		if err != nil {
			return k, err
		}
		k.Secrets = append(k.Secrets, credential.Secret)
		k.origins = append(k.origins, credential.Origin.Name)
	}
	if !scheme.HasToken() {
		return k, nil
	}
	token, err := a.secret(ctx, scheme.Token, o.tokenFile)
	k.Token = token.Secret
	return k, err
}

// knownSecrets returns the secrets in some files, or else each scheme's configured one. A scheme may have none.
func (a *app) knownSecrets(ctx context.Context, files []string) (map[sign.Scheme][]sign.Secret, error) {
	known := map[sign.Scheme][]sign.Secret{}
	if files != nil {
		k, err := a.keyring(ctx, signingOptions{scheme: sign.TFFiscal, secretFiles: files})
		for _, scheme := range delivery.SchemeNames() {
			known[scheme] = k.Secrets
		}
		return known, err
	}
	if a.configErr != nil {
		return known, nil //nolint:nilerr // the broken file is warned of
	}
	for _, scheme := range delivery.Schemes() {
		credential, err := a.secret(ctx, scheme.Secret, "")
		if err != nil {
			return nil, err
		}
		if !credential.Secret.IsZero() {
			known[scheme.Name] = []sign.Secret{credential.Secret}
		}
	}
	return known, nil
}
