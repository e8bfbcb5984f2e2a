package cmd

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/config"
	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/fiscal/draft"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
	"github.com/tffiscal-cli/tffiscal/pkg/sign"
)

// orStdin returns the files that were named, or else standard input.
func orStdin(files []string) []string {
	if len(files) == 0 {
		return []string{input.Stdin}
	}
	return files
}

// expanded replaces each pattern with its files, where folders are not taken.
// One that matches nothing stays, and fails when it is opened.
func expanded(names []string) []string {
	var files []string
	for _, name := range names {
		matches, err := input.Expand(name)
		if err != nil {
			matches = []string{name}
		}
		files = append(files, matches...)
	}
	return files
}

// splitStdin is for a command whose arguments are keys or ids. It reads standard
// input if one of them is "-", or if it has neither arguments nor files.
func splitStdin(args, files []string) (values, inputs []string) {
	values = slices.DeleteFunc(slices.Clone(args), func(arg string) bool { return arg == input.Stdin })
	if len(values) < len(args) || len(args)+len(files) == 0 {
		files = append(files, input.Stdin)
	}
	return values, files
}

// walk reads what names stand for: files, patterns, standard input, and in folders the files with these extensions.
func (a *app) walk(extensions ...string) *input.Walk {
	warn := func(name string) { a.out.Warn(msg.WalkEmpty(input.Name(name))) }
	return &input.Walk{Extensions: extensions, Open: a.open, OnEmpty: warn}
}

// open opens a file, the one file that a pattern matches, or standard input. It never waits on a terminal.
func (a *app) open(ctx context.Context, name string) (r io.Reader, done func(), err error) {
	if name == input.Stdin {
		return a.openStdin(ctx)
	}
	name, err = input.ExpandOne(name)
	if err != nil {
		return nil, nil, err
	}
	file, err := os.Open(name)
	if err != nil && strings.HasPrefix(name, "{") {
		return nil, nil, fault.Usage.New(msg.InputInline()) // not shown: it may hold a secret
	}
	if err != nil {
		return nil, nil, input.Unreadable(name, err)
	}
	if err := a.spareInput(file); err != nil {
		file.Close()
		return nil, nil, err
	}
	return interruptible(ctx, file), func() { file.Close() }, nil
}

func (a *app) openStdin(ctx context.Context) (r io.Reader, done func(), err error) {
	switch {
	case a.interactive:
		return nil, nil, fault.NoInput.New(msg.InputTerminal(a.example))
	case a.stdinTaken:
		return nil, nil, fault.Usage.New(msg.InputStdinTwice())
	}
	if err := a.spareInput(a.stdin); err != nil {
		return nil, nil, err
	}
	a.stdinTaken = true
	return interruptible(ctx, a.stdin), func() {}, nil
}

// read returns an input's bytes, unchanged.
func (a *app) read(ctx context.Context, name string, limit input.Limit) ([]byte, error) {
	r, done, err := a.open(ctx, name)
	if err != nil {
		return nil, err
	}
	defer done()
	return input.ReadAll(r, name, limit)
}

// readJSON returns a request's body from an input, or nil if none is named.
func (a *app) readJSON(ctx context.Context, name string) ([]byte, error) {
	if name == "" {
		return nil, nil
	}
	data, err := a.read(ctx, name, input.MaxBody)
	if err != nil {
		return nil, err
	}
	return draft.ReadJSON(data, name)
}

// interruptible lets Ctrl-C end a read from a pipe. A regular file never keeps a reader waiting.
func interruptible(ctx context.Context, r io.Reader) io.Reader {
	if file, ok := r.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return file
		}
	}
	return readerFunc(func(p []byte) (int, error) {
		return unlessInterrupted(ctx, func() (int, error) { return r.Read(p) })
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

// confirm asks before something that cannot be undone. With no terminal it takes --yes.
func (a *app) confirm(ctx context.Context, agreed bool, question msg.Message) error {
	if agreed {
		return nil
	}
	if !a.interactive {
		return fault.Unconfirmed.New(msg.UsageNeedsYes(a.path))
	}
	a.out.Prompt(msg.UsageQuestion(question))
	answer, err := bufio.NewReader(interruptible(ctx, a.stdin)).ReadString('\n')
	if err != nil {
		a.out.EndPrompt()
	}
	if slices.Contains([]string{"y", "yes", "s", "sim", "si", "sí", "是"}, strings.ToLower(strings.TrimSpace(answer))) {
		return nil
	}
	return errors.Join(fault.Unconfirmed.New(msg.UsageDeclined()), ctx.Err())
}

// readSecret returns the secret in a file, or on standard input.
func (a *app) readSecret(ctx context.Context, name string) (sign.Secret, error) {
	data, err := a.read(ctx, name, input.MaxLine)
	if err != nil {
		return sign.Secret{}, err
	}
	return config.ParseSecret(data, name)
}

// askSecret prompts on the terminal, and does not show what is typed.
func (a *app) askSecret(prompt msg.Message) (sign.Secret, error) {
	a.out.Prompt(prompt)
	typed, err := a.readHidden()
	a.out.EndPrompt()
	if err != nil {
		return sign.Secret{}, input.Unreadable(input.Stdin, err)
	}
	return config.ParseSecret(typed, input.Stdin)
}

// save writes a file that the user asked for, private unless it is already there.
func save(path string, data []byte) error {
	return unwritable(path, os.WriteFile(path, data, 0o600))
}

func unwritable(path string, err error) error {
	if err == nil {
		return nil
	}
	return fault.Unwritable.New(msg.ErrorUnwritable(path, err))
}
