package cmd

import (
	"cmp"
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
	"github.com/tffiscal-cli/tffiscal/internal/webhook/event"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

type makeOptions struct {
	chave.Fields
	month         string
	number, count int
}

func newChaveMake(a *app) *cobra.Command {
	var o makeOptions
	o.Fields = chave.Fields{Model: "55", UF: "SP", CNPJ: event.SampleCNPJ, Series: "1", Emission: "1", Code: "482913"}
	c := command("make", `tffiscal chave make
		tffiscal chave make --model 57 --state PR --cnpj 11.222.333/0001-81 --number 42
		tffiscal chave make --month 2026-11 --count 1000 > keys.txt`,
		func(ctx context.Context, _ []string) error { return o.run(ctx, a) })
	textFlag(c, &o.Model, "model", "N")
	textFlag(c, &o.UF, "state", "UF")
	textFlag(c, &o.month, "month", "YYYY-MM")
	textFlag(c, &o.CNPJ, "cnpj", "CNPJ")
	textFlag(c, &o.CPF, "cpf", "CPF")
	textFlag(c, &o.Series, "series", "N")
	countFlag(c, &o.number, "number", 1)
	textFlag(c, &o.Emission, "emission", "N")
	textFlag(c, &o.Emitter, "emitter", "N")
	textFlag(c, &o.Site, "site", "N")
	textFlag(c, &o.Device, "device", "N")
	textFlag(c, &o.Code, "code", "N")
	countFlag(c, &o.count, "count", 1)
	exclusive(c, "cnpj", "cpf")
	complete(c, "model", func() []string { return []string{"55\tNF-e", "65\tNFC-e", "57\tCT-e", "58\tMDF-e", "99\tDC-e"} })
	a.reportFlags(c, fiscalview.ChaveRows)
	return c
}

func (o *makeOptions) run(ctx context.Context, a *app) error {
	if err := o.readIssuer(); err != nil {
		return err
	}
	month, err := time.Parse("2006-01", cmp.Or(o.month, a.now().Format("2006-01")))
	if err != nil || month.Year()/100 != 20 {
		return unfit("month")
	}
	o.Year, o.Month = month.Year(), int(month.Month())

	a.out.Batch()
	for i := 0; i < o.count && a.out.Err() == nil && ctx.Err() == nil; i++ {
		o.Number = strconv.Itoa(o.number + i)
		key, err := chave.Make(o.Fields)
		if field, ok := errors.AsType[*chave.FieldError](err); ok {
			return unfit(field.Field)
		}
		if problems, ok := errors.AsType[chave.Findings](err); ok {
			return unfit(problems.Codes()[0]) // a state, a model or a number
		}
		a.fiscalView.Chave(key.String())
	}
	return ctx.Err()
}

func (o *makeOptions) readIssuer() (err error) {
	if o.CPF != "" {
		if o.CPF, err = chave.ParseCPF(o.CPF); err != nil {
			return unfit("cpf")
		}
		o.CNPJ = ""
	} else if o.CNPJ, err = chave.ParseCNPJ(o.CNPJ); err != nil {
		return unfit("cnpj")
	}
	return nil
}

func unfit(flag string) error { return fault.Usage.New(msg.KeysUnfit(flag)) }
