package cmd

import (
	"context"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/codes"
	"github.com/tffiscal-cli/tffiscal/internal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/payload"
)

func newCode(a *app) *cobra.Command {
	var of payload.Document
	c := command("code [CODE]", `tffiscal code 10009003
		tffiscal code 539 --document cte
		tffiscal code --lang pt`,
		func(_ context.Context, args []string) error {
			if len(args) == 0 {
				a.out.Codes(slices.DeleteFunc(codes.All(), func(c codes.Code) bool { return of != "" && c.Document != of }))
				return nil
			}
			meanings := codes.Lookup(strings.TrimSpace(args[0]), of)
			for _, meaning := range meanings {
				a.out.Code(meaning)
			}
			switch {
			case len(meanings) > 0:
				return nil
			case of != "":
				return fault.Invalid.New(msg.CodeUnknownFor(args[0], string(of))).WithHint(msg.CodeUnknownHint())
			}
			return fault.Invalid.New(msg.CodeUnknown(args[0]))
		}, exitNo)
	choiceFlag(c, &of, "document", doctype.Documents()...)
	completeArguments(c, func() (all []string) {
		for _, known := range codes.All() {
			all = append(all, cobra.CompletionWithDesc(known.Code, a.words.Text(known.Meaning)))
		}
		return all
	})
	return c
}
