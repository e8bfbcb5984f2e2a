package keyscan

import (
	"context"
	"errors"
	"path"
	"slices"
	"strings"

	"github.com/tffiscal-cli/tffiscal/internal/fault"
	"github.com/tffiscal-cli/tffiscal/internal/files/input"
	"github.com/tffiscal-cli/tffiscal/internal/i18n/msg"
)

// A Reason says why something was passed over.
type Reason string

// The reasons.
const (
	OtherKind Reason = "other_kind" // a file that is not of a kind that holds keys
	NoKeys    Reason = "no_keys"    // a file or a sheet
	NoData    Reason = "no_data"    // a row of totals, a repeated header, or a number voiding
)

// noKeys is a readable file that is not about keys. That is an error only if it was asked for by name.
type noKeys struct{ error }

func (e noKeys) Unwrap() error { return e.error }

// otherKind is a file that cannot be read for keys. That too is an error only if it was asked for by name.
type otherKind struct{ error }

func (e otherKind) Unwrap() error { return e.error }

func isKeyless(err error) bool {
	_, keyless := errors.AsType[noKeys](err)
	return keyless
}

// Extensions are those of the files that are read from a folder or an archive.
func Extensions() []string { return append(plainExtensions(), ".zip", ".gz", ".tgz", ".tar", ".eml") }

func plainExtensions() []string {
	return strings.Fields(".txt .csv .tsv .xlsx .xlsm .xls .xml .json .jsonl .ndjson .html .htm")
}

func hasExtension(name string) bool {
	return slices.Contains(Extensions(), strings.ToLower(path.Ext(name)))
}

// Inputs are what a command was given.
type Inputs struct {
	Keys  []string // as they were typed
	Files []string
	Open  input.Opener
}

// Run checks the keys and then the files. It is an error that none of them gave a key.
func (s *Scanner) Run(ctx context.Context, in Inputs) error {
	for _, key := range in.Keys {
		if err := s.Key(ctx, key); err != nil {
			return err
		}
	}
	if err := s.Files(ctx, in.Open, in.Files...); err != nil {
		return err
	}
	if s.Totals.Keys == 0 && s.Totals.Unreadable == 0 {
		return fault.NoInput.New(msg.KeysNone(s.Totals.Skipped))
	}
	return nil
}

// Files checks the files, folders, archives and patterns that are named, opening each with open.
// It returns only what ends the scan: a file that cannot be read goes to Fail.
func (s *Scanner) Files(ctx context.Context, open input.Opener, names ...string) error {
	walk := input.Walk{Archives: true, Hidden: true, Open: open}
	if !s.FreeText {
		walk.Extensions = plainExtensions()
	}
	walk.OnSkip = func(name string, _ input.SkipReason) { s.skip(Place{File: name}, OtherKind) }
	walk.OnEmpty = func(name string) { s.warn(msg.WalkEmpty(input.Name(name))) }
	for file, err := range walk.Files(ctx, names...) {
		if err == nil {
			err = s.readFile(ctx, file)
		}
		s.settle(ctx, file, err)
		if s.stopped != nil {
			break
		}
	}
	return s.stopped
}

// readFile counts a file that gave keys, and refuses one that gave none.
func (s *Scanner) readFile(ctx context.Context, file input.File) error {
	s.tick(ctx)
	if s.stopped != nil {
		return s.stopped
	}
	before := s.Totals.Keys + s.Totals.Voidings
	s.strays = strays{}
	err := s.read(ctx, file)
	switch {
	case s.Totals.Keys+s.Totals.Voidings > before:
		s.Totals.Files++
		if row, found := s.strays.first(); found && err == nil {
			s.warn(msg.KeysStrays(input.Name(file.Name), row))
		}
	case err == nil:
		return s.noneIn(file.Name)
	}
	return err
}

func (s *Scanner) noneIn(file string) error {
	err := fault.NoInput.New(msg.KeysNoneInFile(input.Name(file)))
	if !s.FreeText {
		err = err.WithHint(msg.KeysTryScan())
	}
	return noKeys{err}
}

// settle accounts for how a file ended.
func (s *Scanner) settle(ctx context.Context, file input.File, err error) {
	_, isOther := errors.AsType[otherKind](err)
	switch {
	case s.stopped != nil || err == nil:
	case ctx.Err() != nil:
		s.stopped = ctx.Err()
	case isOther && !file.Named:
		s.skip(Place{File: file.Name}, OtherKind)
	case isKeyless(err) && !file.Named:
		s.skip(Place{File: file.Name}, NoKeys)
	default:
		if _, described := errors.AsType[*fault.Error](err); !described {
			err = input.Unreadable(file.Name, err)
		}
		s.Totals.Unreadable++
		s.Fail(file.Name, err)
	}
}

func (s *Scanner) skip(at Place, why Reason) {
	if why == NoData {
		s.Totals.SkippedRows++
	} else {
		s.Totals.Skipped++
	}
	if s.Skip != nil {
		s.Skip(at, why)
	}
}

func (s *Scanner) warn(m msg.Message) {
	if s.Warn != nil {
		s.Warn(m)
	}
}
