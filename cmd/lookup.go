package cmd

import (
	"context"
	"errors"
	"iter"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
	"github.com/tffiscal-cli/tffiscal/internal/remote/platform"
	"github.com/tffiscal-cli/tffiscal/internal/ui/remoteview"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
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
	o.list.column.Digits = cnpjSize
	o.bind(c)
	a.reportFlags(c, remoteview.LookupRows)
	return c
}

func (o *lookupOptions) run(ctx context.Context, a *app, args []string) error {
	args, o.list.files = splitStdin(args, o.list.files)
	alone := o.list.isOne(args)
	numbers := parsedCNPJs(o.list.values(ctx, a, args))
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

	lookUp := func(ctx context.Context, cnpj string) (platform.Taxpayer, error) {
		return client.LookUpCNPJ(cnpj).Send(ctx)
	}
	totals := remoteview.NewTotals(msg.DocumentSummaryNumbers, msg.DocumentSummaryFound)
	return batchRun[string, platform.Taxpayer]{
		job:       batch.Each(document.AtOnce, lookUp),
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

// parsedCNPJs takes the punctuation out of each number. A wrong one stays as it was typed, with its error.
func parsedCNPJs(typed iter.Seq2[string, error]) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for text, err := range typed {
			cnpj, problems := chave.ParseCNPJ(text)
			if err == nil && problems != nil {
				cnpj = text
				err = badNumber("CNPJ", cnpjSize, problems)
			}
			if !yield(cnpj, err) {
				return
			}
		}
	}
}

func newLookupCPF(a *app) *cobra.Command {
	var o apiOptions
	c := command("cpf CPF BIRTH_DATE", `tffiscal lookup cpf 123.456.789-09 31/01/1990
		tffiscal lookup cpf 12345678909 1990-01-31 --json`,
		func(ctx context.Context, args []string) error {
			cpf, err := chave.ParseCPF(args[0])
			if err != nil {
				return badNumber("CPF", cpfSize, err)
			}
			born, err := parseBirthDate(args[1], a.now())
			if err != nil {
				return err
			}
			lookUp := func(c *platform.Client) platform.Call[platform.Taxpayer] { return c.LookUpCPF(cpf, born) }
			return once(ctx, a, o, lookUp, func(found platform.Taxpayer) { a.remoteView.Taxpayer("CPF", found, false) })
		}, apiExits(exitNo)...)
	o.bind(c)
	return c
}

func parseBirthDate(text string, now time.Time) (time.Time, error) {
	for _, layout := range []string{"2/1/2006", time.DateOnly, "02012006"} {
		born, err := time.Parse(layout, strings.TrimSpace(text))
		if err == nil && born.Year() >= 1900 && born.Before(now) {
			return born, nil
		}
	}
	return time.Time{}, fault.Usage.New(msg.DocumentBirthDate(text))
}

const (
	cnpjSize = 14
	cpfSize  = 11
)

func badNumber(kind string, size int, err error) error {
	problems, _ := errors.AsType[chave.Findings](err)
	switch {
	case problems&chave.Length != 0:
		return fault.Invalid.New(msg.DocumentNumberLength(kind, size))
	case problems&chave.Character != 0:
		return fault.Invalid.New(msg.DocumentNumberCharacter(kind))
	}
	return fault.Invalid.New(msg.DocumentNumberCheckDigit(kind))
}
