package cmd

import (
	"context"
	"net/http"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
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
			done := view.Done{Kind: "company", Title: msg.DocumentCompanyCreated(), IDField: "empresaId"}
			done.Next = append(done.Next, msg.DocumentCompanyNext())
			return a.call(ctx, o, api.Request{Route: "company.create", Body: body}, done)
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
			return a.call(ctx, o, api.Request{Route: "company.show"}, view.Done{Kind: "company", Title: msg.DocumentCompany(), IDField: "empresaId"})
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

	c, err := a.connect(ctx, o.apiOptions, "company.certificate")
	if err != nil {
		return err
	}
	body, contentType := cert.Form(data, password)
	if _, err = c.Do(ctx, api.Request{Route: "company.certificate", Body: body, Header: http.Header{"Content-Type": {contentType}}}); err == nil {
		a.out.Certificate(opened, true, a.now())
	}
	return err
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
