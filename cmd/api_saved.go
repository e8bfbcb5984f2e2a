package cmd

import (
	"context"
	"iter"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/learn"
)

// savedCallOptions are what "api verify" and "api learn" share: whose saved calls these are.
type savedCallOptions struct {
	account
	skipped int
}

func (o *savedCallOptions) learner(ctx context.Context, a *app) (learn.Account, error) {
	secret, err := a.requireSecret(ctx, config.AppSecret, o.secretFile)
	if err != nil {
		return learn.Account{}, err
	}
	token, err := a.secret(ctx, config.APIToken, "")
	if err != nil {
		return learn.Account{}, err
	}
	return learn.Account{Secret: secret.Secret, Token: token.Secret}, nil
}

// calls yields the calls to the API in some files, and counts what it passes over.
func (o *savedCallOptions) calls(ctx context.Context, a *app, names []string) iter.Seq2[learn.Saved, error] {
	return func(yield func(learn.Saved, error) bool) {
		walk := a.walk()
		reader := learn.Reader{Recipe: a.config.File.Recipe, Warn: a.out.Warn}
		for file, err := range walk.Files(ctx, names...) {
			var data []byte
			if err == nil {
				data, err = file.ReadAll(input.MaxFile)
			}
			if err != nil {
				if !yield(learn.Saved{File: file.Name}, err) {
					return
				}
				continue
			}
			for call, err := range reader.Calls(file.Name, data) {
				if !yield(call, err) {
					return
				}
			}
		}
		o.skipped = walk.Skipped + reader.Skipped
		if o.skipped > 0 {
			a.out.Warn(msg.LearnSkipped(o.skipped))
		}
	}
}
