package cmd

import (
	"context"
	"iter"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// listAhead is how many values of a list are read early, to tell the time left.
const listAhead = 1 << 15

// listOptions say where a command's values are, besides its arguments.
type listOptions struct {
	files  []string
	column table.Column
}

// bind takes the headers that the values' column may have.
func (o *listOptions) bind(c *cobra.Command, headers []string) {
	o.column.Names = headers
	c.Flags().VarP(list(&o.files, "FILE"), "file", "f", "")
	textFlag(c, &o.column.Choice, "column", "NAME")
	textFlag(c, &o.column.Sheet, "sheet", "NAME")
}

// isOne reports a run that was given one value, and no list.
func (o *listOptions) isOne(args []string) bool { return len(args) == 1 && len(o.files) == 0 }

// values yields the arguments, and then what each file holds.
func (o *listOptions) values(ctx context.Context, a *app, args []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, value := range args {
			if !yield(value, nil) {
				return
			}
		}
		for _, name := range expanded(o.files) {
			if !o.valuesOfFile(ctx, a, name, yield) {
				return
			}
		}
	}
}

func (o *listOptions) valuesOfFile(ctx context.Context, a *app, name string, yield func(string, error) bool) bool {
	r, done, err := a.open(ctx, name)
	if err != nil {
		return yield("", err)
	}
	defer done()
	o.column.Warn = a.out.Warn
	for value, err := range o.column.Values(ctx, r, name) {
		if !yield(value, err) {
			return false
		}
	}
	return true
}

// all reads every value before anything is done with one.
func all[T any](values iter.Seq2[T, error]) ([]T, error) {
	var list []T
	for value, err := range values {
		if err != nil {
			return nil, err
		}
		list = append(list, value)
	}
	if len(list) == 0 {
		return nil, fault.NoInput.New(msg.DocumentNoIDs())
	}
	return list, nil
}

// warnOfSkip names a file in a folder or a zip that was not read. Nobody expects a hidden one to be.
func (a *app) warnOfSkip(name string, why input.SkipReason) {
	if why != input.SkipHidden {
		a.out.Warn(msg.BatchSkipped(name))
	}
}
