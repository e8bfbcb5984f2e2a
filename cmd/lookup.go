package cmd

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/api"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func newLookup(a *app) *cobra.Command { return group("lookup", newLookupCNPJ(a), newLookupCPF(a)) }

func newLookupCNPJ(a *app) *cobra.Command {
	var o apiOptions
	c := command("cnpj CNPJ", `tffiscal lookup cnpj 11.222.333/0001-81
		tffiscal lookup cnpj 11222333000181 --field raw.situacao.codigo`,
		func(ctx context.Context, args []string) error {
			cnpj, err := chave.ParseCNPJ(args[0])
			if err != nil {
				return badNumber("CNPJ", 14, err)
			}
			return a.lookUp(ctx, o, "cnpj", api.Params{"cnpj": cnpj})
		}, apiExits(exitNo)...)
	o.bind(c)
	return c
}

func newLookupCPF(a *app) *cobra.Command {
	var o apiOptions
	c := command("cpf CPF BIRTH_DATE", `tffiscal lookup cpf 123.456.789-09 31/01/1990
		tffiscal lookup cpf 12345678909 1990-01-31 --json`,
		func(ctx context.Context, args []string) error {
			cpf, err := chave.ParseCPF(args[0])
			if err != nil {
				return badNumber("CPF", 11, err)
			}
			const asSent = "02012006"
			for _, layout := range []string{"2/1/2006", time.DateOnly, asSent} {
				if born, err := time.Parse(layout, strings.TrimSpace(args[1])); err == nil && born.Year() >= 1900 && born.Before(a.now()) {
					return a.lookUp(ctx, o, "cpf", api.Params{"cpf": cpf, "nascimento": born.Format(asSent)})
				}
			}
			return fault.Usage.New(msg.DocumentBirthDate(args[1]))
		}, apiExits(exitNo)...)
	o.bind(c)
	return c
}

func (a *app) lookUp(ctx context.Context, o apiOptions, kind string, params api.Params) error {
	done := view.Done{Kind: "lookup", ID: params[kind], Title: msg.DocumentFound(strings.ToUpper(kind), params[kind])}
	return a.call(ctx, o, api.Request{Route: "lookup." + kind, Params: params}, done)
}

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
