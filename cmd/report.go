package cmd

import (
	"cmp"
	"errors"
	"io"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/table"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
)

// reportFlags gives --csv and --xlsx to a command that prints rows, after its other flags.
// The columns are asked for once those have been read, and so may depend on them.
func (a *app) reportFlags(c *cobra.Command, columns func() ui.Columns) {
	c.Flags().BoolVar(&a.output.CSV, "csv", false, "")
	fileFlag(c, &a.output.Workbook, "xlsx", "xlsx")
	if c.Flag("reveal") == nil {
		a.revealFlag(c)
	}

	plain := c.RunE
	c.RunE = func(c *cobra.Command, args []string) error {
		run := func() error { return plain(c, args) }
		if !a.output.CSV && a.output.Workbook == "" {
			return run()
		}
		if err := a.checkReport(c, args); err != nil {
			return err
		}
		if a.output.Workbook == "" {
			return a.printCSV(columns(), run)
		}
		return a.writeWorkbook(c, args, columns(), run)
	}
}

func (a *app) checkReport(c *cobra.Command, args []string) error {
	// A dry run prints requests, which are not the command's rows.
	for _, pair := range [][2]string{{"csv", "json"}, {"csv", "field"}, {"csv", "dry-run"}, {"xlsx", "dry-run"}} {
		if c.Flags().Changed(pair[0]) && c.Flags().Changed(pair[1]) {
			return usageError(c, msg.UsageExclusive("--"+pair[0], "--"+pair[1]))
		}
	}
	return a.guard.WillWrite(a.output.Workbook, namedInputs(c, args)...)
}

// namedInputs adds to the arguments what was given to the flags that may be repeated, as --file may.
func namedInputs(c *cobra.Command, args []string) []string {
	values := slices.Clone(args)
	c.Flags().Visit(func(flag *pflag.Flag) {
		if repeated, ok := flag.Value.(checked[[]string]); ok {
			values = append(values, *repeated.target...)
		}
	})
	return values
}

func (a *app) printCSV(columns ui.Columns, run func() error) error {
	a.out.StartReport(columns, nil)
	runErr := run()
	_, err := a.out.EndReport(runErr == nil)
	return cmp.Or(runErr, err)
}

// writeWorkbook loses no row, since it may tell what was sent. Those of a run that did not finish go
// to a file of their own, and those that cannot be written are printed.
func (a *app) writeWorkbook(c *cobra.Command, args []string, columns ui.Columns, run func() error) error {
	path := a.output.Workbook
	draft, err := table.NewDraft(path)
	if err != nil {
		return workbookError(path, err)
	}
	defer draft.Discard()
	a.out.StartReport(columns, draft)
	a.out.KeepRows()

	runErr := run()
	finished := runErr == nil && a.out.Err() == nil
	rows, err := a.out.EndReport(runErr == nil)
	if err == nil && !finished && rows == 0 {
		return runErr
	}
	if err == nil && !finished {
		path = table.PartialPath(path)
		err = cmp.Or(a.guard.WillWrite(path, namedInputs(c, args)...), draft.Divert(path))
	}
	if err == nil {
		err = draft.Commit()
	}
	switch {
	case err == nil && finished:
		a.out.Note(msg.ReportWritten(rows, path))
		return nil
	case err == nil:
		a.out.Warn(msg.WorkbookPartial(rows, path, a.output.Workbook))
		return runErr
	case a.out.PrintKept(columns):
		a.out.Warn(msg.WorkbookPrinted())
	}
	if runErr != nil && !errors.Is(runErr, err) {
		a.out.Error(a.account(runErr))
	}
	return workbookError(path, err)
}

func workbookError(path string, err error) error {
	if _, described := errors.AsType[*fault.Error](err); described {
		return err
	}
	return unwritable(path, err)
}

// spareInput stops a workbook's run as soon as the guard refuses an input.
func (a *app) spareInput(r io.Reader) error {
	err := a.guard.Reads(r)
	if err != nil && a.output.Workbook != "" {
		a.out.AbandonReport(err)
	}
	return err
}
