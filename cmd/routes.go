package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func newRoutes(a *app) *cobra.Command {
	c := command("routes", `tffiscal routes
		tffiscal config set routes.nfe.status 'GET /openapi/v3/nf-e/{id}'`,
		func(context.Context, []string) error {
			settings, err := a.settings()
			if err != nil {
				return err
			}
			grade := api.Configured
			if settings.File.Recipe == sign.DefaultRecipe() {
				grade = api.Inferred
			}
			a.setupView.Routes(settings.File.Routes, settings.File.SigningLines(), grade)
			return nil
		})
	a.reportFlags(c, setupview.RouteRows)
	return c
}
