package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type certificateOptions struct {
	apiOptions
	passwordFile string
	minDays      int
	checkOnly    bool
	noCheck      bool
	force        bool
}

func newCompanyCertificate(a *app) *cobra.Command {
	var o certificateOptions
	c := command("certificate [FILE]", `tffiscal company certificate empresa.pfx
		tffiscal company certificate empresa.pfx --password-file senha.txt --check-only --min-days 30`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)[0]) }, apiExits(exitNo)...)
	fileFlag(c, &o.passwordFile, "password-file")
	c.Flags().BoolVar(&o.checkOnly, "check-only", false, "")
	countFlag(c, &o.minDays, "min-days", 0)
	c.Flags().BoolVar(&o.force, "force", false, "")
	c.Flags().BoolVar(&o.noCheck, "no-check", false, "")
	o.bind(c)
	exclusive(c, "check-only", "no-check")
	exclusive(c, "min-days", "no-check")
	completeFiles(c, "pfx", "p12")
	return c
}

func (o *certificateOptions) run(ctx context.Context, a *app, name string) error {
	data, err := a.read(ctx, name, input.MaxLine)
	if err == nil && !o.noCheck {
		err = cert.CheckKind(data, name)
	}
	if err != nil {
		return err
	}
	password, err := o.password(ctx, a)
	if err != nil {
		return err
	}
	a.out.Conceal(password)
	opened, err := o.open(a, data, name, password)
	if err != nil {
		return err
	}
	if o.checkOnly || o.dryRun && !a.out.ForScripts() {
		a.fiscalView.Certificate(opened, false, a.now())
	}
	if o.checkOnly {
		return nil
	}

	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return err
	}
	upload := client.UploadCertificate(data, password)
	if o.dryRun {
		return a.preview(ctx, upload)
	}
	if err := upload.Check(); err != nil {
		return err
	}
	if err := o.compare(ctx, a, client, opened); err != nil {
		return err
	}
	if _, err := upload.Send(ctx); err != nil {
		return err
	}
	a.fiscalView.Certificate(opened, true, a.now())
	return nil
}

func (o *certificateOptions) password(ctx context.Context, a *app) (sign.Secret, error) {
	switch {
	case o.passwordFile != "":
		return a.readSecret(ctx, o.passwordFile)
	case a.interactive:
		return a.askSecret(msg.CertificatePrompt())
	}
	return sign.Secret{}, fault.NoInput.New(msg.CertificateNoPassword())
}

func (o *certificateOptions) open(a *app, data []byte, name string, password sign.Secret) (cert.Certificate, error) {
	if o.noCheck {
		return cert.Certificate{}, nil
	}
	opened, err := cert.Open(data, name, password)
	if err != nil {
		return opened, err
	}
	if err := opened.Check(a.now()); err != nil {
		return opened, err
	}
	return opened, opened.CheckLasts(a.now(), o.minDays)
}

// compare stops only for a CNPJ that is known to differ: the route that reads a company is a guess.
func (o *certificateOptions) compare(ctx context.Context, a *app, client *platform.Client, opened cert.Certificate) error {
	if o.noCheck {
		return nil
	}
	if opened.CNPJ == "" {
		a.out.Warn(msg.CertificateNoCNPJ())
		return nil
	}
	company, err := client.Company().Send(ctx)
	mismatch := msg.CertificateOtherCompany(opened.CNPJ, company.CNPJ)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		a.out.Warn(msg.CertificateCompanyUnread(fault.From(err).Message))
	case company.CNPJ == "":
		a.out.Warn(msg.CertificateCompanyNoCNPJ())
	case opened.SignsFor(company.CNPJ):
	case o.force:
		a.out.Warn(mismatch)
	default:
		return fault.Invalid.New(mismatch)
	}
	return nil
}
