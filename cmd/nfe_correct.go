package cmd

import (
	"context"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type correctOptions struct {
	documentOptions
	letter document.Letter
	data   string
}

func newCorrect(shared documentOptions) *cobra.Command {
	o := correctOptions{documentOptions: shared}
	c := o.command("correct ID [FILE]", `tffiscal nfe correct pedido-42 --text 'Onde se lê Rua A, leia-se Rua B'
		tffiscal nfe correct pedido-42 carta.txt --sequence 2`, o.run, exitNo, exitPending)
	textFlag(c, &o.letter.Text, "text", "TEXT")
	countFlag(c, &o.letter.Sequence, "sequence", 1)
	textFlag(c, &o.letter.ID, "id", "ID")
	choiceFlag(c, &o.letter.Environment, "environment", payload.Homologacao, payload.Producao)
	dataFlag(c, &o.data)
	exclusive(c, "data", "text", "sequence", "id", "environment")
	o.bind(c)
	return c
}

func (o *correctOptions) run(ctx context.Context, args []string) error {
	if len(args) > 1 && o.data+o.letter.Text != "" {
		return o.app.misuse(msg.UsageExclusive("FILE", "--text/--data"))
	}
	body, err := o.app.readJSON(ctx, o.data)
	if err == nil && body == nil {
		err = o.readLetter(ctx, args[1:])
	}
	if err != nil {
		return err
	}
	invoice, err := o.one(ctx, args[0])
	if err != nil {
		return err
	}
	if o.dryRun {
		return o.preview(ctx, invoice, body)
	}

	if body == nil {
		body, err = o.letter.Compose(ctx, invoice)
		if err != nil {
			return err
		}
	}
	outcome, err := document.Correct(ctx, invoice, body)
	if err != nil {
		return err
	}
	o.app.conclude(exitOfAnswer(outcome.Answer))
	o.app.remoteView.Correction(invoice, outcome)
	return nil
}

func (o *correctOptions) preview(ctx context.Context, invoice platform.Ref, body []byte) error {
	if body != nil {
		return o.app.preview(ctx, invoice.Correct(body))
	}
	return o.app.preview(ctx, invoice.Status(), invoice.Correct(o.letter.Sketch(invoice)))
}

func (o *correctOptions) readLetter(ctx context.Context, files []string) error {
	if name := orStdin(files)[0]; o.letter.Text == "" {
		data, err := o.app.read(ctx, name, input.MaxLine)
		if err != nil {
			return err
		}
		o.letter.Text = strings.TrimSpace(string(input.Decode(data)))
		if !utf8.ValidString(o.letter.Text) {
			return fault.BadInput.New(msg.InputNotUTF8(input.Name(name)))
		}
	}
	// macOS may hand over an accent as a letter and a mark, which SEFAZ's alphabet lacks.
	o.letter.Text = norm.NFC.String(o.letter.Text)
	return o.letter.Check()
}
