package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/remote/openapi"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
)

func newRoutes(a *app) *cobra.Command {
	var describe bool
	c := command("routes", `tffiscal routes
		tffiscal routes --openapi > openapi.json
		tffiscal config set routes.nfe.status 'GET /openapi/v3/nf-e/{id}'`,
		func(context.Context, []string) error {
			settings, err := a.settings()
			if err != nil {
				return err
			}
			if describe {
				return a.describeAPI(settings.File)
			}
			a.setupView.Routes(settings.File.Routes, settings.File.SigningLines(), config.RecipeGrade(settings.File.Recipe))
			return nil
		})
	c.Flags().BoolVar(&describe, "openapi", false, "")
	a.reportFlags(c, setupview.RouteRows)
	exclusive(c, "openapi", "csv", "xlsx")
	return c
}

func (a *app) describeAPI(file *config.File) error {
	baseURL, err := a.value(config.BaseURL, "")
	if err != nil {
		return err
	}
	description, err := openapi.Describe(openapi.Settings{BaseURL: baseURL, Routes: file.Routes, Recipe: file.Recipe})
	if err != nil {
		return err
	}
	a.out.Body(description)
	return nil
}
