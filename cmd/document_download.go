package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/download"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

type downloadOptions struct {
	documentOptions
	list                  listOptions
	order                 download.Order
	pdf, xml, corrections bool
}

func newDownload(shared documentOptions) *cobra.Command {
	o := downloadOptions{documentOptions: shared, order: download.Order{Folder: "."}}
	c := o.command("download [ID...]", `tffiscal nfe download pedido-42
		tffiscal nfe download pedido-42 --xml --dir archive/2026-12
		tffiscal nfe download --file pedidos.csv --dir archive/2026-12 --skip-existing
		tffiscal nfe download --file pedidos.csv --name '{empresa}/{type}/{chave}'`, o.run, exitNo, exitPending)
	o.list.bindDocuments(c)
	c.Flags().BoolVar(&o.pdf, "pdf", false, "")
	c.Flags().BoolVar(&o.xml, "xml", false, "")
	c.Flags().BoolVar(&o.corrections, "corrections", false, "")
	textFlag(c, &o.order.Folder, "dir", "FOLDER")
	_ = c.MarkFlagDirname("dir")
	c.Flags().Var(checked[download.Template]{&o.order.Name, "TEMPLATE", download.ParseTemplate}, "name", "")
	c.Flags().BoolVar(&o.order.SkipExisting, "skip-existing", false, "")
	c.Flags().BoolVar(&o.order.Force, "force", false, "")
	o.bind(c)
	o.app.reportFlags(c, remoteview.DownloadRows)
	return c
}

func (o *downloadOptions) run(ctx context.Context, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	o.alone = o.list.isOne(args)
	o.order.Formats = o.formats()
	s, err := o.service(ctx, false)
	if err != nil {
		return err
	}
	roster, err := o.enlist(ctx, s, &o.list, args)
	if err != nil {
		return err
	}
	run := download.NewRun(o.order, roster.Companies)
	if !o.dryRun {
		if err := run.Prepare(o.Document, roster.Companies); err != nil {
			return err
		}
	}

	totals := remoteview.DownloadTotals()
	return batchRun[download.Task, download.Result]{
		job:       run.Job(),
		inputs:    download.Tasks(roster.Refs),
		lookAhead: listAhead,
		subject:   func(t download.Task) ui.Subject { return o.subject(t.Ref) },
		call:      func(t download.Task) previewer { return t.Status() },
		show: func(t download.Task, result download.Result) error {
			totals.AddDownload(result)
			return o.show(t.Ref, result)
		},
		partial: func(result download.Result) bool { return len(result.Files) > 0 },
		totals:  totals,
		none:    msg.DocumentNoIDs(),
		dryRun:  o.dryRun,
		alone:   o.alone,
	}.run(ctx, o.app)
}

func (o *downloadOptions) show(ref platform.Ref, result download.Result) error {
	o.app.conclude(exitOfAnswer(result.Answer()))
	if len(result.Files) == 0 {
		o.answer(ref, document.Outcome{Status: result.Status, Answer: result.Answer()})
		if o.alone {
			o.app.out.Note(msg.DocumentNothingSaved())
		}
	}
	for _, file := range result.Files {
		switch {
		case file.Err == nil:
			o.app.remoteView.Downloaded(o.form(), result, file)
		case fault.From(file.Err).Code == fault.Interrupted:
			return file.Err
		default:
			o.app.out.Failure(o.subject(ref), o.app.account(file.Err))
		}
	}
	return nil
}

func (o *downloadOptions) formats() []download.Format {
	var formats []download.Format
	if o.pdf || !o.xml {
		formats = append(formats, download.PDF)
	}
	if o.xml || !o.pdf {
		formats = append(formats, download.XML)
	}
	if o.corrections {
		formats = append(formats, download.Correction)
	}
	return formats
}
