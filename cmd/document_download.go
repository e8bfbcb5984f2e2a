package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
)

type downloadOptions struct {
	documentOptions
	pdf, xml bool
	folder   string
}

func newDownload(shared documentOptions) *cobra.Command {
	o := downloadOptions{documentOptions: shared, folder: "."}
	c := o.command("download ID", `tffiscal nfe download pedido-42
		tffiscal nfe download pedido-42 --xml --dir archive/2026-12`,
		func(ctx context.Context, args []string) error { return o.run(ctx, args[0]) }, exitNo, exitPending)
	c.Flags().BoolVar(&o.pdf, "pdf", false, "")
	c.Flags().BoolVar(&o.xml, "xml", false, "")
	textFlag(c, &o.folder, "dir", "FOLDER")
	_ = c.MarkFlagDirname("dir")
	o.bind(c)
	return c
}

func (o *downloadOptions) run(ctx context.Context, id string) error {
	s, c, err := o.service(ctx, "status")
	if err != nil {
		return err
	}
	status, err := s.Status(ctx, id)
	if err != nil {
		return err
	}
	if status.PDF+status.XML == "" && !status.Status.Authorized() {
		o.answer(status, document.Authorized)
		o.app.out.Note(msg.DocumentNothingSaved())
		return nil
	}
	for _, format := range o.formats() {
		var file document.File
		if format.Link(status) == "" {
			err = fault.Invalid.New(msg.DocumentNoLink(strings.ToUpper(string(format)), string(status.Status)))
		} else if file, err = s.Download(ctx, c, id, status, format, o.folder); err == nil {
			o.app.out.Downloaded(o.Document, id, file)
			continue
		}
		if err := o.app.fail(view.Subject{ID: id}, err); err != nil {
			return err
		}
	}
	return nil
}

func (o *downloadOptions) formats() []document.Format {
	switch {
	case o.pdf == o.xml:
		return []document.Format{document.PDF, document.XML}
	case o.pdf:
		return []document.Format{document.PDF}
	}
	return []document.Format{document.XML}
}
