package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/lookup"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
)

func newLookup(a *app) *cobra.Command { return group("lookup", newLookupCNPJ(a), newLookupCPF(a)) }

type lookupOptions struct {
	apiOptions
	list listOptions
}

func newLookupCNPJ(a *app) *cobra.Command {
	var o lookupOptions
	c := command("cnpj [CNPJ...]", `tffiscal lookup cnpj 11.222.333/0001-81
		tffiscal lookup cnpj 11222333000181 --field raw.situacao.codigo
		tffiscal lookup cnpj --file clientes.xlsx --csv > situacao.csv`,
		func(ctx context.Context, args []string) error { return o.run(ctx, a, args) }, apiExits(exitNo)...)
	o.list.bind(c, []string{"cnpj", "cnpjs"})
	o.list.column.Digits = lookup.CNPJSize
	o.bind(c)
	a.reportFlags(c, remoteview.LookupRows)
	return c
}

func (o *lookupOptions) run(ctx context.Context, a *app, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	alone := o.list.isOne(args)
	numbers := lookup.CNPJs(o.list.values(ctx, a, args))
	if alone {
		// A wrong number is refused first, since that needs no account.
		if _, err := all(numbers); err != nil {
			return err
		}
	}
	client, err := a.connect(ctx, o.apiOptions)
	if err != nil {
		return err
	}

	totals := remoteview.NewTotals(msg.DocumentSummaryNumbers, msg.DocumentSummaryFound)
	return batchRun[string, platform.Taxpayer]{
		job:       lookup.Companies(client),
		inputs:    numbers,
		lookAhead: listAhead,
		subject:   byID,
		call:      func(cnpj string) previewer { return client.LookUpCNPJ(cnpj) },
		show: func(_ string, found platform.Taxpayer) error {
			totals.Add(msg.DocumentSummaryFound)
			a.remoteView.Taxpayer("CNPJ", found, !alone)
			return nil
		},
		totals: totals,
		none:   msg.DocumentNoNumbers(),
		dryRun: o.dryRun,
		alone:  alone,
	}.run(ctx, a)
}

func newLookupCPF(a *app) *cobra.Command {
	var o apiOptions
	c := command("cpf CPF BIRTH_DATE", `tffiscal lookup cpf 123.456.789-09 31/01/1990
		tffiscal lookup cpf 12345678909 1990-01-31 --json`,
		func(ctx context.Context, args []string) error {
			person, err := lookup.ParsePerson(args[0], args[1], a.now())
			if err != nil {
				return err
			}
			return once(ctx, a, o, person.Call, func(found platform.Taxpayer) { a.remoteView.Taxpayer("CPF", found, false) })
		}, apiExits(exitNo)...)
	o.bind(c)
	return c
}
