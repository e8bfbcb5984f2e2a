package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
)

func newAPIVerify(a *app) *cobra.Command {
	var o savedCallOptions
	c := command("verify [FILE...]", `tffiscal api verify request.txt
		tffiscal api verify session.har --json`,
		func(ctx context.Context, args []string) error { return o.verify(ctx, a, orStdin(args)) }, exitNo)
	fileFlag(c, &o.secretFile, "secret-file")
	a.reportFlags(c, setupview.RequestCheckRows)
	return c
}

func (o *savedCallOptions) verify(ctx context.Context, a *app, files []string) error {
	account, err := o.learner(ctx, a)
	if err != nil {
		return err
	}
	checker := learn.NewChecker(account, a.config.File.Recipe)
	seen := 0
	for call, err := range o.calls(ctx, a, files) {
		seen++
		if ctx.Err() != nil {
			return ctx.Err()
		}
		if err != nil {
			if err := a.fail(ui.Subject{File: call.File, Index: call.Index}, err); err != nil {
				return err
			}
			continue
		}
		check := checker.Check(ctx, call.Request)
		a.conclude(exitOfTruth(check.Problem == ""))
		a.setupView.RequestCheck(setupview.RequestCheck{
			Check: check, File: call.File, Index: call.Index,
			InForce: a.config.File.Recipe, Learn: o.learnCommand(call.File),
		})
	}
	if seen == 0 {
		return fault.NoInput.New(msg.LearnNoRequests())
	}
	return nil
}

// learnCommand keeps the flag that says whose secret it is.
func (o *savedCallOptions) learnCommand(file string) string {
	args := []string{"api", "learn", file}
	if o.secretFile != "" {
		args = append(args, "--secret-file", o.secretFile)
	}
	return commandLine(args...)
}
