package cmd

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/internal/ui/fiscalview"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func newChaveDigit(a *app) *cobra.Command {
	c := command("digit KEY...", `tffiscal chave digit 3526111122233300018155001000001234148291304`,
		func(_ context.Context, args []string) error {
			starts := keyscan.JoinGroups(args)
			for _, start := range starts {
				key, err := withDigit(start)
				switch {
				case err == nil:
					a.fiscalView.Chave(key)
				case len(starts) == 1:
					return err
				default:
					a.out.Failure(ui.Subject{ID: start}, a.account(err))
				}
			}
			return nil
		})
	a.reportFlags(c, fiscalview.DigitRows)
	return c
}

func withDigit(start string) (string, error) {
	digit, err := chave.Digit(start)
	if err != nil {
		return "", fault.BadInput.New(msg.KeysNot43(chave.Check([]byte(start), 0).Length))
	}
	return chave.Check(append([]byte(start), digit), 0).Key.String(), nil
}
