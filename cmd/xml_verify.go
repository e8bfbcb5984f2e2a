package cmd

import (
	"cmp"
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/cert"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

type xmlOptions struct {
	fiscalxml.Verifier
	authorities   []string
	recovered     string
	signatureOnly bool
	summary       bool
	listSkipped   bool
}

func newXMLVerify(a *app) *cobra.Command {
	var o xmlOptions
	var c *cobra.Command
	c = command("verify [FILE...]", `tffiscal xml verify nota.xml
		tffiscal xml verify --recipient 11.444.777/0001-61 --summary notas/ dezembro.zip
		tffiscal xml verify --signature-only --recovered original.xml indentada.xml
		tffiscal xml verify notas/ --xlsx notas.xlsx`,
		func(ctx context.Context, args []string) error {
			o.NeedChain, o.NeedProtocol = !o.signatureOnly, !o.signatureOnly
			o.Production = o.Production && (!o.signatureOnly || c.Flags().Changed("production"))
			return o.run(ctx, a, orStdin(args))
		}, exitNo)
	c.Flags().Var(list(&o.authorities, "PATH"), "ca", "")
	_ = c.MarkFlagFilename("ca", "crt", "cer", "pem", "der", "zip")
	c.Flags().Var(listOf(&o.Recipients, "CNPJ", parseTaxID), "recipient", "")
	c.Flags().BoolVar(&o.Production, "production", true, "")
	c.Flags().BoolVar(&o.signatureOnly, "signature-only", false, "")
	fileFlag(c, &o.recovered, "recovered", "xml")
	c.Flags().BoolVar(&o.summary, "summary", false, "")
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	a.reportFlags(c, o.columns)
	completeFiles(c, "xml", "zip", "gz", "tgz", "tar", "eml")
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
	files := a.walkArchives(o.listSkipped, ".xml", fiscalxml.NoteExtension)
	run, err := o.Run(ctx, files.Files(ctx, names...), countFiles(a))
	if err := cmp.Or(err, a.guard.Err()); err != nil {
		return err
	}
	a.noteSkipped(o.listSkipped, run, files)
	if len(run.Files) == 0 {
		return run.Totals.Nothing()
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
	if err := a.guard.WillWrite(o.recovered); err != nil {
		return err
	}
	o.Recover = o.recovered != ""
	switch {
	case len(o.authorities) > 0:
		files := a.walkArchives(false, cert.AuthorityExtensions()...)
		o.Authorities, err = cert.ReadAuthorities(files.Files(ctx, o.authorities...))
	case o.NeedChain:
		o.Authorities, err = a.lists().Authorities()
	}
	return err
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
	lone := t.IsLone() && !o.summary
	for _, file := range run.Files {
		for i := range file.Results {
			switch {
			case lone:
				a.fiscalView.XMLCard(&file.Results[i], o.Verifier)
			case !o.summary:
				a.fiscalView.XMLLine(&file.Results[i], o.Verifier)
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
		a.fiscalView.XMLTotals(t, o.summary, o.Verifier)
	}
	a.fiscalView.XMLAsides(t, o.Verifier)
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
