package cmd

import (
	"cmp"
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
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
				upload := flaggedSettings{a, o.account}.command([]string{"company", "certificate", "FILE", "--empresa", cmp.Or(company.ID, "ID")})
				a.remoteView.Company(company, msg.DocumentCompanyCreated(), msg.DocumentCompanyNext(upload))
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
				a.remoteView.Company(company, msg.DocumentCompany())
			})
		}, apiExits()...)
	o.bind(c)
	return c
}
