package cmd

import (
	"context"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

func (o *doctorOptions) findSignature(ctx context.Context, a *app) error {
	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return err
	}
	recipes := learn.Likeliest(a.config.File.Recipe)
	if o.dryRun {
		return previewEchoes(ctx, a, client, recipes)
	}
	if err := a.confirm(ctx, o.yes, msg.DoctorFindQuestion(len(recipes), client.Environment())); err != nil {
		return err
	}
	trial, err := client.TryRecipes(ctx, recipes, func(number int) {
		a.out.Progress(msg.DoctorFindProgress(number, len(recipes)))
	})
	if err != nil {
		if trial.Tried > 1 && ctx.Err() == nil {
			a.out.Note(msg.DoctorFindStopped(trial.Tried))
		}
		return err
	}

	found := trial.Recipe != (sign.Recipe{})
	shown := setupview.Trial{Trial: trial, Learn: client.LearnCommand("")}
	if found {
		shown.Notes = learn.UnprovenByEcho()
	}
	if found && o.write {
		shown.Written, err = a.saveLearnt(trial.Recipe, nil)
	}
	shown.Unsaved = err != nil // the recipe is still shown: it cost calls to find
	a.conclude(exitOfTruth(found))
	a.setupView.Trial(shown)
	return err
}

func previewEchoes(ctx context.Context, a *app, client *platform.Client, recipes []sign.Recipe) error {
	for _, recipe := range recipes {
		echo, err := client.EchoSignedBy(recipe)
		if err != nil {
			return err
		}
		if err := a.preview(ctx, echo); err != nil {
			return err
		}
	}
	return nil
}

func (o *doctorOptions) surveyRoutes(ctx context.Context, a *app) error {
	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return err
	}
	if o.dryRun {
		var probes []previewer
		for _, probe := range client.Probes() {
			probes = append(probes, probe)
		}
		return a.preview(ctx, probes...)
	}
	soundings, err := client.Survey(ctx)
	if err != nil {
		return err
	}
	missing, unclear := platform.SumUp(soundings)
	a.conclude(exitOfTruth(!missing))
	if unclear != nil {
		a.conclude(exitOfFault(unclear.Code))
	}
	a.setupView.Survey(soundings, client.LearnCommand)
	return nil
}
