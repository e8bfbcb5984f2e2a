package keyscan

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/input"
	"github.com/tffiscal-cli/tffiscal/internal/msg"
)

// A source is a file being read.
type source struct {
	name    string
	named   bool     // the user asked for it, and did not just ask for its folder
	archive *archive // the innermost that holds it
}

// noKeys is a readable file that is not about keys. That is an error only if it was asked for by name.
type noKeys struct{ error }

func (e noKeys) Unwrap() error { return e.error }

// Path checks a file, or every file under a folder. It returns only what ends
// the scan: a file that cannot be read goes to Fail.
func (s *Scanner) Path(ctx context.Context, name string) error {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return s.open(ctx, source{name: name, named: true})
	}
	// The separator makes the walk follow name if it is a link.
	return filepath.WalkDir(name+string(filepath.Separator), func(file string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return s.settle(ctx, source{name: file}, err)
		case entry.IsDir():
			return nil
		}
		// Only a regular file, or a link to one: opening a pipe could wait for ever.
		if info, err := os.Stat(file); !mayHoldKeys(entry.Name()) || err == nil && !info.Mode().IsRegular() {
			s.Totals.Skipped++
			return nil
		}
		return s.open(ctx, source{name: file})
	})
}

// Reader checks one stream, such as standard input.
func (s *Scanner) Reader(ctx context.Context, name string, r io.Reader) error {
	src := source{name: name, named: true}
	return s.settle(ctx, src, s.read(ctx, src, r))
}

// mayHoldKeys goes by the extension, and passes over the side files of macOS and Excel.
func mayHoldKeys(name string) bool {
	base := strings.ToLower(path.Base(name))
	return !strings.HasPrefix(base, "._") && !strings.HasPrefix(base, "~$") &&
		slices.Contains([]string{".txt", ".csv", ".tsv", ".xlsx", ".xlsm", ".xml", ".zip"}, path.Ext(base))
}

func (s *Scanner) open(ctx context.Context, src source) error {
	file, err := os.Open(src.name)
	if err != nil {
		return s.settle(ctx, src, err)
	}
	defer file.Close()
	// Closing is what ends a read that waits on a named pipe.
	defer context.AfterFunc(ctx, func() { file.Close() })()
	return s.settle(ctx, src, s.read(ctx, src, file))
}

// settle accounts for how a file ended, and returns what ends the scan.
func (s *Scanner) settle(ctx context.Context, src source, err error) error {
	_, keyless := errors.AsType[noKeys](err)
	_, described := errors.AsType[*fault.Error](err)
	switch {
	case s.stopped != nil || err == nil:
	case ctx.Err() != nil:
		s.stopped = ctx.Err()
	case keyless && !src.named:
		s.Totals.Skipped++
	default:
		if !described {
			err = input.Unreadable(src.name, err)
		}
		s.Totals.Unreadable++
		s.Fail(src.name, err)
	}
	return s.stopped
}

// closeFile counts a file that gave keys, and refuses one that gave none.
func (s *Scanner) closeFile(src source, keysBefore int, err error) error {
	switch {
	case s.Totals.Keys > keysBefore:
		s.Totals.Files++
	case err == nil:
		return noKeys{fault.NoInput.New(msg.KeysNoneInFile(input.Name(src.name)))}
	}
	return err
}
