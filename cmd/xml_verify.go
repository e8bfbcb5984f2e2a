package cmd

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type xmlOptions struct {
	fiscalxml.Verifier
	authorities []string
	recovered   string
	summary     bool
	listSkipped bool

	readsRecovered bool // the file to be written turned up among the inputs
}

func newXMLVerify(a *app) *cobra.Command {
	var o xmlOptions
	c := command("verify [FILE...]", `tffiscal xml verify nota.xml
		tffiscal xml verify --ca icp-brasil/ --production --summary notas/ dezembro.zip
		tffiscal xml verify --recovered original.xml indentada.xml
		tffiscal xml verify notas/ --xlsx notas.xlsx`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, orStdin(args)) }, exitNo)
	c.Flags().Var(list(&o.authorities, "PATH"), "ca", "")
	_ = c.MarkFlagFilename("ca", "crt", "cer", "pem", "der", "zip")
	c.Flags().BoolVar(&o.Production, "production", false, "")
	fileFlag(c, &o.recovered, "recovered", "xml")
	c.Flags().BoolVar(&o.summary, "summary", false, "")
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	a.reportFlags(c, o.columns)
	completeFiles(c, "xml", "zip")
	return c
}

func (o *xmlOptions) columns() ui.Columns {
	if o.summary {
		return fiscalview.XMLTotalRows()
	}
	return fiscalview.XMLRows()
}

func (o *xmlOptions) run(ctx context.Context, a *app, names []string) error {
	if err := o.prepare(ctx, a); err != nil {
		return err
	}
	files := o.walk(a, ".xml")
	if o.listSkipped {
		files.OnSkip = func(name string, _ input.SkipReason) { a.out.Warn(msg.XMLSkipped(input.Name(name))) }
	}
	run, err := o.Run(ctx, files.Files(ctx, names...), countFiles(a))
	if err != nil {
		return err
	}
	if o.readsRecovered {
		return fault.Usage.New(msg.UsageOverwritesInput(o.recovered))
	}
	if o.listSkipped {
		for _, name := range run.Skipped {
			a.out.Warn(msg.XMLSkipped(input.Name(name)))
		}
	}
	run.Totals.Skipped += files.Skipped
	if len(run.Files) == 0 {
		return fault.NoInput.New(msg.XMLNone(run.Totals.Skipped))
	}
	if err := o.print(a, run); err != nil {
		return err
	}
	a.conclude(exitOfTruth(run.Totals.AllOK()))
	return o.saveRecovered(a, run)
}

func (o *xmlOptions) prepare(ctx context.Context, a *app) (err error) {
	if o.recovered == input.Stdin {
		return fault.Usage.New(msg.VerifyRecoveredToStdout())
	}
	o.Recover = o.recovered != ""
	if len(o.authorities) > 0 {
		files := o.walk(a, ".crt", ".cer", ".pem", ".der").Files(ctx, o.authorities...)
		o.Authorities, err = fiscalxml.ReadAuthorities(files)
	}
	return err
}

// walk also watches for the file of --recovered, which a folder or a redirection may hide.
func (o *xmlOptions) walk(a *app, extensions ...string) *input.Walk {
	w := a.walk(extensions...)
	w.Zips = true
	written, err := os.Stat(o.recovered)
	if err != nil {
		return w
	}
	w.Open = func(ctx context.Context, name string) (io.Reader, func(), error) {
		r, done, err := a.open(ctx, name)
		if file, isFile := r.(*os.File); isFile {
			read, _ := file.Stat()
			o.readsRecovered = o.readsRecovered || os.SameFile(read, written)
		}
		return r, done, err
	}
	return w
}

// countFiles shows how many are done, a few times a second.
func countFiles(a *app) func() {
	const pause = 200 * time.Millisecond
	done, next := 0, a.now().Add(pause)
	return func() {
		done++
		if now := a.now(); now.After(next) {
			next = now.Add(pause)
			a.out.Progress(msg.XMLProgress(done))
		}
	}
}

func (o *xmlOptions) print(a *app, run *fiscalxml.Run) error {
	a.out.Batch()
	t := run.Totals
	lone := t.Documents == 1 && t.Skipped+t.Unreadable == 0 && !o.summary
	for _, file := range run.Files {
		for i := range file.Results {
			switch {
			case lone:
				a.fiscalView.XMLCard(&file.Results[i], o.Recover)
			case !o.summary:
				a.fiscalView.XMLLine(&file.Results[i])
			}
		}
		if file.Err == nil {
			continue
		}
		if err := a.fail(ui.Subject{File: file.Name}, file.Err); err != nil {
			return err
		}
	}
	if !lone && t.Documents > 0 {
		a.fiscalView.XMLTotals(t, o.summary, o.Authorities != nil)
	}
	return a.out.Err()
}

func (o *xmlOptions) saveRecovered(a *app, run *fiscalxml.Run) error {
	if !o.Recover {
		return nil
	}
	xml, count := run.Recovered()
	if count == 0 {
		a.out.Warn(msg.XMLNotRecovered(o.recovered))
		return nil
	}
	if err := save(o.recovered, xml); err != nil {
		return err
	}
	a.out.Note(msg.XMLRecovered(o.recovered, count))
	return nil
}
