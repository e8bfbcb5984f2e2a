package cmd

import (
	"cmp"
	"context"
	"iter"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/batch"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/doctype"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/remote/document"
)

// listAhead is how many values of a list are read early, to tell the time left.
const listAhead = 1 << 15

// listOptions say where a command's values are, besides its arguments.
type listOptions struct {
	files  []string
	column table.Column
	acts   bool // the run changes something
}

// bind takes the headers that the values' column may have.
func (o *listOptions) bind(c *cobra.Command, headers []string) {
	o.column.Names = headers
	c.Flags().VarP(list(&o.files, "FILE"), "file", "f", "")
	textFlag(c, &o.column.Choice, "column", "NAME")
	textFlag(c, &o.column.Sheet, "sheet", "NAME")
	choiceFlag(c, &o.column.Hidden, "hidden-rows", table.SkipHidden, table.IncludeHidden)
}

// bindDocuments is for a list of documents' ids, which may give each its company.
func (o *listOptions) bindDocuments(c *cobra.Command) {
	o.bind(c, doctype.IDColumns())
	o.column.Beside = document.CompanyColumn()
	textFlag(c, &o.column.Beside.Choice, "empresa-column", "NAME")
}

// willAct is for a run that changes something, where rows that the user cannot see need a choice.
func (o *listOptions) willAct() {
	o.acts = true
	o.column.Hidden = cmp.Or(o.column.Hidden, table.RefuseHidden)
}

// isOne reports a run that was given one value, and no list.
func (o *listOptions) isOne(args []string) bool { return len(args) == 1 && len(o.files) == 0 }

// lists returns the arguments, and then what each file holds. A file is opened when its turn comes.
func (o *listOptions) lists(ctx context.Context, a *app, args []string) []document.List {
	given := make([]table.Entry, len(args))
	for i, arg := range args {
		given[i].Value = arg
	}
	lists := []document.List{batch.Values(given)}
	o.column.Warn = a.out.Warn
	for _, name := range expanded(o.files) {
		lists = append(lists, func(yield func(table.Entry, error) bool) {
			r, done, err := a.open(ctx, name)
			if err != nil {
				yield(table.Entry{}, err)
				return
			}
			defer done()
			o.column.Entries(ctx, r, name)(yield)
		})
	}
	return lists
}

// values yields those of every list, for a command that reads one column.
func (o *listOptions) values(ctx context.Context, a *app, args []string) iter.Seq2[string, error] {
	return func(yield func(string, error) bool) {
		for _, list := range o.lists(ctx, a, args) {
			for entry, err := range list {
				if !yield(entry.Value, err) {
					return
				}
			}
		}
	}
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
