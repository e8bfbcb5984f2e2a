package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newCompany(a *app) *cobra.Command {
	return group("company", newCompanyCreate(a), newCompanyShow(a), newCompanyCertificate(a))
}

func newCompanyCreate(a *app) *cobra.Command {
	var o apiOptions
	c := command("create [FILE]", `tffiscal company create company.json
		tffiscal config set empresa_id "$(tffiscal company create company.json --field id)"`,
		func(ctx context.Context, args []string) error {
			body, err := a.readJSON(ctx, orStdin(args)[0])
			if err != nil {
				return err
			}
			create := func(c *platform.Client) platform.Call[platform.Company] { return c.CreateCompany(body) }
			return once(ctx, a, o, create, func(company platform.Company) {
				a.out.Company(company, msg.DocumentCompanyCreated(), msg.DocumentCompanyNext())
			})
		}, apiExits()...)
	o.bind(c)
	completeFiles(c, "json")
	return c
}

func newCompanyShow(a *app) *cobra.Command {
	var o apiOptions
	c := command("show [ID]", `tffiscal company show
		tffiscal company show 1000000000000001 --field raw.cnpj`,
		func(ctx context.Context, args []string) error {
			if len(args) > 0 && o.empresa != "" {
				return a.misuse(msg.UsageExclusive("ID", "--empresa"))
			}
			if len(args) > 0 {
				o.empresa = args[0]
			}
			return once(ctx, a, o, (*platform.Client).Company, func(company platform.Company) {
				a.out.Company(company, msg.DocumentCompany())
			})
		}, apiExits()...)
	o.bind(c)
	return c
}

type certificateOptions struct {
	apiOptions
	passwordFile       string
	checkOnly, noCheck bool
}

func newCompanyCertificate(a *app) *cobra.Command {
	var o certificateOptions
	c := command("certificate [FILE]", `tffiscal company certificate empresa.pfx
		tffiscal company certificate empresa.pfx --password-file senha.txt --check-only`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)[0]) }, apiExits(exitNo)...)
	fileFlag(c, &o.passwordFile, "password-file")
	c.Flags().BoolVar(&o.checkOnly, "check-only", false, "")
	c.Flags().BoolVar(&o.noCheck, "no-check", false, "")
	o.bind(c)
	exclusive(c, "check-only", "no-check")
	completeFiles(c, "pfx", "p12")
	return c
}

func (o *certificateOptions) run(ctx context.Context, a *app, name string) error {
	data, err := a.read(ctx, name, input.MaxLine)
	if err != nil {
		return err
	}
	password, err := o.password(ctx, a)
	if err != nil {
		return err
	}
	a.out.Conceal(password)
	var opened cert.Certificate
	if !o.noCheck {
		if opened, err = cert.Open(data, name, password); err == nil {
			err = opened.Check(a.now())
		}
	}
	if err != nil {
		return err
	}
	if o.checkOnly || o.dryRun && !a.out.ForScripts() {
		a.out.Certificate(opened, false, a.now())
	}
	if o.checkOnly {
		return nil
	}

	upload := func(c *platform.Client) platform.Call[platform.Receipt] { return c.UploadCertificate(data, password) }
	return once(ctx, a, o.apiOptions, upload, func(platform.Receipt) { a.out.Certificate(opened, true, a.now()) })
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
