package cmd

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/probe"
)

type probeOptions struct {
	targetOptions
	probe.Probe
	assignments []string
	junit       string
}

func newWebhookTest(a *app) *cobra.Command {
	var o probeOptions
	c := command("test URL", `tffiscal webhook test http://localhost:3000/hooks
		tffiscal webhook test http://localhost:3000/hooks --strict --ready-timeout 30s --junit report.xml
		tffiscal webhook test http://localhost:3000/hooks --only empty_fields
		tffiscal webhook test http://localhost:3000/hooks --set nfeId=pedido-42 --set empresaId=1000000000000002`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, args[0]) }, exitNo, exitNoAnswer)
	c.Flags().Var(list(&o.Only, "CASE"), "only", "")
	complete(c, "only", func() []string { return probe.CaseIDs(o.scheme) })
	c.Flags().Var(list(&o.assignments, "PATH=VALUE"), "set", "")
	c.Flags().BoolVar(&o.Strict, "strict", false, "")
	durationFlag(c, &o.ReadyTimeout, "ready-timeout", 0)
	fileFlag(c, &o.junit, "junit", "xml")
	o.bind(c)
	a.reportFlags(c, webhookview.CaseRows)
	return c
}

func (o *probeOptions) run(ctx context.Context, a *app, address string) (err error) {
	if err := a.guard.WillWrite(o.junit); err != nil {
		return err
	}
	o.Sender, o.Target, err = a.aim(ctx, o.targetOptions, address)
	if err != nil {
		return err
	}
	for _, assignment := range o.assignments {
		doubt, err := o.Set(assignment)
		if err != nil {
			return err
		}
		if !doubt.IsZero() {
			a.out.Warn(doubt)
		}
	}
	var results []probe.Result
	err = o.Run(ctx, func(r probe.Result) {
		results = append(results, r)
		a.webhookView.Case(r)
		a.conclude(exitOfTruth(r.Outcome != probe.Fail))
	})
	if err != nil {
		return hintTrust(err)
	}
	a.webhookView.CaseSummary(results)
	if o.junit == "" {
		return nil
	}
	// Readable by others: CI often collects reports as another user.
	return unwritable(o.junit, os.WriteFile(o.junit, a.webhookView.JUnit(results), 0o644))
}
