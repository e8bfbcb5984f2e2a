package cmd

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/inbox"
)

type exportOptions struct {
	inbox.Export
	output string
}

func newInboxExport(a *app) *cobra.Command {
	var o exportOptions
	c := a.inboxCommand("export", `tffiscal inbox export --since 2026-12-01 --output events.har
		tffiscal inbox export --state refused | tffiscal webhook verify --capture`, a.readInbox,
		func(ctx context.Context, store *inbox.Store, _ []string) error { return o.run(ctx, a, store) })
	c.Flags().VarP(text(&o.output, "FILE"), "output", "o", "")
	a.filterFlags(c, &o.Filter, 0)
	return c
}

func (o *exportOptions) run(ctx context.Context, a *app, store *inbox.Store) error {
	o.Version, _ = a.build()
	o.Readable = int64(input.MaxFile)
	done, err := o.write(ctx, a, store)
	if err != nil {
		return err
	}
	a.out.Note(msg.InboxExported(done.Count))
	var cuts []string
	for _, at := range done.Cuts {
		cuts = append(cuts, at.Format(time.RFC3339Nano))
	}
	if len(cuts) > 0 {
		a.out.Warn(msg.InboxExportTooLarge(int(o.Readable>>20), cuts))
	}
	return nil
}

func (o *exportOptions) write(ctx context.Context, a *app, store *inbox.Store) (inbox.Exported, error) {
	if o.output == "" || o.output == input.Stdin {
		a.out.Batch()
		return o.To(ctx, store, a.out.RawWriter())
	}
	return o.ToFile(ctx, store, o.output)
}
