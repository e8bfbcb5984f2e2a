package cmd

import (
	"context"
	"crypto/x509"
	"errors"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/delivery"
)

// sender signs with the first secret.
func (a *app) sender(k keyring) delivery.Sender {
	return delivery.Sender{Scheme: k.Scheme, Secret: k.Secrets[0], Token: k.Token, Transport: a.transport, Now: a.now}
}

// trustingSender also trusts the certificates in a file, if one is named.
func (a *app) trustingSender(ctx context.Context, k keyring, caFile string) (delivery.Sender, error) {
	sender := a.sender(k)
	if caFile == "" {
		return sender, nil
	}
	certificates, err := a.read(ctx, caFile, input.MaxLine)
	if err != nil {
		return sender, err
	}
	if !sender.Trust(certificates) {
		return sender, fault.BadInput.New(msg.SendNoCertificate(input.Name(caFile)))
	}
	return sender, nil
}

func caFileFlag(c *cobra.Command, target *string) {
	fileFlag(c, target, "ca-file", "pem", "crt", "cer")
}

// hintTrust points to --ca-file if the receiver's certificate is why there was no answer.
func hintTrust(err error) error {
	if _, unknown := errors.AsType[x509.UnknownAuthorityError](err); unknown {
		return fault.From(err).WithHint(msg.SendUntrusted())
	}
	return err
}

// targetOptions are for a command that posts signed deliveries to the user's receiver.
type targetOptions struct {
	signingOptions
	allowRemote bool
	caFile      string
}

func (o *targetOptions) bind(c *cobra.Command) {
	c.Flags().BoolVar(&o.allowRemote, "allow-remote", false, "")
	caFileFlag(c, &o.caFile)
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
	sender, err := a.trustingSender(ctx, k, o.caFile)
	return sender, target, err
}
