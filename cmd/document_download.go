package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

type downloadOptions struct {
	documentOptions
	list                  listOptions
	order                 document.Order
	pdf, xml, corrections bool
}

func newDownload(shared documentOptions) *cobra.Command {
	o := downloadOptions{documentOptions: shared, order: document.Order{Folder: "."}}
	c := o.command("download [ID...]", `tffiscal nfe download pedido-42
		tffiscal nfe download pedido-42 --xml --dir archive/2026-12
		tffiscal nfe download --file pedidos.csv --dir archive/2026-12 --skip-existing`, o.run, exitNo, exitPending)
	o.list.bind(c, doctype.IDColumns())
	c.Flags().BoolVar(&o.pdf, "pdf", false, "")
	c.Flags().BoolVar(&o.xml, "xml", false, "")
	c.Flags().BoolVar(&o.corrections, "corrections", false, "")
	textFlag(c, &o.order.Folder, "dir", "FOLDER")
	_ = c.MarkFlagDirname("dir")
	c.Flags().BoolVar(&o.order.SkipExisting, "skip-existing", false, "")
	o.bind(c)
	o.app.reportFlags(c, remoteview.DownloadRows)
	return c
}

func (o *downloadOptions) run(ctx context.Context, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	o.alone = o.list.isOne(args)
	o.order.Formats = o.formats()
	s, err := o.ownService(ctx, false)
	if err != nil {
		return err
	}

	totals := remoteview.DownloadTotals()
	return batchRun[string, document.Download]{
		job:       s.Downloading(o.order),
		inputs:    o.list.values(ctx, o.app, args),
		lookAhead: listAhead,
		subject:   byID,
		call:      func(id string) previewer { return s.Client.Status(o.Type, id) },
		show:      func(id string, d document.Download) error { return o.show(id, d, totals) },
		partial:   func(d document.Download) bool { return len(d.Files) > 0 },
		totals:    totals,
		none:      msg.DocumentNoIDs(),
		dryRun:    o.dryRun,
		alone:     o.alone,
	}.run(ctx, o.app)
}

func (o *downloadOptions) show(id string, d document.Download, totals *remoteview.Totals) error {
	if len(d.Files) == 0 {
		o.answer(document.Outcome{Status: d.Status, Answer: document.Authorized(d.Status)}, "", totals)
		if o.alone {
			o.app.out.Note(msg.DocumentNothingSaved())
		}
	}
	for _, file := range d.Files {
		totals.AddFile(file)
		if file.Err == nil {
			o.app.remoteView.Downloaded(o.Document, id, file)
			continue
		}
		// A link that is refused says nothing of the credentials, or of the other documents.
		code := fault.From(file.Err).Code
		if code == fault.Interrupted || code == fault.Unauthorized && o.alone {
			return file.Err
		}
		o.app.out.Failure(byID(id), o.app.account(file.Err))
	}
	return nil
}

func (o *downloadOptions) formats() []document.Format {
	var formats []document.Format
	if o.pdf || !o.xml {
		formats = append(formats, document.PDF)
	}
	if o.xml || !o.pdf {
		formats = append(formats, document.XML)
	}
	if o.corrections {
		formats = append(formats, document.Correction)
	}
	return formats
}
