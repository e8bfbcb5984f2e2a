// Package cmd is the command line. Each command binds its flags, calls the
// packages that do the work, and hands the result to the view. Its words are in
// the catalogue, under help.<command>.
package cmd

import (
	"cmp"
	"context"
	"errors"
	"syscall"

	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/internal/ui/setupview"
	"github.com/tffiscal-cli/tffiscal/internal/ui/webhookview"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/locale"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// An app is one run of the tool.
type app struct {
	system
	args []string
	invocation

	lang, profile string
	output        ui.Options

	words *locale.Catalog
	out   *ui.Printer

	payloadView payloadview.Printer
	fiscalView  fiscalview.Printer
	webhookView webhookview.Printer
	remoteView  remoteview.Printer
	setupView   setupview.Printer

	config       *config.Settings // nil if the file is broken
	configErr    error
	configNeeded bool
	stdinTaken   bool
	guard        input.Guard
	exit         exitCode
}

func run(ctx context.Context, sys system, args []string) exitCode {
	a := &app{system: sys, args: args}
	root := newRoot(a)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetOut(sys.stdout)
	root.SetErr(sys.stderr)
	return a.finish(root.ExecuteContext(ctx))
}

// start settles the language and the printer, once the flags have been read.
func (a *app) start() error {
	if a.out != nil {
		return nil
	}
	if a.config, a.configErr = config.Open(a.env, a.profile); a.configErr == nil {
		a.configErr = a.config.RequireProfile()
	}
	language, err := a.language()
	a.words = locale.New(language)
	if a.config != nil && a.config.Chosen() != "" {
		a.words.Amend = keepingProfile(a.config.Chosen(), a.config.NeedsVariable())
	}
	a.out = ui.New(a.stdout, a.stderr, a.words, a.output)
	a.payloadView = payloadview.Printer{Printer: a.out}
	a.fiscalView = fiscalview.Printer{Printer: a.out}
	a.webhookView = webhookview.Printer{Printer: a.out}
	a.remoteView = remoteview.Printer{Printer: a.out}
	a.setupView = setupview.Printer{Printer: a.out}
	return err
}

// language falls back on the system's, even with an error, so that the error can be read.
func (a *app) language() (locale.Language, error) {
	chosen := cmp.Or(a.lang, a.env.Get(config.Lang.Variable()))
	if a.config != nil {
		chosen, _, _ = a.config.Value(config.Lang, a.lang)
	}
	if language, known := locale.Match(chosen); known {
		return language, nil
	}
	language, _ := locale.Match(cmp.Or(a.env.Get("LC_ALL"), a.env.Get("LC_MESSAGES"), a.env.Get("LANG")))
	if chosen != "" {
		return language, config.UnknownLanguage(fault.Usage, chosen)
	}
	return language, nil
}

// finish reports what ended the run, and returns its exit code.
func (a *app) finish(err error) exitCode {
	_ = a.start() // it has not run if the command line could not be read, and that error goes first
	if a.configErr != nil && !a.configNeeded {
		a.out.Warn(fault.From(a.configErr).Message)
	}
	if err != nil && a.out.Err() == nil {
		a.out.Error(a.account(err))
	}
	if err := a.out.Close(); err != nil {
		// Whoever closed the pipe has read all that they wanted.
		if failure := a.account(fault.Unwritable.New(msg.ErrorOutput(err))); !errors.Is(err, syscall.EPIPE) {
			a.out.Error(failure)
		}
	}
	return a.exit
}

// fail reports one input's failure. It returns nil if the run may go on to the
// next input, and otherwise the error that ends it.
func (a *app) fail(subject ui.Subject, err error) error {
	code := fault.From(err).Code
	if code == fault.Interrupted || code == fault.Unauthorized || a.guard.Err() != nil {
		return err
	}
	a.out.Failure(subject, a.account(err))
	return a.out.Err()
}

// account counts an error toward the exit code, and returns it as the user sees it.
func (a *app) account(err error) *fault.Error {
	described := fault.From(err)
	a.conclude(exitOfFault(described.Code))
	return described
}
