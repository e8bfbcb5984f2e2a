package cmd

import (
	"context"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/keyscan"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/internal/ui"
	"github.com/tffiscal-cli/tffiscal/pkg/chave"
)

// scanOptions are the inputs of the commands that read keys.
type scanOptions struct {
	keyscan.Scanner
	files       []string
	listSkipped bool
}

func (o *scanOptions) bind(c *cobra.Command) {
	c.Flags().VarP(list(&o.files, "PATH"), "file", "f", "")
	var extensions []string
	for _, extension := range keyscan.Extensions() {
		extensions = append(extensions, extension[1:])
	}
	_ = c.MarkFlagFilename("file", extensions...)
	textFlag(c, &o.Column, "column", "NAME")
	textFlag(c, &o.Sheet, "sheet", "NAME")
	c.Flags().BoolVar(&o.FreeText, "scan", false, "")
	c.Flags().BoolVar(&o.listSkipped, "list-skipped", false, "")
	exclusive(c, "scan", "column")
}

// scan checks the arguments, and then the files, of which it visits only the entries that inFiles asks for.
func (o *scanOptions) scan(ctx context.Context, a *app, args []string, inFiles keyscan.Detail) error {
	args, o.files = splitStdin(args, o.files)
	keys := joinGroups(args)
	for _, key := range keys {
		if chave.Check([]byte(key), 0).Key.IsZero() && namesFile(key) {
			return fault.Usage.New(msg.KeysIsAFile(key, a.path+" --file "+shellWord(key)))
		}
	}
	o.prepare(a)
	for _, key := range keys {
		if err := o.Key(ctx, key); err != nil {
			return err
		}
	}
	o.Detail = inFiles
	if err := o.Files(ctx, a.open, o.files...); err != nil {
		return err
	}
	if o.Totals.Keys == 0 && o.Totals.Unreadable == 0 {
		return fault.NoInput.New(msg.KeysNone(o.Totals.Skipped))
	}
	return nil
}

// namesFile reports an argument that is a file's name, or a pattern that some file matches.
func namesFile(arg string) bool {
	_, err := os.Stat(expanded([]string{arg})[0])
	return err == nil
}

func (o *scanOptions) prepare(a *app) {
	a.out.Batch()
	o.Year = a.now().Year()
	o.Fail = func(file string, err error) { a.out.Failure(ui.Subject{File: file}, a.account(err)) }
	o.Warn = a.out.Warn
	o.Skip = a.fiscalView.SkipNamer(o.listSkipped)
	const pause = 200 * time.Millisecond
	next := a.now().Add(pause)
	o.Progress = func(keys int) {
		if now := a.now(); now.After(next) {
			next = now.Add(pause)
			a.out.Progress(msg.KeysProgress(keys))
		}
	}
}

// joinGroups puts together a key that was pasted without quotes, in its groups of four.
func joinGroups(args []string) (keys []string) {
	const longestGroup = len("NFCom3526")
	var groups []string
	flush := func() {
		if len(groups) > 0 {
			keys = append(keys, strings.TrimSpace(strings.Join(groups, " ")))
		}
		groups = nil
	}
	for _, arg := range args {
		if len(arg) > longestGroup || arg == "" {
			flush()
			keys = append(keys, arg)
			continue
		}
		groups = append(groups, arg)
		if chave.Check([]byte(strings.Join(groups, " ")), 0).Length == chave.Size {
			flush()
		}
	}
	flush()
	return keys
}
