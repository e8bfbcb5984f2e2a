package cmd

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/fiscalxml"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
)

func newShow(a *app) *cobra.Command {
	c := command("show [FILE...]", `tffiscal show payload.json
		tffiscal show --lang pt < error.json
		tffiscal show --field chave events.jsonl
		tffiscal show --field totals.total nota.xml`,
		func(ctx context.Context, args []string) error {
			for _, name := range expanded(orStdin(args)) {
				err := a.show(ctx, name)
				if err != nil {
					err = a.fail(ui.Subject{File: name}, err)
				}
				if err != nil || a.out.Err() != nil {
					return err
				}
			}
			return nil
		})
	a.reportFlags(c, fiscalview.ShowRows)
	completeFiles(c, "json", "jsonl", "xml")
	return c
}

func (a *app) show(ctx context.Context, name string) error {
	r, done, err := a.open(ctx, name)
	if err != nil {
		return err
	}
	defer done()
	r, isXML := fiscalxml.Sniff(r)
	if isXML {
		return a.showXML(r, name)
	}
	return a.showPayloads(ctx, r, name)
}

func (a *app) showPayloads(ctx context.Context, r io.Reader, name string) error {
	empty := true
	for value, err := range input.Payloads(r, name) {
		if err != nil {
			return err
		}
		a.payloadView.Payload(value)
		if a.out.Err() != nil || ctx.Err() != nil {
			return ctx.Err()
		}
		empty = false
	}
	if empty {
		return fault.NoInput.New(msg.InputEmpty(input.Name(name)))
	}
	return nil
}

func (a *app) showXML(r io.Reader, name string) error {
	data, err := input.ReadAll(r, name, input.MaxFile)
	if err != nil {
		return err
	}
	contents, err := fiscalxml.Read(name, data)
	for _, content := range contents {
		a.fiscalView.XMLContent(content)
	}
	return err
}
