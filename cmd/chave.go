package cmd

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
	"github.com/tffiscal-cli/tffiscal/internal/view"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

func newChave(a *app) *cobra.Command {
	return group("chave", newChaveCheck(a), newChaveShow(a), newChaveDigit(a), newChaveMake(a))
}

type scanOptions struct {
	keyscan.Scanner
	files   []string
	summary bool
	fields  bool // take each key apart
}

func newChaveCheck(a *app) *cobra.Command {
	var o scanOptions
	c := o.command(a, "check [KEY...]", `tffiscal chave check 35241204893402000113650010000117691017244265
		tffiscal chave check --file notas.xlsx --column 'Chave de acesso'
		tffiscal chave check --file xml/ --duplicates --summary`)
	c.Flags().BoolVar(&o.summary, "summary", false, "")
	return c
}

func newChaveShow(a *app) *cobra.Command {
	o := scanOptions{fields: true}
	return o.command(a, "show [KEY...]", `tffiscal chave show 35241204893402000113650010000117691017244265
		tffiscal chave show --file nota.xml --field cnpj`)
}

func (o *scanOptions) command(a *app, use, examples string) *cobra.Command {
	c := command(use, examples, func(ctx context.Context, args []string) error { return o.run(ctx, a, args) }, exitNo)
	c.Flags().VarP(list(&o.files, "PATH"), "file", "f", "")
	_ = c.MarkFlagFilename("file", "txt", "csv", "tsv", "xlsx", "xml", "zip")
	textFlag(c, &o.Column, "column", "NAME")
	textFlag(c, &o.Sheet, "sheet", "NAME")
	c.Flags().BoolVar(&o.References, "references", false, "")
	c.Flags().BoolVar(&o.Duplicates, "duplicates", false, "")
	return c
}

func (o *scanOptions) run(ctx context.Context, a *app, args []string) error {
	args, o.files = splitStdin(args, o.files)
	keys := joinGroups(args)
	for _, key := range keys {
		if _, err := os.Stat(key); err == nil && chave.Check([]byte(key), 0).Key.IsZero() {
			return fault.Usage.New(msg.KeysIsAFile(a.path+" --file "+shellWord(key), key))
		}
	}
	o.prepare(a)
	if err := o.scan(ctx, a, keys); err != nil {
		return err
	}

	if o.Totals.Keys == 0 && o.Totals.Unreadable == 0 {
		return fault.NoInput.New(msg.KeysNone(o.Totals.Skipped))
	}
	if o.Totals.Keys > 0 && (o.summary || o.Totals.Keys > 1 || len(o.files) > 0) {
		a.out.KeyTotals(&o.Totals, o.summary)
	}
	a.conclude(exitOfTruth(o.Totals.Invalid == 0))
	return nil
}

func (o *scanOptions) prepare(a *app) {
	a.out.Batch()
	o.Year = a.now().Year()
	o.Fail = func(file string, err error) { a.out.Failure(view.Subject{File: file}, a.account(err)) }
	o.Visit = func(e *keyscan.Entry) error {
		if o.fields {
			a.out.KeyFields(e)
		} else {
			a.out.Key(e)
		}
		return a.out.Err()
	}
	const pause = 200 * time.Millisecond
	next := a.now().Add(pause)
	o.Progress = func(keys int) {
		if now := a.now(); now.After(next) {
			next = now.Add(pause)
			a.out.Progress(msg.KeysProgress(keys))
		}
	}
}

// scan shows every key that was typed. Of a file, a person sees only the failures.
func (o *scanOptions) scan(ctx context.Context, a *app, keys []string) error {
	if !o.summary {
		o.Detail = keyscan.AllEntries
	}
	for _, key := range keys {
		if err := o.Key(ctx, key); err != nil {
			return err
		}
	}
	if !o.summary && !o.fields && !a.out.ForScripts() {
		o.Detail = keyscan.Failures
	}
	for _, name := range o.files {
		if err := o.scanFile(ctx, a, name); err != nil {
			return err
		}
	}
	return nil
}

func (o *scanOptions) scanFile(ctx context.Context, a *app, name string) error {
	if name != input.Stdin {
		return o.Path(ctx, name)
	}
	r, done, err := a.open(ctx, name)
	if err != nil {
		return err
	}
	defer done()
	return o.Reader(ctx, name, r)
}

// joinGroups puts together a key that was pasted without quotes, in its groups of four.
func joinGroups(args []string) []string {
	const longestGroup = len("NFCom3526")
	var keys []string
	pending := ""
	for _, arg := range args {
		if len(arg) > longestGroup || arg == "" {
			if pending != "" {
				keys, pending = append(keys, pending), ""
			}
			keys = append(keys, arg)
		} else if pending = strings.TrimSpace(pending + " " + arg); chave.Check([]byte(pending), 0).Length == chave.Size {
			keys, pending = append(keys, pending), ""
		}
	}
	if pending != "" {
		keys = append(keys, pending)
	}
	return keys
}
