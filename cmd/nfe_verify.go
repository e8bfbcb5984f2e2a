package cmd

import (
	"context"
	"os"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

type inquiryOptions struct {
	documentOptions
	document.Inquiry
}

func newInvoiceVerify(shared documentOptions) *cobra.Command {
	o := inquiryOptions{documentOptions: shared}
	c := o.command("verify [FILE|KEY...]", `tffiscal nfe verify nota.xml --wait
		tffiscal nfe verify 35241204893402000113650010000117691017244265
		tffiscal nfe verify nota.xml --force`, o.run, exitNo, exitPending)
	c.Flags().BoolVar(&o.Force, "force", false, "")
	c.Flags().BoolVar(&o.Wait, "wait", false, "")
	o.bindWaiting(c)
	noteGiven(c, &o.Wait, "wait-timeout")
	completeFiles(c, "xml")
	return c
}

func (o *inquiryOptions) run(ctx context.Context, args []string) error {
	if args = orStdin(joinGroups(args)); len(args) > 1 {
		return o.app.misuse(msg.DocumentOneInvoice())
	}
	if err := o.read(ctx, args[0]); err != nil {
		return err
	}
	switch key := chave.Check([]byte(o.Chave), 0).Key.Fields(); {
	case key.Model != "55" && key.Model != "65":
		return fault.BadInput.New(msg.DocumentNotAnInvoice(key.Document))
	case o.Force && o.XML == nil:
		return fault.Usage.New(msg.DocumentForceNeedsXML())
	}
	s, _, err := o.service(ctx, "verify_key")
	if err != nil {
		return err
	}
	verdict, err := s.Verify(ctx, o.Inquiry)
	if err == nil {
		o.answer(verdict, document.Validated)
	}
	return err
}

// read takes what is mostly digits, and is no file's name, for a key.
func (o *inquiryOptions) read(ctx context.Context, arg string) (err error) {
	report := chave.Check([]byte(arg), 0)
	if _, err := os.Stat(arg); err != nil && keyscan.IsTyped(arg) {
		if o.Chave = report.Key.String(); !report.Valid() {
			return keyscan.Invalid(report)
		}
		return nil
	}
	if o.XML, err = o.app.read(ctx, arg, input.MaxBody); err == nil {
		o.Chave, err = keyscan.OwnKey(ctx, arg, o.XML)
	}
	return err
}
