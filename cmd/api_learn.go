package cmd

import (
	"context"
	"net/url"
	"slices"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

type learnOptions struct {
	savedCallOptions
	route string
	ids   []string
	write bool
	yes   bool
}

func newAPILearn(a *app) *cobra.Command {
	var o learnOptions
	c := command("learn [FILE...]", `tffiscal api learn request.txt --write
		tffiscal api learn status.txt --route nfe.status --id pedido-1 --write
		tffiscal api learn session.har`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)) }, exitNo)
	c.Flags().BoolVar(&o.write, "write", false, "")
	c.Flags().Var(checked[string]{&o.route, "NAME", parseRouteName}, "route", "")
	complete(c, "route", learn.Learnable)
	c.Flags().Var(list(&o.ids, "ID"), "id", "")
	yesFlag(c, &o.yes)
	o.bind(c)
	return c
}

func parseRouteName(name string) (string, error) {
	if !slices.Contains(learn.Learnable(), name) {
		return "", fault.Usage.New(msg.UsageRuleChoice(learn.Learnable()))
	}
	return name, nil
}

func (o *learnOptions) run(ctx context.Context, a *app, files []string) error {
	study, err := o.study(ctx, a)
	if err != nil {
		return err
	}
	var requests []learn.Request
	for call, err := range o.calls(ctx, a, files) {
		if err != nil {
			return err // a recipe must hold for every request
		}
		requests = append(requests, call.Request)
	}
	if len(requests) == 0 {
		return fault.NoInput.New(msg.LearnNoRequests())
	}
	lesson, err := unlessInterrupted(ctx, func() (learn.Lesson, error) { return study.Of(requests), nil })
	if err != nil {
		return err
	}
	if lesson.Refused > 0 && lesson.Problem != learn.AllRefused {
		a.out.Warn(msg.LearnRefused(lesson.Refused))
	}
	learnt := setupview.Learnt{Lesson: lesson, Requests: len(requests), Skipped: o.skipped}
	if o.write && lesson.OK {
		for _, route := range lesson.Risky() {
			if err := a.confirm(ctx, o.yes, msg.LearnRiskyQuestion(route.Name, route.Spec)); err != nil {
				return fault.From(err).WithHint(msg.LearnRisky(route.Name, route.Spec))
			}
		}
		learnt.Written, err = a.saveLearnt(lesson.Recipe, lesson.Certain())
	}
	if err != nil {
		failure := fault.From(err)
		failure.AddHint(msg.LearnWithoutWrite())
		return failure
	}
	a.conclude(exitOfTruth(lesson.OK))
	a.setupView.Learnt(learnt)
	return nil
}

func (o *learnOptions) study(ctx context.Context, a *app) (learn.Study, error) {
	if err := o.checkIDs(a); err != nil {
		return learn.Study{}, err
	}
	account, err := o.learner(ctx, a)
	if err != nil {
		return learn.Study{}, err
	}
	account.Empresa, err = a.value(config.Empresa, o.empresa)
	if err != nil {
		return learn.Study{}, err
	}
	baseURL, err := a.value(config.BaseURL, o.baseURL)
	if err != nil {
		return learn.Study{}, err
	}
	base, err := url.Parse(baseURL)
	if err != nil {
		return learn.Study{}, api.ErrBaseURL
	}
	account.BasePath = base.EscapedPath()
	file := a.config.File
	return learn.Study{Account: account, Recipe: file.Recipe, Routes: file.Routes, Route: o.route, Values: o.ids}, nil
}

func (o *learnOptions) checkIDs(a *app) error {
	if o.route == "" {
		return nil
	}
	route, _ := api.DefaultRoutes().Lookup(o.route)
	parameters := learn.Parameters(route)
	if len(o.ids) == 0 && slices.Contains(parameters, "id") {
		return fault.Usage.New(msg.LearnNeedsID(o.route))
	}
	if len(o.ids) > len(parameters) {
		return a.misuse(msg.LearnExtraID(o.route))
	}
	return nil
}

// saveLearnt writes a recipe and routes in one edit, and returns the config file's path.
func (a *app) saveLearnt(recipe sign.Recipe, routes []learn.Proposal) (string, error) {
	settings, err := a.editableSettings()
	if err != nil {
		return "", err
	}
	file := settings.File
	err = file.Edit(func() error {
		if err := file.SetRecipe(recipe); err != nil {
			return err
		}
		for _, route := range routes {
			if err := file.Set("", config.RouteKey(route.Name), route.Spec); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return file.Path, nil
}
