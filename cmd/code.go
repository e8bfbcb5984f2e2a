package cmd

import (
	"context"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fiscal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/ui/payloadview"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

type codeOptions struct {
	app      *app
	document payload.Document
	search   string
}

func newCode(a *app) *cobra.Command {
	o := &codeOptions{app: a}
	c := command("code [CODE|MESSAGE...]", `tffiscal code 10009003
		tffiscal code 539 --document cte
		tffiscal code "Rejeição 778: NCM [nItem:2]"
		tffiscal code --search "NCM inexistente"
		tffiscal code --lang pt`, o.run, exitNo)
	choiceFlag(c, &o.document, "document", doctype.Documents()...)
	textFlag(c, &o.search, "search", "WORDS")
	a.reportFlags(c, payloadview.CodeRows)
	completeArguments(c, o.completions)
	return c
}

func (o *codeOptions) run(_ context.Context, args []string) error {
	switch {
	case o.search != "":
		found, err := codes.Search(strings.Join(append([]string{o.search}, args...), " "), o.document)
		o.app.payloadView.Codes(found)
		return err
	case len(args) == 0:
		o.app.payloadView.Codes(codes.All(o.document))
		return nil
	}
	meanings, err := codes.Explain(args, o.document)
	for _, meaning := range meanings {
		o.app.payloadView.Code(meaning)
	}
	return err
}

func (o *codeOptions) completions() []string {
	var all []string
	for _, known := range codes.All(o.document) {
		all = append(all, cobra.CompletionWithDesc(known.Code, o.app.words.Text(known.Meaning)))
	}
	return all
}
