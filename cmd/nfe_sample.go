package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/lint"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

func newSample(a *app) *cobra.Command {
	c := command("sample [KIND]", `tffiscal nfe sample > nfe.json
		tffiscal nfe sample return | tffiscal nfe check`,
		func(_ context.Context, args []string) error {
			kind := lint.SampleKinds()[0]
			if len(args) > 0 {
				kind = args[0]
			}
			body, ok := lint.Sample(kind)
			if !ok {
				return fault.Usage.New(msg.LintNoSample(kind, lint.SampleKinds()))
			}
			a.fiscalView.Sample(body)
			return nil
		})
	completeArguments(c, lint.SampleKinds)
	return c
}
