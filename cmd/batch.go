package cmd

import (
	"cmp"
	"context"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

// A batchRun takes a command's inputs through a job, and prints what became of each.
type batchRun[In, Out any] struct {
	job       batch.Job[In, Out]
	inputs    iter.Seq2[In, error]
	lookAhead int // how many inputs may be read early, to tell the time left

	subject func(In) ui.Subject // names an input that failed
	call    func(In) previewer  // what --dry-run shows
	show    func(In, Out) error
	partial func(Out) bool // reports a value that is worth showing despite an error; may be nil
	totals  *remoteview.Totals
	none    msg.Message // the error if there is no input at all

	dryRun bool
	alone  bool // there is one input, so its failure ends the run, and there are no totals
	writes bool // nothing may end the run before each input has its line: something was done to it
}

func (r batchRun[In, Out]) run(ctx context.Context, a *app) error {
	take := r.sendAll
	if r.dryRun {
		take = r.previewAll
	}
	if err := cmp.Or(take(ctx, a), ctx.Err()); err != nil {
		return err
	}
	if r.totals.Inputs == 0 {
		return fault.NoInput.New(r.none)
	}
	if !r.alone && !r.dryRun {
		a.remoteView.Totals(r.totals, a.exit == exitYes)
	}
	if !r.totals.Remaining.IsZero() {
		a.out.Warn(r.totals.Remaining)
	}
	return nil
}

func (r batchRun[In, Out]) sendAll(ctx context.Context, a *app) error {
	inputs, progress := batch.Track(ctx, r.inputs, r.lookAhead, a.now())
	for result := range r.job.Run(ctx, inputs) {
		r.totals.Inputs++
		err := result.Err
		if err == nil || r.partial != nil && r.partial(result.Value) {
			err = r.show(result.Input, result.Value)
		}
		if err != nil {
			err = r.fail(a, result.Input, err)
		}
		if err != nil || a.out.Err() != nil {
			return err
		}
		if !r.alone {
			a.out.Progress(progress.Advance(a.now()))
		}
	}
	return nil
}

func (r batchRun[In, Out]) fail(a *app, input In, err error) error {
	r.totals.AddFailure(fault.From(err).Code)
	switch {
	case r.alone:
		return err
	case r.writes:
		a.out.Failure(r.subject(input), a.account(err))
		return nil
	}
	return a.fail(r.subject(input), err)
}

func (r batchRun[In, Out]) previewAll(ctx context.Context, a *app) error {
	for input, err := range r.inputs {
		r.totals.Inputs++
		if err == nil {
			err = a.preview(ctx, r.call(input))
		}
		if err != nil {
			err = r.fail(a, input, err)
		}
		if err != nil || ctx.Err() != nil || a.out.Err() != nil {
			return err
		}
	}
	return nil
}

func byID(id string) ui.Subject { return ui.Subject{ID: id} }
