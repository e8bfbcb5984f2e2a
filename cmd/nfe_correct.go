package cmd

import (
	"cmp"
	"context"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"
	"golang.org/x/text/unicode/norm"

	"github.com/tffiscal-cli/tffiscal/internal/document"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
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
		tffiscal nfe correct pedido-42 carta.txt --sequence 2`, o.run, exitNo)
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
	o.letter.Invoice = args[0]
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
	s, _, err := o.service(ctx, "correct")
	if err != nil {
		return err
	}
	if body == nil {
		environment, err := s.Environment(ctx, o.letter)
		if o.app.showDryRun(err) {
			environment, err = cmp.Or(o.letter.Environment, "{ambienteEmissao}"), nil
		}
		if err != nil {
			return err
		}
		o.letter.Environment = environment
		body = o.letter.Body()
	}
	response, err := s.Correct(ctx, o.letter.Invoice, body)
	if err == nil {
		o.app.out.Done(view.Done{
			Kind: "correction", Title: msg.CorrectDone(o.letter.Invoice), Document: o.Document, ID: o.letter.Invoice, Reply: response.Body,
		})
	}
	return err
}

func (o *correctOptions) readLetter(ctx context.Context, files []string) error {
	if name := orStdin(files)[0]; o.letter.Text == "" {
		data, err := o.app.read(ctx, name, input.MaxLine)
		if err != nil {
			return err
		}
		if o.letter.Text = strings.TrimSpace(string(input.Decode(data))); !utf8.ValidString(o.letter.Text) {
			return fault.BadInput.New(msg.InputNotUTF8(input.Name(name)))
		}
	}
	// macOS may hand over an accent as a letter and a mark, which SEFAZ's alphabet lacks.
	o.letter.Text = norm.NFC.String(o.letter.Text)
	return o.letter.Check()
}
