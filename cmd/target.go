package cmd

import (
	"context"
	"net/url"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/delivery"
)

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
